import type { Model } from "@reviewsift/implicit-features";
import type { Verdict } from "@reviewsift/nlp-core";
import type { Vocabulary } from "../domain/domain.js";
import { createMarker } from "../domain/marker.js";
import type { NamedEncoder } from "../domain/options.js";
import { type MarkedPassage, type Passage, passagesOf } from "../domain/passage.js";
import type { Review } from "../review.js";
import { type PackedBatch, pack } from "./packed-batch.js";
import { createBatchJudge } from "./polarity.js";
import type { MentionRecord, ReviewRecord } from "./record.js";
import { signalsOf } from "./signals.js";

/** All that extraction needs besides the reviews. It is plain JSON, so that any thread or machine can follow it. */
export interface Plan {
  vocabulary: Vocabulary;
  model?: Model;
  /** The name of the encoder to load. */
  encoder?: string;
}

/** From a batch of reviews to their records. `tagged` has the passages of each, where they are at hand. */
export type Extractor = (reviews: Review[], tagged?: Passage[][]) => Promise<PackedBatch>;

const millisecondsPerDay = 86_400_000;
/** Reviews that go through all the steps together: so few that their tokens are still in the processor's cache. */
const groupSize = 8;

function addMentions(mentions: MentionRecord[], passage: MarkedPassage, verdicts: Verdict[]): void {
  const { tokens, sentences } = passage.document;
  let sentence = 0;
  for (let index = 0; index < verdicts.length; index++) {
    const { feature, from, to, confidence, implicit = false } = passage.targets[index];
    while (sentences[sentence].to <= from) sentence++;
    mentions.push({
      feature,
      polarity: verdicts[index].polarity,
      implicit,
      confidence,
      polarityConfidence: verdicts[index].confidence,
      field: passage.field,
      start: tokens[from].start,
      end: tokens[to - 1].end,
      sentenceStart: tokens[sentences[sentence].from].start,
      sentenceEnd: tokens[sentences[sentence].to - 1].end,
    });
  }
}

/** How many runs of characters a text has between white space. */
function countWords(text: string): number {
  let words = 0;
  let inWord = false;
  for (let at = 0; at < text.length; at++) {
    const code = text.charCodeAt(at);
    const isSpace = code === 32 || ((code < 32 || code > 127) && /\s/.test(text[at]));
    if (!(isSpace || inWord)) words++;
    inWord = !isSpace;
  }
  return words;
}

function recordOf(passages: Passage[], mentions: MentionRecord[]): ReviewRecord {
  const { review, document } = passages[0];
  return {
    rating: review.rating,
    helpful: review.helpful,
    day: review.date ? Math.floor(Date.parse(review.date) / millisecondsPerDay) : undefined,
    words: countWords(review.text),
    signals: signalsOf(document, passages.at(1)?.document, mentions),
    mentions,
  };
}

/** Prepares the extract step. Each record depends only on the plan and its own review. */
export async function createExtractor({ vocabulary, model }: Plan, encoder?: NamedEncoder): Promise<Extractor> {
  const mark = await createMarker(vocabulary.features, { model, encoder });
  const judge = createBatchJudge(vocabulary, encoder);
  const indexOf = new Map(vocabulary.features.map(({ name }, index) => [name, index]));

  async function recordsOf(reviews: Passage[][]): Promise<ReviewRecord[]> {
    const marked = await mark(reviews.flat());
    const verdicts = await judge(marked);
    let next = 0;
    return reviews.map((passages) => {
      const mentions: MentionRecord[] = [];
      for (const end = next + passages.length; next < end; next++) addMentions(mentions, marked[next], verdicts[next]);
      return recordOf(passages, mentions);
    });
  }

  return async (reviews, tagged) => {
    // A model or an encoder works best on many sentences at once.
    const step = model || encoder ? reviews.length : groupSize;
    const records: ReviewRecord[] = [];
    for (let from = 0; from < reviews.length; from += step) {
      const group = reviews.slice(from, from + step).map((review, at) => tagged?.[from + at] ?? passagesOf(review));
      records.push(...(await recordsOf(group)));
    }
    return pack(records, indexOf);
  };
}
