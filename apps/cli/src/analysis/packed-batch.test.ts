import fc from "fast-check";
import { expect, test } from "vitest";
import { fromReply, toReply } from "../execution/queue/job.js";
import { pack, unpack } from "./packed-batch.js";

const names = ["lid", "constructor", "cord"];
const optional = (value) => fc.option(value, { nil: undefined });
const confidence = fc.integer({ min: 1, max: 100 }).map((percent) => percent / 100);
const mention = fc.record({
  feature: fc.constantFrom(...names),
  polarity: fc.constantFrom("positive", "negative", "neutral"),
  implicit: fc.boolean(),
  confidence,
  polarityConfidence: confidence,
  field: fc.constantFrom("text", "title"),
  start: fc.nat(),
  end: fc.nat(),
  sentenceStart: fc.nat(),
  sentenceEnd: fc.nat(),
});
const record = fc.record({
  rating: optional(fc.double({ min: 1, max: 5, noNaN: true })),
  helpful: optional(fc.nat()),
  day: optional(fc.integer()),
  words: fc.nat(),
  signals: fc.array(fc.double({ noNaN: true }), { minLength: 3, maxLength: 3 }),
  mentions: fc.array(mention),
});

test("records come back whole from packing and from the queue's JSON", () => {
  fc.assert(
    fc.property(fc.array(record), (records) => {
      const packed = pack(records, new Map(names.map((name, index) => [name, index])));
      const batch = fromReply(JSON.parse(JSON.stringify(toReply(packed))));
      expect(records.map((_, slot) => unpack(batch, slot, names))).toEqual(records);
    }),
    { seed: 1 },
  );
});
