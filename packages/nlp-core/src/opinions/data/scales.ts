// Words whose sign depends on what they describe, model-written from general knowledge.

/** Two opposed sets of words, and the things of which the first is wanted or unwanted. */
export interface Scale {
  more: string;
  less: string;
  wanted: string;
  unwanted: string;
  /** How the first set leans for any other thing; the second leans the other way. */
  lean: number;
}

const goods = `
quality, value, life, battery, speed, performance, power, resolution, capacity, storage, memory, ram, space, room, range,
selection, variety, choice, option, feature, portion, serving, flavor, flavour, taste, volume, brightness, pressure,
screen, display, monitor, keyboard, bed, pool, bathroom, closet, pocket, menu, list, discount, rating, standard, signal,
bass, suction, airflow, coverage, detail, content, warranty, support, comfort, seating, parking, breakfast, buffet`;

const burdens = `
price, pricing, priced, cost, fee, charge, bill, rate, tax, fare, markup, wait, waiting, line, queue, delay, lag, latency,
noise, weight, ad, advert, advertisement, commercial, crowd, maintenance, effort, consumption, glare, calorie, footprint`;

/** The scales of size, length, heat and so on. */
export const scales: Scale[] = [
  {
    more: "big, large, substantial, huge, enormous, massive, giant, gigantic, vast, wide, high, many, lot of, lots of, increase",
    less: "small, tiny, minuscule, miniscule, narrow, low, decrease",
    wanted: goods,
    unwanted: burdens,
    lean: 0.25,
  },
  {
    more: "long, lengthy, endless, forever, for hours, all day",
    less: "short, brief",
    wanted: "life, battery, charge, last, cord, cable, range, warranty, list, menu, playtime, runtime, lifespan",
    unwanted: `wait, waiting, line, queue, delay, time, take, service, delivery, shipping, ship, boot, startup, load,
      loading, setup, process, check, checkout, walk, response, ad, commercial, charging, update`,
    lean: 0,
  },
  {
    more: "hot, piping hot, warm",
    less: "cold, tepid, chilly, freezing",
    wanted: `food, meal, dish, soup, coffee, tea, pizza, fry, bread, burger, steak, egg, breakfast, shower, water, pool,
      service, staff, welcome, atmosphere, air, heat, dryer, jacket, coat, blanket, sweater`,
    unwanted: `beer, soda, wine, drink, salad, fridge, laptop, computer, phone, battery, charger, adapter, processor,
      handle, cord, plug, motor, fan, keyboard, bottom`,
    lean: 0.2,
  },
  {
    more: "loud",
    less: "quiet",
    wanted: "speaker, volume, sound, audio, alarm, ringer, bass, earphone, headphone, microphone, mic, speakerphone",
    unwanted: "",
    lean: -0.8,
  },
  {
    more: "heavy, hefty",
    less: "light/ADJ, lighter",
    wanted: "blanket, fabric, material, base, stock",
    unwanted: "",
    lean: -0.7,
  },
  {
    more: "thick",
    less: "thin",
    wanted:
      "fabric, material, wall, towel, padding, cushion, mattress, plastic, paper, leather, cable, wire, sauce, soup",
    unwanted: "laptop, computer, phone, tablet, design, bezel, profile, body, crust, size",
    lean: 0,
  },
  {
    more: "cheap",
    less: "",
    wanted: "price, cost, fare, rate",
    unwanted: `quality, material, plastic, fabric, build, construction, feel, look, appearance, design, finish, decor,
      furniture, part, casing, case, zipper, button, keyboard, hinge, handle, ingredient`,
    lean: 0.6,
  },
  {
    more: "fast, quick, quickly, rapidly, easily",
    less: "",
    wanted: "",
    unwanted: "drain, die, wear, break, fade, scratch, tear, tangle, deplete, discharge",
    lean: 1,
  },
  {
    more: "strong, sharp",
    less: "",
    wanted: "",
    unwanted: "smell, odor, scent, edge, corner, aftertaste, fume",
    lean: 0.6,
  },
  {
    more: "soft",
    less: "hard/ADJ",
    wanted: "bed, pillow, towel, sheet, fabric, material, bread, leather, hair, skin, cushion, seat",
    unwanted: "volume, speaker, sound, focus, fry",
    lean: 0.5,
  },
];
