import type { Polarity } from "./polarity.js";

/** The reviews that use one word, or use it of one feature. */
export interface Uses {
  word: string;
  feature?: string;
  /** The valence that it has there without learning. */
  builtIn: number;
  /** The stars of those that have any. */
  ratings: number[];
  /** For each, the sign of the opinion word that it is joined to, or 0. */
  conjoined: number[];
}

/** The mean and standard deviation of a file's stars. */
export interface RatingSpread {
  mean: number;
  deviation: number;
}

/** Two uses agree too often by chance. */
const FEWEST_USES = 3;
/** Standard errors from the file's mean, which chance exceeds on one side for about one word in twenty-five. */
const SIGNIFICANT = 1.7;
/** Stars run high, so a word of praise has to average well above the middle. */
const [HAPPY, UNHAPPY] = [4.4, 2.6];

function sum(numbers: number[]): number {
  return numbers.reduce((total, value) => total + value, 0);
}

/** Both are NaN where there are no ratings, and no word is then significant. */
export function spreadOf(ratings: number[]): RatingSpread {
  const mean = sum(ratings) / ratings.length;
  return { mean, deviation: Math.sqrt(sum(ratings.map((rating) => (rating - mean) ** 2)) / ratings.length) };
}

/** Evidence is a signed multiple of what it takes to convince. */
function evidenceOfRatings(ratings: number[], spread: RatingSpread): number {
  const mean = sum(ratings) / ratings.length;
  const errors = ((mean - spread.mean) * Math.sqrt(ratings.length)) / spread.deviation;
  const clear = ratings.length >= FEWEST_USES && ((errors > 0 && mean >= HAPPY) || (errors < 0 && mean <= UNHAPPY));
  return clear ? errors / SIGNIFICANT : 0;
}

/** Needs four in five of the links to agree, and the word to keep such company in a quarter of its uses. */
function evidenceOfConjunctions(conjoined: number[]): number {
  const links = conjoined.filter((sign) => sign !== 0).length;
  const balance = sum(conjoined);
  return Math.abs(balance) >= Math.max(0.6 * links, 0.25 * conjoined.length) ? balance / FEWEST_USES : 0;
}

/** The sign that a word's uses show, if they show one clearly. It takes twice as much to overturn a built-in leaning. */
export function signOf({ ratings, conjoined, builtIn }: Uses, spread: RatingSpread): Polarity | undefined {
  const evidence = [evidenceOfRatings(ratings, spread), evidenceOfConjunctions(conjoined)].find(
    (amount) => Math.abs(amount) >= (Math.sign(amount) * builtIn <= -0.5 ? 2 : 1),
  );
  if (evidence === undefined) return undefined;
  return evidence > 0 ? "positive" : "negative";
}
