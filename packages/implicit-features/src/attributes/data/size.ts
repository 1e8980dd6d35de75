// Model-written from general knowledge of how people speak of dimensions, fit and weight.
import type { AttributeKnowledge } from "../cue.js";

export const size: AttributeKnowledge = {
  name: "size",
  aliases: ["sizing", "dimension"],
  anywhere: {
    positive: `compact, compactness, roomy, spacious, pocketable, pocket-sized, space-saving, space saver, portable,
      true to size, tts, fit * perfectly, fit * perfect, fit * well, fit * great, fit * nicely, fit * right,
      fit * fine, fit * good, fit * beautifully, fit * comfortably, fit * easily, fit * snugly, fit like a glove,
      perfect fit, great fit, good fit, nice fit, fit is * perfect, fit is * great, fit is * good, easily fit,
      plenty of room, lots of room, enough room, small footprint, not take up * space, not take up * room`,
    negative: `bulky, bulkiness, oversized, undersized, cramped, baggy, voluminous, unwieldy, skimpy, like a tent,
      tent-like, swim in, swimming in, drown in, swallow me, run * small, run * large, run * big, run * tight,
      run * narrow, run * wide, run * short, run * long, not fit, barely fit, take up * space, take up * room,
      take up half, take up most, take up the whole, too tight, too loose, too snug, too wide, too narrow`,
    either: `sized, size up, size down, fit, length, fit in, fit into, footprint, palm of * hand, in my pocket,
      into my * pocket, in your pocket, shirt pocket, in my purse, into my * purse,
      inch too, inch above, inch below`,
  },
  object: {
    positive: "slim",
    either: `big, large, small, tiny, huge, enormous, gigantic, massive, giant, humongous, ginormous, miniature,
      minuscule, teeny, smallish, snug, little, mini`,
  },
  stated: {
    either: `long, short, thin, thick, wide, narrow, tall, tight, loose, chunky`,
  },
};

export const weight: AttributeKnowledge = {
  name: "weight",
  aliases: ["heft", "heaviness", "lightness"],
  anywhere: {
    positive: `light-weight, lighter-weight, light-weighted, ultra-light, feather-light, featherweight, weightless,
      light as a feather, light as air, weigh * nothing, light enough, light to carry, light to hold, easy to lift,
      easy to carry, hardly weigh, barely weigh`,
    negative: `weigh a ton, weighty, like a brick, carry * brick, hard to lift, arm * tired, lug, weigh * down,
      too heavy`,
    either: "weigh, heavy-weight, ounce, gram, to carry around",
  },
  object: { negative: "heavy", either: "hefty" },
  stated: { positive: "light, lighter" },
};
