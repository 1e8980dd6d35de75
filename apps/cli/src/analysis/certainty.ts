import type { MentionRecord } from "./record.js";

// Chosen by how often people's labels agreed with each kind of mention, in hotel, laptop and electronics reviews.
const IMPLIED = 0.75;
const PLAIN_SENTENCE = 50;
const LENGTH_DECAY = 0.4;

/**
 * How far selection trusts that a reader will take a mention as that opinion, from 0 to 1. A doubtful polarity counts
 * most, since it would show the opposite of what was meant; an opinion is also plainer in a short sentence and by name.
 */
export function certaintyOf(mention: MentionRecord): number {
  const length = mention.sentenceEnd - mention.sentenceStart;
  const plainness = length > PLAIN_SENTENCE ? (PLAIN_SENTENCE / length) ** LENGTH_DECAY : 1;
  return mention.polarityConfidence ** 2 * Math.sqrt(mention.confidence) * plainness * (mention.implicit ? IMPLIED : 1);
}
