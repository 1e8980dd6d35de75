import fc from "fast-check";
import { expect, test } from "vitest";
import { Spool } from "./spool.js";

test("reviews come back as they went in, from memory or from disk", () => {
  const review = fc.record({ id: fc.string(), text: fc.oneof(fc.string({ unit: "binary" }), fc.constant("\ud83d")) });
  fc.assert(
    fc.property(fc.array(review, { maxLength: 1200, size: "max" }), fc.nat(200), (reviews, room) => {
      const spool = new Spool(room);
      for (const each of reviews) spool.push(each);
      expect(reviews.map((_, index) => spool.at(index))).toEqual(reviews);
      spool.close();
    }),
    { seed: 1, numRuns: 10 },
  );
});
