import type { JSX } from "preact";
import { useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import { counted, figure } from "../../../figures.js";
import { productName } from "../format.js";
import { useFirst } from "../more.js";
import { ReviewView } from "../review/review.js";
import { findMatches, type Match } from "./filter.js";
import { Filters } from "./filters.js";
import type { Exploration } from "./lead.js";

const matchesAtOnce = 40;

function Matches({ matches }: { matches: Match[] }): JSX.Element {
  const [shown, more] = useFirst(matches, matchesAtOnce);
  return (
    <div class="matches">
      {shown.map(({ review, mentions }) => (
        <ReviewView key={review} review={review} only={mentions} />
      ))}
      {more}
    </div>
  );
}

/** The sentences behind a name or a number, in a panel over the page. */
export function Explorer({ page, filter: first, onClose }: Exploration & { onClose(): void }): JSX.Element {
  const [filter, setFilter] = useState(first);
  const dialog = useRef<HTMLDialogElement>(null);
  useLayoutEffect(() => dialog.current?.showModal(), []);
  const matches = useMemo(() => findMatches(page, filter), [page, filter]);
  const isSample = page.reviews.length < page.reviewCount;

  return (
    <dialog ref={dialog} aria-labelledby="explorer-title" closedby="any" onClose={onClose}>
      <header>
        <h2 id="explorer-title" class="name">
          {filter.feature ?? "Reviews"}
        </h2>
        <button type="button" class="button" onClick={() => dialog.current?.close()}>
          Close
        </button>
        <p class="note subject">
          <bdi>{productName(page)}</bdi>
        </p>
      </header>
      <Filters page={page} filter={filter} onChange={(change) => setFilter({ ...filter, ...change })} />
      <p role="status">
        <strong>{counted(matches.length, "review")}</strong>
        {isSample &&
          ` in a sample of ${figure(page.reviews.length)}. The report's figures count all ${figure(page.reviewCount)}.`}
      </p>
      <Matches key={JSON.stringify(filter)} matches={matches} />
    </dialog>
  );
}
