import { printable } from "../printable.js";

/** No word is as long as a line. Wrapping one takes time in the square of its length. */
const overlongWord = /(\S{100})\S+/gu;

/** Text from a file as the terminal shows it: printable, and cut at `most` characters. The default suits a name. */
export function excerpt(text: string, most = 300): string {
  const kept = text.length > most ? `${text.slice(0, most).replace(/\p{Surrogate}$/u, "")}…` : text;
  return printable(kept).replace(overlongWord, "$1…");
}
