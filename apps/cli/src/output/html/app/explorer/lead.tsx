import { type ComponentChildren, createContext, type JSX } from "preact";
import { useContext } from "preact/hooks";
import type { ProductPage } from "../../contents.js";
import type { Filter } from "./filter.js";

/** Some of a product's reviews, to be read. */
export interface Exploration {
  page: ProductPage;
  filter: Filter;
}

/** Opens the explorer. */
export const Explore = createContext<(exploration: Exploration) => void>(() => {});

interface Props extends Exploration {
  class?: string;
  /** What it says to a screen reader, where its content is only a number. */
  label?: string;
  children: ComponentChildren;
}

/** A name or a number that leads to the sentences behind it. */
export function Lead({ page, filter, class: kind = "", label, children }: Props): JSX.Element {
  const explore = useContext(Explore);
  return (
    <button type="button" class={`lead ${kind}`} aria-label={label} onClick={() => explore({ page, filter })}>
      {children}
    </button>
  );
}
