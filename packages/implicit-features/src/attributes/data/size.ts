// Model-written from general knowledge of how people speak of dimensions, fit and weight.
import type { AttributeKnowledge } from "../cue.js";

export const size: AttributeKnowledge = {
  name: "size",
  aliases: ["sizing", "dimension"],
  anywhere: {
    positive: `compact, compactness, roomy, roomier, spacious, pocketable, pocket-sized, space-saving, space saver, portable,
      true to size, tts, fit * perfectly, fit * perfect, fit * well, fit * great, fit * nicely, fit * right,
      fit * fine, fit * good, fit * beautifully, fit * comfortably, fit * easily, fit * snugly, fit like a glove,
      perfect fit, great fit, good fit, nice fit, fit is * perfect, fit is * great, fit is * good, easily fit,
      plenty of room, lots of room, enough room, small footprint, not take up * space, not take up * room`,
    negative: `bulky, bulkier, bulkiness, oversized, undersized, cramped, baggy, voluminous, unwieldy, skimpy,
      like a tent, tent-like, swim in, swimming in, drown in, swallow me, run * small, run * large, run * big,
      run * tight, run * narrow, run * wide, run * short, run * long, not fit, barely fit, take up * space,
      take up * room, too tight, too loose, too snug, too wide, too narrow`,
    either: `sized, size up, size down, fit, length, fit in, fit into, footprint, palm of * hand`,
  },
  object: {
    positive: "slim, slimmer",
    either: `big, bigger, large, larger, small, smaller, smallest, tiny, huge, enormous, gigantic, massive, giant,
      humongous, ginormous, miniature, minuscule, teeny, smallish, snug, little, mini`,
  },
  stated: {
    either: `long, longer, short, shorter, thin, thick, wide, wider, narrow, thinner, thicker, tall, tight, tighter, loose, looser, 
 chunky`,
  },
};

export const weight: AttributeKnowledge = {
  name: "weight",
  aliases: ["heft", "heaviness", "lightness"],
  anywhere: {
    positive: `light-weight, lighter-weight, light-weighted, ultra-light, feather-light, featherweight, weightless,
      light as a feather, light as air, weigh * nothing, light enough, light to carry, light to hold`,
    negative: `weigh a ton, weighty, like a brick, lug, weigh * down, too heavy`,
    either: "weigh, heavy-weight",
  },
  object: { negative: "heavy, heavier, heaviest", either: "hefty, heftier" },
  stated: { positive: "light, lighter, lightest" },
};
