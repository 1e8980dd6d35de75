import { createDetector, type Detector, type Encoder, type Model } from "@reviewsift/implicit-features";
import type { MarkedPassage } from "./passage.js";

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

/** A function that adds a model's categories to the targets of passages. */
export function createCategoryMarker(model: Model, encoder?: Encoder): (passages: MarkedPassage[]) => Promise<void> {
  const detect = createDetector(model, { encoder });
  return (passages) => addDetected(passages, detect);
}
