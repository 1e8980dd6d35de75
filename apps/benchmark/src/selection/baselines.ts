import { max, mean, sumSimple as sum } from "simple-statistics";
import { type Candidate, createRandom } from "./problem.js";

/** What a method is given. */
export interface Task {
  reviews: Candidate[];
  /** The tf-idf cosine of each pair of reviews. */
  cosines: number[][];
  k: number;
  maxWords?: number;
  seed: number;
}

/** A way to pick reviews, by position. */
export type Method = (task: Task) => number[];

type Objective = (set: number[]) => number;

/** Adds the review with the largest gain, discounted by its length to the degree `thrift`, while any fits. */
function fill({ reviews, k, maxWords = Infinity }: Task, objective: Objective, thrift: number): number[] {
  const set: number[] = [];
  for (let wordsLeft = maxWords; set.length < k; ) {
    const value = set.length > 0 ? objective(set) : 0;
    let [best, most] = [-1, -Infinity];
    for (const [index, { words }] of reviews.entries()) {
      if (words > wordsLeft || set.includes(index)) continue;
      const gain = objective([...set, index]) - value;
      const cost = 1 + (thrift * words * (k - set.length - 1)) / (wordsLeft + 1);
      const score = gain > 0 ? gain / cost : gain * cost;
      if (score > most) [best, most] = [index, score];
    }
    if (best < 0) break;
    set.push(best);
    wordsLeft -= reviews[best].words;
  }
  return set;
}

/** Takes the reviews in order of a key, skipping those that do not fit. */
function ranked(keysOf: (task: Task) => number[]): Method {
  return (task) => {
    const keys = keysOf(task);
    return fill(task, (set) => sum(set.map((index) => keys[index])), 0);
  };
}

/** Greedy on an objective. Under a budget it runs at several levels of thrift and keeps its best, as ours does. */
function greedy(objectiveOf: (task: Task) => Objective): Method {
  return (task) => {
    const objective = objectiveOf(task);
    const sets = (task.maxWords ? [0, 1, 8] : [0]).map((thrift) => fill(task, objective, thrift));
    return sets.reduce((best, set) => (objective(set) > objective(best) ? set : best));
  };
}

function opinionsOf({ mentions }: Candidate): string[] {
  const held = mentions.filter(({ polarity }) => polarity !== "neutral");
  return [...new Set(held.map(({ feature, polarity }) => `${feature} ${polarity}`))];
}

/** How typical each review is of the rest, from 0 to 1. */
function centralities({ cosines }: Task): number[] {
  const means = cosines.map(mean);
  const most = max(means);
  return means.map((value) => value / most);
}

/** Carbonell and Goldstein (1998), with λ = 0.5 and centrality in place of a query. */
function marginalRelevance(task: Task): Objective {
  const relevance = centralities(task);
  const overlap = (set: number[], at: number): number =>
    Math.max(0, ...set.slice(0, at).map((earlier) => task.cosines[earlier][set[at]]));
  return (set) => sum(set.map((index, at) => relevance[index] - overlap(set, at)));
}

/** Every review is represented by the pick most like it. */
function facilityLocation({ cosines }: Task): Objective {
  return (set) => sum(cosines.map((row) => set.reduce((most, index) => Math.max(most, row[index]), 0)));
}

/** The log-determinant of a determinantal point process's kernel (Kulesza and Taskar 2012), by Cholesky. */
function determinant({ reviews, cosines }: Task): Objective {
  return (set) => {
    const lower: number[][] = [];
    for (const [i, a] of set.entries()) {
      lower.push([]);
      for (let j = 0; j <= i; j++) {
        let rest = cosines[a][set[j]];
        for (let m = 0; m < j; m++) rest -= lower[i][m] * lower[j][m];
        lower[i].push(i === j ? Math.sqrt(Math.max(rest, 1e-9)) : rest / lower[j][j]);
      }
    }
    return 2 * sum(set.map((index, at) => reviews[index].quality + Math.log(lower[at][at])));
  };
}

/** Tsaparas, Ntoulas and Terzi (2011): each side of each feature counts once, at the best quality that covers it. */
function qualityCoverage({ reviews }: Task): Objective {
  const opinions = reviews.map(opinionsOf);
  return (set) => {
    const best = new Map<string, number>();
    for (const index of set) {
      for (const opinion of opinions[index])
        best.set(opinion, Math.max(best.get(opinion) ?? 0, reviews[index].quality));
    }
    return sum([...best.values()]);
  };
}

/** Lappas, Crovella and Terzi (2012): the share of picks that hold each opinion should be the share of all reviews. */
function characteristic({ reviews }: Task): Objective {
  const opinions = reviews.map(opinionsOf);
  function sharesIn(set: number[]): Map<string, number> {
    const shares = new Map<string, number>();
    for (const opinion of set.flatMap((index) => opinions[index])) {
      shares.set(opinion, (shares.get(opinion) ?? 0) + 1 / set.length);
    }
    return shares;
  }
  const target = sharesIn([...reviews.keys()]);
  // The squared distance to the target, negated and less its constant term.
  return (set) => sum([...sharesIn(set)].map(([opinion, share]) => share * (2 * (target.get(opinion) ?? 0) - share)));
}

/** The methods to compare ours with, by name. */
export const baselines = new Map<string, Method>([
  ["random", ranked(({ reviews, seed }) => reviews.map(createRandom(seed)))],
  ["longest", ranked(({ reviews }) => reviews.map(({ words }) => words))],
  ["most helpful", ranked(({ reviews }) => reviews.map(({ quality }) => quality))],
  ["MMR", greedy(marginalRelevance)],
  ["facility location", greedy(facilityLocation)],
  ["DPP", greedy(determinant)],
  ["Tsaparas coverage", greedy(qualityCoverage)],
  ["Lappas characteristic", greedy(characteristic)],
]);
