import { entriesOf, type Feature } from "@reviewsift/nlp-core";
import type { AttributeKnowledge, Cue, CueContext, SignedPhrases } from "./cue.js";
import { appearance } from "./data/appearance.js";
import { cleanliness, comfort, durability, easeOfUse, noise, reliability, speed } from "./data/in-use.js";
import { price } from "./data/price.js";
import { size, weight } from "./data/size.js";

const known: AttributeKnowledge[] = [
  price,
  size,
  weight,
  appearance,
  durability,
  reliability,
  noise,
  speed,
  comfort,
  easeOfUse,
  cleanliness,
];

/** Attributes that any product can have, under their fixed names, with the nouns that name them outright. */
export const attributes: Feature[] = known.map(({ name, aliases }) => ({ name, aliases }));

// A judgement, not a measurement: the more a phrase depends on its context, the more often it is misread.
const confidences = { anywhere: 0.9, object: 0.8, stated: 0.7, visible: 0.8, unnamed: 0.8 };

/** One cue for each listed phrase. */
export function cuesOf(feature: string, phrases: SignedPhrases, context?: CueContext): Cue[] {
  return (["positive", "negative", "either"] as const).flatMap((sign) =>
    (phrases[sign] ? entriesOf(phrases[sign]) : []).map((phrase) => ({
      phrase,
      feature,
      ...(sign !== "either" && { polarity: sign }),
      confidence: confidences[context ?? "anywhere"],
      ...(context && { context }),
    })),
  );
}

/** The cues that hold for any product. */
export function generalCues(): Cue[] {
  return known.flatMap(({ name, anywhere = {}, object = {}, stated = {}, visible = {} }) => [
    ...cuesOf(name, anywhere),
    ...cuesOf(name, object, "object"),
    ...cuesOf(name, stated, "stated"),
    ...cuesOf(name, visible, "visible"),
  ]);
}
