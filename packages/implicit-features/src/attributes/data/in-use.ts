// Model-written from general knowledge of how people speak of living with a product.
import type { AttributeKnowledge } from "../cue.js";

export const durability: AttributeKnowledge = {
  name: "durability",
  aliases: ["sturdiness", "longevity", "lifespan", "life span"],
  anywhere: {
    positive: `durable, sturdy, rugged, indestructible, unbreakable, heavy-duty, hard-wearing, well-built, well-made,
      well-constructed, solidly built, solidly made, built to last, like a tank, hold up well, held up,
      still going strong, take a beating, last * years, last a lifetime, feel * solid`,
    negative: `flimsy, fragile, brittle, rickety, shoddy, chintzy, plasticky, cheaply made, made cheaply, poorly made,
      poorly built, poorly constructed, feel * cheap, seem * cheap, cheap feel, cheap plastic, cheap material,
      cheap fabric, cheap quality, cheap in quality, fall apart, come apart, broke, break easily, break after,
      break within, break off, snap off, snap in half, cracked, frayed, fraying, unravel, tore, wear out, burn out,
      burnt out, rusted, pilled, pilling, stop working, quit working, die after, die within, not hold up,
      only last * month, last only * month, only last * week`,
  },
  stated: { positive: "solid, robust, tough" },
};

export const reliability: AttributeKnowledge = {
  name: "reliability",
  aliases: ["dependability"],
  anywhere: {
    positive: "reliable, reliably, dependable, trouble-free, never fail, never let * down",
    negative: `unreliable, temperamental, glitchy, glitch, buggy, malfunction, crash/VERB, crashes, keep freezing,
      freeze up, lock up, hit or miss`,
  },
};

export const noise: AttributeKnowledge = {
  name: "noise",
  aliases: ["noise level"],
  anywhere: {
    positive: "quiet, quietly, noiseless, whisper-quiet, soundproof",
    negative: `noisy, loud, deafening, high-pitched, jet engine, squeak, squeaky, creak, creaky, rattle, ear-piercing,
      hear * think`,
  },
  stated: { positive: "silent" },
};

export const speed: AttributeKnowledge = {
  name: "speed",
  aliases: ["quickness"],
  anywhere: {
    positive: `lightning fast, blazing fast, in no time, half the time, in a flash, work * fast, work * quickly,
      run * fast, load * fast, load * quickly, boot * fast, boot * quickly, start * quickly, heat * fast,
      heat * quickly, dry * fast, dry * quickly, dry * quick, cook * quickly, print * quickly, respond * quickly`,
    negative: "sluggish, laggy, lag, take forever, take ages, take * too long, slow down, slow to, run * slow",
  },
  object: { positive: "fast, speedy, snappy, zippy", negative: "slow" },
  stated: { positive: "quick" },
};

export const comfort: AttributeKnowledge = {
  name: "comfort",
  aliases: ["comfort level", "ergonomics"],
  anywhere: {
    positive: "comfortable, comfortably, comfy, ergonomic, breathable, cushy, easy to hold, easy to wear",
    negative: `uncomfortable, uncomfortably, uncomfy, discomfort, itchy, itch, chafe, blister, dig into, hurt my,
      hurt * ear, ear * hurt, ear pain, pain in * ear, foot * hurt, awkward to hold`,
  },
  object: { positive: "cozy, cosy", negative: "scratchy, lumpy" },
};

export const easeOfUse: AttributeKnowledge = {
  name: "ease of use",
  aliases: ["usability", "ease"],
  anywhere: {
    positive: `easy to use, easy to operate, easy to set, easy to setup, easy to install, easy to navigate,
      easy to learn, easy to understand, easy to assemble, easy to handle, easy to figure, easy to work,
      easy to adjust, easy for * to use, simple to use, simple to operate, simple to set, simple to install,
      user-friendly, intuitive, self-explanatory, foolproof, idiot-proof, plug and play, hassle-free, a breeze,
      a cinch`,
    negative: `hard to use, hard to operate, hard to set, hard to install, hard to navigate, hard to figure,
      hard to handle, difficult to use, difficult to operate, difficult to set, difficult to install,
      difficult to navigate, difficult to figure, awkward to use, pain to use, pain to set, not figure out,
      unintuitive, counter-intuitive, cumbersome, fiddly, learning curve`,
  },
  object: { negative: "confusing, complicated" },
  stated: { positive: "straightforward" },
};

export const cleanliness: AttributeKnowledge = {
  name: "cleanliness",
  aliases: ["hygiene"],
  anywhere: {
    positive: "spotless, spotlessly",
    negative: "filthy, unclean, unsanitary, unhygienic, grimy, grubby, moldy, mouldy, cockroach, roach, bed-bug",
  },
};
