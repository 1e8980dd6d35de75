import type { MentionRecord } from "./record.js";

// Chosen by how often people's labels agreed with each kind of mention, in hotel, laptop and electronics reviews.
const IMPLIED = 0.75;
const PLAIN_SENTENCE = 50;
const LENGTH_DECAY = 0.4;
/** A judgement, as those reviews have no stars: a complaint under five stars is often hearsay, denied or slight. */
const DOUBT_PER_STAR = 0.15;

/**
 * How far selection trusts that a reader will take a mention as that opinion, from 0 to 1. A doubtful polarity counts
 * most, since it would show the opposite of what was meant; an opinion is also plainer in a short sentence and by name.
 */
export function certaintyOf(mention: MentionRecord, rating = 3): number {
  const length = mention.sentenceEnd - mention.sentenceStart;
  const plainness = length > PLAIN_SENTENCE ? (PLAIN_SENTENCE / length) ** LENGTH_DECAY : 1;
  const starsAgainst = Math.max(0, mention.polarity === "negative" ? rating - 3 : 3 - rating);
  const sureness = mention.polarityConfidence ** 2 * (1 - DOUBT_PER_STAR * starsAgainst);
  return sureness * Math.sqrt(mention.confidence) * plainness * (mention.implicit ? IMPLIED : 1);
}
