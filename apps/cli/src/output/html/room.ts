/** What is still to be written, this product included, and the bytes of the file that remain for it. */
export interface Left {
  bytes: number;
  reviews: number;
  products: number;
}

/** Bytes of JSON that a byte of the file holds: reviews pack about four to one, and base64 adds a third. */
const packing = 3;
/** Bytes of the file that a typical page takes for its figures and picks. */
const figuresBytes = 2000;
/** However many products wait, this share of the file goes to sentences. */
const leastTextShare = 0.15;
/** Bytes of JSON: about a dozen reviews, about a thousand, and as much as unpacks in an instant. */
const least = 10_000;
const leastForFirst = 1_000_000;
const most = 6_000_000;

/**
 * The bytes of JSON that a product's reviews may fill. Room is kept for the figures of the products to come, which
 * matter more than one more sentence, and the rest is shared by number of reviews. The first few products get more,
 * because they are the ones that are read.
 */
export function roomForText(reviews: number, place: number, left: Left): number {
  const forText = Math.max(left.bytes * leastTextShare, left.bytes - left.products * figuresBytes);
  const share = (forText * packing * reviews) / left.reviews;
  return Math.min(most, Math.max(share, leastForFirst / (place + 1), least));
}
