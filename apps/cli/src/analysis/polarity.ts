import { createPolarityJudge, type Verdict } from "@reviewsift/nlp-core";
import type { Domain } from "../domain/domain.js";
import type { NamedEncoder } from "../domain/options.js";
import type { MarkedPassage } from "../domain/passage.js";

/** A function that gives a verdict for each target of each passage. */
export function createBatchJudge(
  domain: Domain,
  _?: NamedEncoder,
): (passages: MarkedPassage[]) => Promise<Verdict[][]> {
  const judge = createPolarityJudge([
    ...domain.opinionWords,
    ...domain.features.flatMap(({ name, opinionWords = [] }) =>
      opinionWords.map((word) => ({ ...word, feature: name })),
    ),
  ]);
  return async (passages) =>
    passages.map(({ review: { rating, sections }, field, document, targets }) =>
      judge(document, targets, { rating, sections: field === "text" ? sections : undefined }),
    );
}
