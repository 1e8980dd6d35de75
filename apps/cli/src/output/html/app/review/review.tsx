import type { ComponentChildren, JSX } from "preact";
import { useState } from "preact/hooks";
import type { ShownMention, ShownReview } from "../../contents.js";
import { Stars } from "../charts/stars.js";
import { day } from "../format.js";
import { Marked } from "./marked.js";

/** Characters beyond which a review is folded: more than the styles' eight lines hold at any width. */
const foldedLength = 800;

interface Props {
  review: ShownReview;
  /** Shows just the sentences of these mentions, until the reader asks for the whole. */
  only?: ShownMention[];
  children?: ComponentChildren;
}

/** A review, with its mentions highlighted. */
export function ReviewView({ review, only, children }: Props): JSX.Element {
  const [whole, setWhole] = useState(false);
  const marked = (!whole && only) || review.mentions;
  const [inTitle, inText] = ["title", "text"].map((name) => marked.filter(([, , , field]) => field === name));
  const stretches = only && !whole ? [...new Map(inText.map(([, , , , , , from, to]) => [from, to]))] : [[0, Infinity]];
  const isLong = !only && review.text.length > foldedLength;
  const hasMore = isLong || stretches.reduce((sum, [from, to]) => sum + to - from + 1, 0) < review.text.length;

  return (
    <article class="review">
      <header>
        {review.rating !== undefined && <Stars rating={review.rating} />}
        {review.title && (
          <h3>
            <Marked text={review.title} mentions={inTitle} />
          </h3>
        )}
      </header>
      {stretches.map(([from, to]) => (
        <p key={from} class={isLong && !whole ? "text folded" : "text"}>
          <Marked text={review.text} mentions={inText} from={from} to={to} />
        </p>
      ))}
      <p class="note">
        {review.date && `${day(review.date)} · `}Review <bdi>{review.id}</bdi>
        {(hasMore || whole) && (
          <button type="button" class="more" aria-expanded={whole} onClick={() => setWhole(!whole)}>
            {whole ? "Show less" : "Whole review"}
          </button>
        )}
      </p>
      {children}
    </article>
  );
}
