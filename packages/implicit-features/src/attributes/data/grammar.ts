// Model-written from general knowledge of English. Each list is comma-separated.

/** Expressions that hold a cue's words and mean something else. */
export const idioms = `a great deal of, a good deal of, a great deal more, at all cost, at any cost,
  pay * attention, pay off, pay * visit,
  worth * try, worth * wait, worth * trip, worth * visit, worth * time, worth * effort, worth noting,
  worth mentioning, worth reading, worth checking, worth considering, worth of, what it 's worth, at length,
  focal length, length of time, fit and finish, stay fit, a little, a tiny bit, last * long, for * long, wait * long,
  not take * long, heavy on bass, heavy on the, 2 cents, two cents, see fit, fit the bill, fit * need,
  fit * lifestyle, fit * purpose, throw a fit, compact disc, compact disk, compact flash, by and large, big time,
  long enough to, long lasting, as long as, no longer, any longer, so long, how long, before long, long ago,
  long gone, short of, in short, come loose, get loose, out loud, loud and clear, peace and quiet, quiet good,
  quiet a, hard drive, weigh in, weigh * option, weigh the pros, i weigh, pretty much, pretty good, pretty well,
  pretty sure, look for, look forward, look at, look into, look around, look up, be broke, feel comfortable with,
  comfortable with, comfortable using, fast forward, fast food, an ounce of,
  the last, best buy, very little, shoulder length, worth going, worth * drive, feel like`;

/** Verbs that join a subject to an adjective. */
export const linkingVerbs = "be, 's, 're, 'm, is, its, feel, seem, look, appear, run, get, become, stay, remain, fit";

/** Words that grade an adjective, and so show it to be a judgement. */
export const degreeWords = `too, very, so, really, quite, rather, fairly, pretty, super, extremely, incredibly,
  slightly, somewhat, bit, little, tad, way, much, kinda, relatively, surprisingly, amazingly, overly, not, no, as,
  how, ultra`;

/** Words of a hedge ("a bit", "kind of") that do not grade by themselves. */
export const hedges = "a bit, a little, a tad, a lot, a touch, kind of, sort of, on the";

/** Pronouns for people, whose size or looks are not the product's. */
export const people = "i, we, you, he, she, who, im, me";

/** Parts of the writer that a product changes, and that take the same words as a product does. */
export const bodyParts = "hair, curl, skin, nail, lash, lip, face, tooth, beard, scalp, complexion";

/** Nouns that name physical things in reviews, though the dictionary mostly knows them otherwise. */
export const objects = `product, item, thing, one, unit, model, version, piece, design, package, battery, mouse,
  player, speaker, tablet, display, keyboard, key, remote, tv, case, set, kit, material, top, pair, fit, cut, style,
  shape, length, sleeve, waist, bust, chest, neck, neckline, shoulder, hip, arm, leg, body, band, print, pattern,
  detail, finish, area, space, place, room, pool, hotel, bag, book, watch, ring, stand, cable, plug, adapter, charger,
  fire, receiver, monitor, printer, processor, bud, tip, dryer, guitar, pick, strap, build, handle, grip, fabric`;

/** Nouns for what is seen of a product, though they name no object. */
export const sights =
  "color, colour, shade, look, embroidery, stitching, lace, decor, wood, grain, steel, leather, blue, red, green, pink, white, black";

/** Nouns that are no physical thing in reviews, or not the product, though the dictionary lists one first. */
export const abstractions = `picture, photo, image, pic, video, movie, film, shot, graphic, sound, bass, music, song,
  volume, color, colour, shade, light, file, memory, storage, card, library, collection, selection, menu, fan, plus,
  minus, drawback, downside, con, pro, issue, bonus, deal, way, step, range, angle, zoom, store, box store, market,
  brand, company, line, work, job, use, side, end, part, setting, app, hair, curl, wave, string, gauge, view, beach,
  bug, bit, lot, fix, gift, hit, pain, touch, charge, connection, signal, tone, press, review, star, flaw`;

/** Common adjectives that imply no attribute. An encoder's guess must be nearer to an attribute than to these. */
export const otherAdjectives = `good, great, nice, amazing, awesome, perfect, excellent, fantastic, wonderful,
  priceless, bad, terrible, awful, horrible, poor, disappointing, okay, happy, sad, fun, annoying, easy, difficult,
  simple, useful, useless, strange, different, new, old, soft, hard, smooth, hot, cold, bright, dark, clear, strong,
  weak, high, low, adjustable, fixed, built, red, green, blue, pink, brief`;
