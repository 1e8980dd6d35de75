import type { JSX } from "preact";
import type { ShownMention } from "../../contents.js";
import { type Piece, piecesOf } from "./pieces.js";

const opinionNames = { positive: "praise", negative: "complaint", neutral: "neutral" };

function Mark({ text, mentions }: Piece): JSX.Element {
  const [[, polarity]] = mentions;
  const implied = mentions.filter(([, , implicit]) => implicit).map(([feature]) => feature);
  const title = mentions.map(
    ([feature, side, implicit]) => `${feature}: ${opinionNames[side]}${implicit ? ", implied" : ""}`,
  );
  return (
    <mark class={polarity} title={title.join("; ")} data-implies={implied.join(", ") || undefined}>
      {text}
    </mark>
  );
}

interface Props {
  text: string;
  mentions: ShownMention[];
  from?: number;
  to?: number;
}

/** Text, or a stretch of it, with its mentions highlighted. */
export function Marked({ text, mentions, from = 0, to = text.length }: Props): JSX.Element {
  const pieces = piecesOf(text, mentions, from, to);
  return (
    <>{pieces.map((piece, index) => (piece.mentions.length > 0 ? <Mark key={index} {...piece} /> : piece.text))}</>
  );
}

/** How to read the highlights. */
export function Legend(): JSX.Element {
  return (
    <span class="legend">
      <mark class="positive">praise</mark> <mark class="negative">complaint</mark> <mark class="neutral">neutral</mark>{" "}
      <mark class="neutral" data-implies="feature">
        implied
      </mark>
    </span>
  );
}
