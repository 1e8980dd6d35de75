// Model-written from general knowledge of what reviews of shops, gadgets, clothes, apps, hotels and restaurants
// discuss. A dictionary links a word to its kinds and synonyms, but not to the people, acts and qualities around it.

/** The names that a theme goes by, then words and phrases that speak of it. Both are comma-separated. */
export const themes: [names: string, words: string][] = [
  [
    "service, staff, customer service, personnel, employee, hospitality, waiter",
    `employee, waiter, waitress, waitstaff, wait staff, server, host, hostess, bartender, manager, management,
    receptionist, reception, front desk, concierge, clerk, cashier, salesperson, representative, friendly, unfriendly,
    rude, attentive, inattentive, polite, courteous, helpful, unhelpful, accommodating, professional, unprofessional,
    attitude, greet, ignore, apologize, apology, prompt, treat us, treat me, treat you, take * order, have to wait,
    long wait,
    keep * waiting, wait * minutes, wait * hour, seat us, be seated, serve us, rush us, refill, welcoming, gracious,
    efficient, knowledgeable, smile`,
  ],
  [
    "support, customer support, customer service, customer care, tech support, helpdesk",
    `agent, representative, rep, technician, hotline, helpline, call center, on hold, ticket, contact/VERB, reply,
    no response, warranty, helpful, unhelpful, rude`,
  ],
  [
    "ambience, ambiance, atmosphere, environment, vibe, decor, setting",
    `interior, decoration, decorate, music, lighting, candle, crowd, crowded, cozy, cosy, romantic, intimate, noisy,
    loud, quiet, cramped, spacious, charming, relaxed, relaxing, laid-back, lively, trendy, casual, elegant,
    comfortable, dining room, patio, garden, fireplace, seating, space, scene, mood, beautiful, cute, chic, hip/ADJ,
    sleek, inviting, upscale, noise`,
  ],
  [
    "food, meal, cuisine, dish, cooking",
    `delicious, tasty, yummy, bland, flavor, flavour, flavorful, tasteless, taste, fresh, stale, spicy, salty, greasy,
    soggy, crispy, juicy, tender, cooked, overcooked, undercooked, fried, grilled, portion, menu, appetizer, entree,
    dessert, ingredient`,
  ],
  [
    "taste, flavor, flavour",
    "delicious, tasty, yummy, bland, tasteless, sweet, bitter, sour, salty, spicy, aftertaste",
  ],
  ["drink, beverage", "wine, beer, cocktail, coffee, tea, juice, soda, bottle, glass of, bartender"],
  ["price, cost, value", "bill, fee, overcharge, reasonable, deal, expense"],
  [
    "delivery, shipping, shipment, postage",
    `deliver, ship/VERB, arrive, arrival, courier, carrier, dispatch, tracking, parcel, on time, next day, delay,
    in the mail, in transit, come * quickly, come * late, take * week to`,
  ],
  [
    "packaging, packing, package",
    "box, carton, wrap, wrapper, wrapping, bubble wrap, envelope, packed, packaged, sealed, unbox, cardboard",
  ],
  [
    "return, refund, exchange, warranty",
    "send * back, take * back, going back, money back, replacement, reimburse, store credit, guarantee",
  ],
  ["payment, billing, checkout", "pay, credit card, debit, invoice, transaction, charged, subscription, fee"],
  ["fit, size, sizing", "tight, loose, snug, petite, xs, xl, xxl, too big, too small, too large, too long, too short"],
  [
    "fabric, material, texture",
    "cotton, wool, polyester, silk, linen, leather, lining, soft, scratchy, itchy, sheer, see-through, stretchy, thin",
  ],
  ["color, colour", "shade, hue, colorful, vibrant, faded, red, blue, green, yellow, pink, purple, navy, grey, gray"],
  [
    "quality, build quality, build, workmanship, construction",
    "well-made, well-built, poorly made, cheaply made, flimsy, sturdy, solid, defective, defect, fall apart, broke",
  ],
  [
    "room, bedroom, suite, accommodation",
    "bed, pillow, mattress, bathroom, shower, balcony, closet, minibar, air conditioning, furniture, spacious",
  ],
  [
    "location, neighborhood, neighbourhood",
    `locate, situate, central, centre, downtown, nearby, close to, far from, walking distance, minute walk, short walk,
    block from, block away, metro, subway, station, attraction`,
  ],
  [
    "cleanliness, hygiene, cleaning, housekeeping",
    "clean, dirty, dust, dusty, stain, stained, mold, mould, smelly, tidy, immaculate, maid",
  ],
  ["facility, amenity", "pool, gym, spa, sauna, lobby, elevator, lift/NOUN, parking, laundry, lounge, wifi"],
  ["parking", "park/VERB, garage, valet, car park"],
  ["wait, waiting, wait time, queue", "in line, long line, take forever, slow, delay, half an hour"],
  [
    "battery, battery life, charging",
    "charge, charger, recharge, drain, mah, unplugged, last * hours, hours of use, standby, backup",
  ],
  [
    "screen, display, monitor",
    "resolution, pixel, brightness, bright, dim, glare, touchscreen, lcd, oled, retina, viewing angle, backlight",
  ],
  [
    "sound, audio, sound quality, speaker",
    "bass, treble, volume, loud, tinny, muffled, distortion, vocal, mids, stereo, hear",
  ],
  ["camera, photo, picture, picture quality, image", "lens, zoom, flash, focus, megapixel, selfie, blurry, shutter"],
  ["keyboard", "key, typing, type/VERB, keypad, backlit, spacebar"],
  [
    "connectivity, connection, wifi, bluetooth, network, internet",
    "connect, disconnect, pairing, pair/VERB, signal, wireless, wi-fi, router",
  ],
  ["performance, speed", "fast, slow, lag, laggy, processor, cpu, ram, responsive, powerful, boot, freeze, multitask"],
  ["software, app, operating system", "application, program, update, firmware, driver, install, os, windows, android"],
  ["bug, stability, crash", "glitch, buggy, freeze, error, not open, not load, not work, stuck"],
  ["ad, advertising, advertisement", "advert, commercial, pop-up, banner"],
  ["login, account, sign in", "log in, log out, password, verification, verify, register, otp"],
  ["storage, memory, capacity", "gb, tb, hard drive, ssd, sd card, disk"],
  ["setup, installation, assembly", "set up, install, assemble, instruction, manual, configure, put together"],
  ["design, style", "look/NOUN, stylish, sleek, elegant, beautiful, ugly, cute, shape"],
  ["smell, scent, fragrance, odor", "stink, smelly, aroma, perfume, fragrant, reek"],
];

/** Last words that add no topic to a name: "food quality", "delivery issues". */
export const vagueHeads =
  "quality, experience, issue, problem, complaint, general, overall, option, level, time, speed";
