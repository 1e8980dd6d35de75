import { createFeatureFinder, type Feature, tag } from "@reviewsift/nlp-core";
import { areNearDuplicates, type Fingerprint } from "@reviewsift/quality";
import { type Review, type ReviewList, type Selection, SelectionError, selectReviews } from "@reviewsift/selection";
import { createTreeSimilarity, type TreeNode } from "@reviewsift/taxonomy";
import { UsageError } from "../errors.js";
import type { Coverage, Pick } from "../result/picks.js";
import { certaintyOf } from "./certainty.js";
import type { PickOptions } from "./pick-options.js";
import type { ProductReviews } from "./record.js";
import { readSignals } from "./signals.js";

type Note = Coverage["notes"][number];

/** The name of the feature that a user means by a focus, which may be an alias, a plural or in capitals. */
export function resolveFocus(focus: string | undefined, features: Feature[]): string | undefined {
  if (focus === undefined || features.some(({ name }) => name === focus)) return focus;
  const document = tag(`the ${focus}`);
  const matches = createFeatureFinder(features)(document);
  return matches.find(({ from, to }) => from === 1 && to === document.tokens.length)?.feature ?? focus;
}

function candidatesOf(reviews: ProductReviews, qualities: Float64Array, ids: Map<number, string>): ReviewList {
  function at(index: number): Review {
    const record = reviews.record(index);
    const mentions = record.mentions.map((mention) => {
      return { feature: mention.feature, polarity: mention.polarity, confidence: certaintyOf(mention, record.rating) };
    });
    return { id: ids.get(index), quality: qualities[index], words: record.words, mentions };
  }
  return { length: reviews.length, at };
}

/** The positions of the reviews with these ids. Ids are kept with the text, so none is fetched unless one is wanted. */
function locate(reviews: ProductReviews, wanted: Set<string>): Map<number, string> {
  const ids = new Map<number, string>();
  for (let index = 0; wanted.size > 0 && index < reviews.length; index++) {
    const { id } = reviews.review(index);
    if (wanted.has(id)) ids.set(index, id);
  }
  return ids;
}

/** Tells near-duplicates by their fingerprints, keeping those of the reviews that the search keeps coming back to. */
function duplicateTest(reviews: ProductReviews): (a: number, b: number) => boolean {
  const MOST_KEPT = 10_000;
  const kept = new Map<number, Fingerprint>();
  function fingerprintAt(index: number): Fingerprint {
    const known = kept.get(index);
    if (known) return known;
    if (kept.size === MOST_KEPT) kept.clear();
    const { fingerprint } = readSignals(reviews.record(index).signals).text;
    kept.set(index, fingerprint);
    return fingerprint;
  }
  return (a, b) => areNearDuplicates(fingerprintAt(a), fingerprintAt(b));
}

/** Picks a product's reviews, and says how much of all its opinions they cover. */
export function pickReviews(
  reviews: ProductReviews,
  qualities: Float64Array,
  tree: TreeNode[],
  options: PickOptions,
): { selected: Pick[]; coverage: Coverage } {
  const { pin = [], exclude = [], strategy = options.paper ? "sadrs" : "balanced" } = options;
  const notes: Note[] = [];
  const ids = locate(reviews, new Set([...pin, ...exclude]));
  const present = new Set(ids.values());

  // Among many products, most lack any given id.
  for (const id of options.strict ? exclude.filter((each) => !present.has(each)) : []) {
    notes.push({ code: "unknown-review", message: `This product has no review "${id}" to exclude.` });
  }

  let selection: Selection = { picks: [], coverage: { share: 0, complaints: 0, missing: [] } };
  try {
    selection = selectReviews(candidatesOf(reviews, qualities, ids), {
      ...options,
      strategy,
      tree,
      pin: pin.filter((id) => present.has(id)),
      similarity: strategy === "sadrs" ? createTreeSimilarity(tree, { method: "paper" }) : undefined,
      isDuplicate: duplicateTest(reviews),
    });
  } catch (error) {
    if (!(error instanceof SelectionError)) throw error;
    if (options.strict) throw new UsageError(error.code, error.message);
    notes.push({ code: error.code, message: error.message });
  }
  if (selection.shortfall) notes.push(selection.shortfall);

  const selected = selection.picks.map(({ index, adds }): Pick => {
    const { id, title, text, rating } = reviews.review(index);
    return { id, index, title, text, rating, quality: qualities[index], pinned: pin.includes(id) || undefined, adds };
  });
  return { selected, coverage: { ...selection.coverage, notes } };
}
