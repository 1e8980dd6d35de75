import { createPolarityJudge, refineVerdicts, type Verdict } from "@reviewsift/nlp-core";
import type { Vocabulary } from "../domain/domain.js";
import { judgePassage } from "../domain/opinion-words.js";
import type { NamedEncoder } from "../domain/options.js";
import type { MarkedPassage } from "../domain/passage.js";

/** A function that gives a verdict for each target of each passage. */
export function createBatchJudge(
  { features, opinionWords, polarityAxes }: Vocabulary,
  encoder?: NamedEncoder,
): (passages: MarkedPassage[]) => Promise<Verdict[][]> {
  const judge = createPolarityJudge([
    ...opinionWords,
    ...features.flatMap((feature) => (feature.opinionWords ?? []).map((word) => ({ ...word, feature: feature.name }))),
  ]);
  return async (passages) => {
    const judged = passages.map((passage) => judgePassage(judge, passage));
    if (encoder && polarityAxes) return refineVerdicts(judged, polarityAxes, encoder.encode);
    return judged.map(({ verdicts }) => verdicts);
  };
}
