import {
  createPolarityJudge,
  type JudgedDocument,
  learnOpinionWords,
  learnPolarityAxes,
  type OpinionWord,
  type PolarityAxes,
  type PolarityJudge,
} from "@reviewsift/nlp-core";
import type { LearnOptions } from "./options.js";
import type { MarkedPassage } from "./passage.js";

/** Judges a passage in the light of its review's stars and, for a text, of its pros and cons. */
export function judgePassage(
  judge: PolarityJudge,
  { review, field, document, targets }: MarkedPassage,
): JudgedDocument {
  const sections = field === "text" ? review.sections : undefined;
  return { document, targets, verdicts: judge(document, targets, { rating: review.rating, sections }) };
}

/** The words with a sign of their own in this domain and, with an encoder, where its opinions lie among the vectors. */
export async function learnDomainOpinions(
  passages: MarkedPassage[],
  { encoder }: LearnOptions,
): Promise<{ opinionWords: OpinionWord[]; polarityAxes?: PolarityAxes }> {
  const opinionWords = learnOpinionWords(
    passages.map(({ document, targets, review }) => ({ document, targets, rating: review.rating })),
  );
  if (!encoder) return { opinionWords };
  const judge = createPolarityJudge(opinionWords);
  const judged = passages.map((passage) => judgePassage(judge, passage));
  return { opinionWords, polarityAxes: await learnPolarityAxes(judged, encoder.encode) };
}
