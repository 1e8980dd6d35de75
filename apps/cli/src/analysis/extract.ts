import type { Model } from "@reviewsift/implicit-features";
import type { Verdict } from "@reviewsift/nlp-core";
import type { Vocabulary } from "../domain/domain.js";
import { createMarker } from "../domain/marker.js";
import type { NamedEncoder } from "../domain/options.js";
import type { MarkedPassage, Passage } from "../domain/passage.js";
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

/** From a batch of reviews, each as its tagged passages, to their records. */
export type Extractor = (reviews: Passage[][]) => Promise<PackedBatch>;

const millisecondsPerDay = 86_400_000;

function addMentions(mentions: MentionRecord[], passage: MarkedPassage, verdicts: Verdict[]): void {
  const { tokens, sentences } = passage.document;
  let sentence = 0;
  for (const [index, { feature, from, to, confidence, implicit = false }] of passage.targets.entries()) {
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

/** Prepares the extract step. Each record depends only on the plan and its own review. */
export async function createExtractor({ vocabulary, model }: Plan, encoder?: NamedEncoder): Promise<Extractor> {
  const mark = await createMarker(vocabulary.features, { model, encoder });
  const judge = createBatchJudge(vocabulary, encoder);
  const indexOf = new Map(vocabulary.features.map(({ name }, index) => [name, index]));

  return async (reviews) => {
    const marked = await mark(reviews.flat());
    const verdicts = await judge(marked);
    let next = 0;
    const records = reviews.map((passages): ReviewRecord => {
      const mentions: MentionRecord[] = [];
      for (const end = next + passages.length; next < end; next++) addMentions(mentions, marked[next], verdicts[next]);
      const [{ review, document }, title] = passages;
      return {
        rating: review.rating,
        helpful: review.helpful,
        day: review.date ? Math.floor(Date.parse(review.date) / millisecondsPerDay) : undefined,
        words: review.text.match(/\S+/g)?.length ?? 0,
        signals: signalsOf(document, title?.document, mentions),
        mentions,
      };
    });
    return pack(records, indexOf);
  };
}
