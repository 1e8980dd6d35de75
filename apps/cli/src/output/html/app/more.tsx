import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { figure } from "../../figures.js";

/** The first of a long list, and a button for more while there are any. */
export function useFirst<Item>(items: Item[], first: number, step = first): [shown: Item[], more: JSX.Element | null] {
  const [count, setCount] = useState(first);
  const rest = items.length - count;
  // A button takes as much room as one more item.
  if (rest <= 1) return [items, null];
  return [
    items.slice(0, count),
    <button key="more" type="button" class="more" onClick={() => setCount(count + step)}>
      {rest <= step + 1 ? `Show ${figure(rest)} more` : `Show more (${figure(rest)} left)`}
    </button>,
  ];
}
