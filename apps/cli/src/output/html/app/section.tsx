import type { ComponentChildren, JSX } from "preact";

interface Props {
  title: string;
  /** How to read it. */
  note?: ComponentChildren;
  /** A class for its colour or layout. */
  kind?: string;
  /** A control beside the title. */
  action?: ComponentChildren;
  children: ComponentChildren;
}

/** A titled card. */
export function Section({ title, note, kind = "", action, children }: Props): JSX.Element {
  return (
    <section class={`card ${kind}`} aria-label={title}>
      <header>
        <h2>{title}</h2>
        {action}
        {note && <p class="note">{note}</p>}
      </header>
      {children}
    </section>
  );
}
