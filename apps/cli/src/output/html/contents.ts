import type { Polarity } from "@reviewsift/nlp-core";
import type { FeatureResult, ProductResult } from "../../result/result.js";

/** A mention, as a tuple because a report holds a great many. Offsets are into its field. */
export type ShownMention = [
  feature: string,
  polarity: Polarity,
  implicit: boolean,
  field: "text" | "title",
  start: number,
  end: number,
  sentenceStart: number,
  sentenceEnd: number,
  /** How likely it is that both feature and polarity are right, in whole tenths. */
  certainty: number,
];

/** A review whose text is in the report. */
export interface ShownReview {
  id: string;
  text: string;
  title?: string;
  rating?: number;
  date?: string;
  mentions: ShownMention[];
}

/** A feature. It has quotes only if it is among the main praise or complaints. */
export type ShownFeature = Omit<FeatureResult, "aliases" | "own">;

/** All that the report holds of one product. The app unpacks it when the product is opened. */
export interface ProductPage extends Omit<ProductResult, "features" | "selected" | "reviews"> {
  features: ShownFeature[];
  picks: (ShownReview & Pick<ProductResult["selected"][number], "adds">)[];
  /** Best first. Fewer than `reviewCount` where they are a sample. */
  reviews: ShownReview[];
}

/** A product's line in the list. */
export interface Listing {
  id: string;
  name?: string;
  reviewCount: number;
  rating?: number;
  praise?: string;
  complaint?: string;
}

/** What the app unpacks first. */
export interface Contents {
  /** The names of the files analysed, without their folders. */
  files: string[];
  rows: number;
  reviews: number;
  /** The columns that the text was read from. */
  textColumns: string[];
  productCount: number;
  /** Most reviewed first. Fewer than `productCount` in a very large catalogue. */
  products: Listing[];
  /** How many of the first products have a page. */
  pageCount: number;
}

/** The id of the element that holds a packed part: the contents, or the page of the product at a place in the list. */
export function partId(part: "contents" | number): string {
  return `part-${part}`;
}
