import { type Cue, createCueFinder, createDetector, type Detector } from "@reviewsift/implicit-features";
import { createFeatureFinder, type Feature, type Target } from "@reviewsift/nlp-core";
import type { LearnOptions } from "./options.js";
import type { MarkedPassage, Passage } from "./passage.js";

/** Adds each category that the detector finds in a sentence which does not already mention it, at its best evidence. */
async function addDetected(passages: MarkedPassage[], detect: Detector): Promise<void> {
  const sentences = passages.flatMap((passage) => {
    const { text, tokens, sentences: spans } = passage.document;
    return spans.map((span) => {
      const { start } = tokens[span.from];
      return { passage, span, start, text: text.slice(start, tokens[span.to - 1].end) };
    });
  });
  const detections = await detect(sentences.map(({ text }) => text));
  for (const [index, { passage, span, start }] of sentences.entries()) {
    for (const { name, score, evidence } of detections[index]) {
      const known = passage.targets.some(
        ({ feature, from }) => feature === name && from >= span.from && from < span.to,
      );
      if (known) continue;
      let { from, to } = span;
      if (evidence.length > 0) {
        const { tokens } = passage.document;
        while (from < to - 1 && tokens[from].end <= start + evidence[0].start) from++;
        while (to > from + 1 && tokens[to - 1].start >= start + evidence[0].end) to--;
      }
      passage.targets.push({ feature: name, from, to, confidence: score, implicit: true });
    }
  }
}

/** A function that finds where passages name or imply the features. Learning and extraction share it. */
export function createMarker(
  features: Feature[],
  cues: Cue[],
  { model, encoder }: Pick<LearnOptions, "model" | "encoder">,
): (passages: Passage[]) => Promise<MarkedPassage[]> {
  const findNamed = createFeatureFinder(features);
  const findImplied = createCueFinder(cues, features);
  const detect = model && createDetector(model, { encoder: encoder?.encode });
  return async (passages) => {
    const marked = passages.map(({ review, field, document }): MarkedPassage => {
      const named = findNamed(document);
      const targets: Target[] = [...named, ...findImplied(document, named)];
      return { review, field, document, targets };
    });
    if (detect) await addDetected(marked, detect);
    for (const { targets } of marked) targets.sort((a, b) => a.from - b.from);
    return marked;
  };
}
