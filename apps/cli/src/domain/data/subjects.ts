/**
 * Subjects that recur in reviews of many kinds of product, each with words that belong to it. They supply what a
 * dictionary lacks: that a charger goes with a battery, and a refund with service. A word may stand under several.
 * Model-written from general knowledge.
 */
export const subjects = {
  service: `staff, support, customer service, customer care, employee, worker, crew, team, agent, representative, rep,
    manager, management, owner, technician, assistance, help, attitude, response, reply, communication, wait, queue,
    appointment, reservation, booking, warranty, guarantee, repair, replacement, return, refund, exchange, seller,
    ticket, email, helpline, hotline`,
  delivery: `shipping, shipment, courier, arrival, tracking, postage, package, packaging, packing, parcel, box, order`,
  price: `cost, value, money, fee, charge, bill, rate, deal, bargain, discount, sale, coupon, offer, promo, budget, tax,
    subscription, expense, worth`,
  payment: `transaction, transfer, cash, money, fund, balance, bank, card, credit, debit, wallet, loan, saving, bill,
    deposit, withdrawal, checkout`,
  account: `login, log, password, pin, code, verification, authentication, registration, id, identity, security, privacy,
    profile, otp`,
  quality: `durability, reliability, build, construction, workmanship, craftsmanship, finish`,
  performance: `speed, power, noise, efficiency, motor, engine, processor, strength, wattage, heat, temperature, airflow,
    air flow, suction`,
  appearance: `design, style, color, colour, pattern, print, shape, detail, shade, look`,
  size: `weight, length, width, height, thickness, fit, capacity`,
  comfort: `fit, padding, cushion, grip, handle`,
  material: `fabric, plastic, metal, steel, rubber, leather, wood, glass, cotton, wool, texture, lining, seam, stitching`,
  "ease of use": `control, button, switch, knob, dial, key, keyboard, keypad, touchpad, mouse, remote, setting, mode,
    trigger, usability, navigation`,
  battery: `charge, charger, charging, battery life, power, power supply, adapter, runtime, backup, standby`,
  cord: `cable, wire, plug, jack, connector, socket, outlet, port, voltage`,
  connection: `connectivity, bluetooth, wifi, wi-fi, wireless, internet, network, signal, pairing, range`,
  sound: `audio, bass, treble, volume, tone, clarity, speaker, microphone, mic, voice, music, noise, loudness,
    cancellation, isolation`,
  screen: `display, picture, image, resolution, brightness, contrast, graphics, pixel, monitor`,
  software: `app, application, program, firmware, operating system, update, upgrade, version, interface, ui, bug, glitch,
    crash, error, notification, download, installation`,
  accessory: `attachment, case, pouch, bag, cover, strap, stand, holder, mount, tool, nozzle, hose, tube`,
  maintenance: `cleaning, care, wash, washing, filter, lint`,
  cut: `neckline, neck, collar, sleeve, cuff, armhole, hem, waist, waistband, pocket, zipper, pleat, slit`,
  instruction: `manual, documentation, setup, assembly, installation`,
  content: `topic, subject, information, knowledge, concept, theory, chapter, module, lesson, syllabus, curriculum,
    story, plot, article`,
  instructor: `teacher, professor, prof, lecturer, tutor, mentor, teaching, explanation`,
  presentation: `lecture, video, slide, subtitle, transcript, narration`,
  assignment: `homework, exercise, quiz, exam, test, assessment, project, task, grade, grading, grader, deadline`,
  food: `meal, dish, menu, cuisine, taste, flavor, flavour, portion, serving, ingredient, nutriment, foodstuff, recipe`,
  drink: `beverage, alcohol`,
  atmosphere: `ambience, ambiance, decor, decoration, vibe, mood, interior, lighting, music, seating, crowd, environment,
    cleanliness`,
  facility: `building, place of business`,
  equipment: `furnishing, appliance, fixture, household linen, bedclothes`,
  location: `neighborhood, neighbourhood, district, surroundings, distance, proximity, walk, street, transport,
    transportation, station, downtown`,
};

/** The subject of a word of one of WordNet's classes, where no list gives it another. */
export const subjectOfClass = new Map([
  ["food", "food"],
  ["person", "service"],
]);

/** Last words that leave a compound's subject to its first: "sound quality" is about sound. */
export const facets = new Set(
  "quality life level time range selection choice option process system area section experience".split(" "),
);
