import { recommends, recommendsNot, spelledNumbers } from "../data/verdicts.js";
import { shareOf } from "../table.js";

/** A rating as written, with the best possible one if the cell says it. Recommended or not is out of 1. */
interface Rating {
  value: number;
  outOf?: number;
}

const numberOf = (digits: string): number => Number(digits.replace(",", "."));
const written =
  /^(?:rated|rating:?|scored|(?:ui_bubble_rating )?bubble_|')?\s*(\d{1,3}(?:[.,]\d+)?)\s*(?:(?:\/|out of|of|von|sur|de|su)\s*(\d{1,3})(?:[.,]0)?)?\s*(%|★|⭐|(?:stars?|bubbles|points?|sternen?|étoiles?|estrellas?|stelle)\b|$)/iu;

/** Reads a cell such as "4", "4,5", "4.0 out of 5 stars", "8/10", "★★★★☆", "FOUR" or "Not Recommended". */
export function parseRating(cell: string): Rating | undefined {
  const [, value, outOf, unit] = written.exec(cell) ?? [];
  if (value) return { value: numberOf(value), outOf: outOf ? Number(outOf) : unit === "%" ? 100 : undefined };
  if (recommends.test(cell)) return { value: 1, outOf: 1 };
  if (recommendsNot.test(cell)) return { value: 0, outOf: 1 };
  const stars = /^([★⭐*☆ ]\ufe0f?){1,10}$/u.test(cell)
    ? cell.match(/[★⭐*]/gu)?.length
    : spelledNumbers.get(cell.toLowerCase().replace(/[ _]stars?$/, ""));
  return stars ? { value: stars, outOf: Math.max(5, stars) } : undefined;
}

/** The share of a column's ratings that may lie above its scale, as slips of the hand. */
export const strayRatings = 0.02;

/** The best possible rating of a column: what its header or cells state, else the smallest usual scale that fits. */
export function findScale(header: string, cells: string[], yesOrNo: boolean): number {
  const stated = /(?:out of|\b[01] ?(?:-|–|to)|\/) ?(5|10|100)\b/i.exec(header)?.[1];
  if (stated) return Number(stated);
  const ratings = cells.flatMap((cell) => parseRating(cell) ?? []);
  const bare = ratings.filter(({ outOf }) => !outOf).map(({ value }) => value);
  if (bare.length <= ratings.length / 2) return ratings.find(({ outOf }) => outOf)?.outOf ?? 5;
  const twoWay = yesOrNo || (bare.includes(1) && ratings.some(({ value }) => value === 0));
  if (twoWay && bare.every((value) => value === 0 || value === 1)) return 1;
  // TripAdvisor's 10 to 50 are stars times ten, so they come in fives.
  const scales = shareOf(bare, (value) => value % 5 === 0) > 0.9 ? [5, 10, 50] : [5, 10];
  const slips = (scale: number): number => bare.filter((value) => value > scale).length;
  // One wild value is a slip even in a small file; one 8 among few ratings is not.
  const allowed = (scale: number): number =>
    Math.max(bare.length * strayRatings, slips(scale * 2) > 0 && bare.length > 5 ? 1 : 0);
  return scales.find((scale) => slips(scale) <= allowed(scale)) ?? 100;
}

/** A rating as 1 to 5 stars; undefined if it is off the scale, as the 0 that means "not rated" out of five is. */
export function starsOf({ value, outOf }: Rating, scale: number): number | undefined {
  const best = outOf ?? scale;
  if (value > best || (value === 0 && best !== 1 && best <= 5)) return undefined;
  return Math.max(1, Math.round((value / best) * 500) / 100);
}
