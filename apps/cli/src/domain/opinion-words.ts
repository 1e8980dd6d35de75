import { learnOpinionWords, type OpinionWord } from "@reviewsift/nlp-core";
import type { LearnOptions } from "./options.js";
import type { MarkedPassage } from "./passage.js";

/** The words whose sign in this domain is not the general one. */
export async function learnDomainOpinionWords(passages: MarkedPassage[], _: LearnOptions): Promise<OpinionWord[]> {
  return learnOpinionWords(
    passages.map(({ document, targets, review }) => ({ document, targets, rating: review.rating })),
  );
}
