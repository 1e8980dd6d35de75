import { SelectionError } from "../request/error.js";
import type { Request } from "../request/options.js";
import type { Review, ReviewList } from "../review.js";
import { Features } from "./features.js";
import { Rows } from "./rows.js";

/** The reviews as numbers, holding only the opinions that the request is about. */
export interface Table {
  features: Features;
  rows: Rows;
  qualities: Float64Array;
  words: Float64Array;
  /** The share of each review's opinions that the request is about. */
  relevance: Float32Array;
  /** Where each id that is pinned or excluded was found. */
  positions: Map<string, number[]>;
}

/** Few products average more opinions a review, so the rows seldom have to grow. */
const USUAL_OPINIONS = 6;

function invalid(position: number, fault: string): SelectionError {
  return new SelectionError("invalid-review", `The review at position ${position} ${fault}.`);
}

/** Enters a review's opinions as the next row, and returns the share of them that the request is about. */
function addRow({ features, rows }: Table, position: number, { mentions }: Review, { focus, only }: Request): number {
  const unwanted = only && (only === "praise" ? "negative" : "positive");
  let held = 0;
  let wanted = 0;
  for (const { feature, polarity, confidence = 1 } of mentions) {
    const number = features.numberOf(feature);
    if (!(confidence >= 0 && confidence <= 1)) throw invalid(position, "needs confidences from 0 to 1");
    if (polarity !== "positive" && polarity !== "negative") {
      if (polarity === "neutral") continue;
      throw invalid(position, "needs polarities that are positive, negative or neutral");
    }
    held += confidence;
    if (confidence === 0 || polarity === unwanted) continue;
    if (focus !== undefined && !features.isUnder(number, focus)) continue;
    wanted += confidence;
    rows.add(2 * number + (polarity === "negative" ? 1 : 0), confidence);
  }
  rows.endRow();
  return held > 0 ? wanted / held : 1;
}

/** Checks and packs the reviews in one pass, keeping no reference to any. */
export function tabulate(reviews: ReviewList, request: Request): Table {
  if (typeof reviews?.at !== "function") throw new SelectionError("invalid-review", "Pass the reviews as an array.");
  const { length } = reviews;
  const table: Table = {
    features: new Features(request.tree),
    rows: new Rows(length, USUAL_OPINIONS * length),
    qualities: new Float64Array(length),
    words: new Float64Array(length),
    relevance: new Float32Array(length),
    positions: new Map([...request.pin, ...request.exclude].map((id) => [id, []])),
  };
  const defaultWords = request.maxWords === Infinity ? 0 : Number.NaN;
  for (let position = 0; position < length; position++) {
    const review = reviews.at(position);
    if (!Array.isArray(review?.mentions)) throw invalid(position, "needs a list of mentions");
    const { id, quality = 1, words = defaultWords } = review;
    if (!(quality >= 0 && quality <= 1)) throw invalid(position, "needs a quality from 0 to 1");
    if (!(Number.isFinite(words) && words >= 0)) throw invalid(position, "needs its number of words");
    if (id !== undefined && table.positions.size > 0) table.positions.get(id)?.push(position);
    table.qualities[position] = quality;
    table.words[position] = words;
    table.relevance[position] = addRow(table, position, review, request);
  }
  return table;
}
