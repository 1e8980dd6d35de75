import type { JSX } from "preact";

/** A rating, as five stars filled that far. */
export function Stars({ rating }: { rating: number }): JSX.Element {
  return (
    <span class="stars" role="img" aria-label={`${Number(rating.toFixed(1))} out of 5 stars`}>
      <span style={{ width: `${rating * 20}%` }}>★★★★★</span>★★★★★
    </span>
  );
}
