import { sum } from "simple-statistics";

/** Enough for a document's mixture to settle to three digits of the likelihood. */
const FOLD_IN_STEPS = 30;

/** A document's mixture of topics, fitted by EM to its words' probabilities in each topic. */
function foldIn(words: number[][], topicCount: number, alpha: number): number[] {
  let mixture: number[] = Array(topicCount).fill(1 / topicCount);
  for (let step = 0; step < FOLD_IN_STEPS; step++) {
    const counts: number[] = Array(topicCount).fill(alpha);
    for (const word of words) {
      const total = probabilityOf(word, mixture);
      for (let topic = 0; topic < topicCount; topic++) counts[topic] += (word[topic] * mixture[topic]) / total;
    }
    mixture = counts.map((count) => count / (words.length + topicCount * alpha));
  }
  return mixture;
}

function probabilityOf(word: number[], mixture: number[]): number {
  return word.reduce((total, probability, topic) => total + probability * mixture[topic], 0);
}

/** Shares out among all words whatever a topic lacks of 1: the lda package reports only its likeliest words. */
function spreadMissingMass(model: [string, number[]][]): Map<string, number[]> {
  const missing = model[0][1].map((_, topic) => Math.max(0, 1 - sum(model.map(([, row]) => row[topic]))));
  return new Map(model.map(([word, row]) => [word, row.map((value, topic) => value + missing[topic] / model.length)]));
}

/**
 * Mean log-likelihood of a word of unseen documents, by document completion: every other
 * word fixes a document's mixture, and the rest are scored. Words that the model lacks are left out.
 */
export function heldOutLikelihood(model: [string, number[]][], documents: string[][], alpha: number): number {
  const topics = spreadMissingMass(model);
  const scores = documents.flatMap((document) => {
    const words = document.map((word) => topics.get(word)).filter((word) => word !== undefined);
    const [seen, unseen] = [0, 1].map((side) => words.filter((_, index) => index % 2 === side));
    const mixture = foldIn(seen, model[0][1].length, alpha);
    return unseen.map((word) => Math.log(probabilityOf(word, mixture)));
  });
  return sum(scores) / scores.length;
}
