import type { Table } from "../opinions/table.js";
import { SelectionError } from "./error.js";
import type { Request } from "./options.js";

/** Why fewer reviews were picked than asked for. */
export interface Shortfall {
  /** A stable name for the cause, such as `over-budget`. */
  code: string;
  message: string;
}

/** The reviews that must and may be picked. */
export interface Candidates {
  pinned: number[];
  /** Those that pass every control, the pinned ones left out. */
  open: number[];
  /** How many more would pass but for their length. */
  tooLong: number;
  /** The control that turned away the last reviews standing, if none passed. */
  refusal?: Shortfall;
}

function findPinned({ positions, words }: Table, { pin, k, maxWords }: Request): number[] {
  const pinned = [...new Set(pin)].map((id) => {
    const position = positions.get(id)?.[0];
    if (position !== undefined) return position;
    throw new SelectionError("unknown-review", `No review has the pinned id "${id}". Check the id.`);
  });
  if (pinned.length > k) {
    throw new SelectionError(
      "too-many-pins",
      `${pinned.length} reviews are pinned but k is ${k}. Raise k or pin fewer.`,
    );
  }
  const length = pinned.reduce((sum, review) => sum + words[review], 0);
  if (length > maxWords) {
    const message = `The pinned reviews have ${length} words but the limit is ${maxWords}. Raise it or pin fewer.`;
    throw new SelectionError("pins-over-budget", message);
  }
  return pinned;
}

/** Applies the controls that concern one review at a time, from the broadest to the narrowest. */
export function findCandidates(table: Table, request: Request): Candidates {
  const { features, rows, qualities, words, positions } = table;
  const { focus, only, minQuality, maxWords, exclude } = request;
  if (focus !== undefined && !features.has(focus)) {
    throw new SelectionError(
      "unknown-feature",
      `There is no feature "${focus}" to focus on. Use a name from the feature tree.`,
    );
  }
  const pinned = findPinned(table, request);
  const wordsLeft = pinned.reduce((left, review) => left - words[review], maxWords);
  const barred = new Set([...pinned, ...exclude.flatMap((id) => positions.get(id) ?? [])]);

  let open = new Array<number>(words.length);
  for (let review = 0; review < open.length; review++) open[review] = review;
  let refusal: Shortfall | undefined;
  function keep(passes: (review: number) => boolean, code: string, explain: (failed: number[]) => string): void {
    const passed = open.filter(passes);
    if (passed.length === 0 && open.length > 0) refusal = { code, message: explain(open) };
    open = passed;
  }

  if (focus !== undefined || only !== undefined) {
    const subject = `${only ?? "an opinion"}${focus === undefined ? "" : ` on "${focus}"`}`;
    const isRelevant = (review: number): boolean => rows.starts[review + 1] > rows.starts[review];
    keep(isRelevant, "no-such-opinion", () => `No review has ${subject}.`);
  }
  if (barred.size > 0) {
    const isFree = (review: number): boolean => !barred.has(review);
    keep(isFree, "none-left", () => "Every review that could be picked is excluded or already pinned.");
  }
  if (minQuality > 0) {
    const isGood = (review: number): boolean => qualities[review] >= minQuality;
    keep(isGood, "below-min-quality", (failed) => {
      const best = Math.floor(100 * failed.reduce((most, review) => Math.max(most, qualities[review]), 0)) / 100;
      return `No review that could be picked has a quality of ${minQuality}; the best has ${best}. Ask for less.`;
    });
  }
  const qualified = open.length;
  if (maxWords < Infinity) {
    const fits = (review: number): boolean => words[review] <= wordsLeft;
    keep(fits, "over-budget", (failed) => {
      const shortest = failed.reduce((least, review) => Math.min(least, words[review]), Infinity);
      return `No review that could be picked fits in ${wordsLeft} words; the shortest has ${shortest}. Raise the limit.`;
    });
  }
  return { pinned, open, tooLong: qualified - open.length, refusal };
}

/** Says why a search ended with fewer than k picks. */
export function explainShortfall(table: Table, request: Request, candidates: Candidates, chosen: number[]): Shortfall {
  if (candidates.refusal) return candidates.refusal;
  const { k, maxWords } = request;
  const taken = new Set(chosen);
  const others = candidates.open.filter((review) => !taken.has(review));
  const wordsLeft = chosen.reduce((left, review) => left - table.words[review], maxWords);
  const picked = `Picked ${chosen.length} of the ${k} asked for`;
  if (candidates.tooLong > 0 || others.some((review) => table.words[review] > wordsLeft)) {
    return { code: "over-budget", message: `${picked}: no other that says something fits in ${maxWords} words.` };
  }
  if (others.length === 0) return { code: "too-few-reviews", message: `${picked}: no other review qualifies.` };
  return { code: "nothing-to-add", message: `${picked}: the others are near-duplicates or say nothing specific.` };
}
