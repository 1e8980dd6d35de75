import type { Document, Span } from "../text/document.js";
import { firstEndingAfter } from "./spans.js";

/** Turns texts into unit vectors of one length, in their order. */
export type Encoder = (texts: string[]) => Promise<Float32Array[]>;

/** A target in its document. */
export interface Place {
  document: Document;
  target: Span;
}

function textAround({ document: { text, tokens }, target }: Place, spans: Span[]): string {
  const { from, to } = spans[firstEndingAfter(spans, target.from)];
  return text.slice(tokens[from].start, tokens[to - 1].end);
}

/** A vector for each place: the mean of its clause's, which is about the target, and its sentence's, which says more. */
export async function encodeSurroundings(places: Place[], encode: Encoder): Promise<Float32Array[]> {
  if (places.length === 0) return [];
  const pairs = places.map((place) => [
    textAround(place, place.document.clauses),
    textAround(place, place.document.sentences),
  ]);
  const texts = [...new Set(pairs.flat())];
  const vectors = await encode(texts);
  const byText = new Map(texts.map((text, index) => [text, vectors[index]]));
  return pairs.map((pair) => {
    const [clause, sentence] = pair.map((text) => byText.get(text) as Float32Array);
    return clause.map((value, i) => (value + sentence[i]) / 2);
  });
}
