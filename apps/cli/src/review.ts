/** A stretch of a review's text that came from a pros or a cons column. */
export interface Section {
  start: number;
  end: number;
  polarity: "positive" | "negative";
}

/** One consumer review, as `readReviews` gives it and `analyze` takes it. */
export interface Review {
  id: string;
  /** Plain text. It may be empty where there is a title. */
  text: string;
  title?: string;
  /** The id of the product reviewed. Reviews that name none count as one product. */
  product?: string;
  /** The product's name, where `product` is only a code. */
  productName?: string;
  /** The kind of product. Each category gets a domain of its own. */
  category?: string;
  /** Stars out of five, whatever scale the source used. */
  rating?: number;
  /** How many readers voted the review helpful. */
  helpful?: number;
  /** The day it was written, as YYYY-MM-DD. */
  date?: string;
  sections?: Section[];
}
