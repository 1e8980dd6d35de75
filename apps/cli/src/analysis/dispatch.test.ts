import { setTimeout as sleep } from "node:timers/promises";
import fc from "fast-check";
import { expect, test } from "vitest";
import { schedule } from "./batches.js";
import { Catalogue } from "./catalogue.js";
import { Dispatcher } from "./dispatch.js";

function catalogueOf(owners) {
  const catalogue = new Catalogue();
  for (const owner of owners) catalogue.add({ id: "", text: "", product: `${owner}` });
  return catalogue;
}

test("a product is complete once the batches that it needs are, and no review is extracted twice", async () => {
  const run = async (owners, capacity, exclusive) => {
    const catalogue = catalogueOf(owners);
    const products = catalogue.products();
    const { batches, needs } = schedule(
      products,
      owners.map(() => 20_000),
      () => true,
    );
    const crew = { hands: 1, capacity, exclusive, extract: (_, reviews) => sleep(reviews.length % 3) };
    const done = [];
    const dispatcher = new Dispatcher(catalogue, crew, (positions) => done.push(...positions));
    for (const positions of batches) dispatcher.add([positions])({}, async () => {});
    for (const [index, { positions }] of products.entries()) {
      await dispatcher.complete(needs[index], async () => {});
      expect(done).toEqual(expect.arrayContaining(positions));
    }
    expect(done).toHaveLength(owners.length);
  };
  const owners = fc.array(fc.nat(6), { maxLength: 60, size: "max" });
  await fc.assert(fc.asyncProperty(owners, fc.integer({ min: 1, max: 4 }), fc.boolean(), run), {
    seed: 1,
    numRuns: 40,
  });
});

test("a failure anywhere stops the rest and reaches the caller", async () => {
  let calls = 0;
  const crew = { capacity: 2, exclusive: true, extract: () => Promise.reject(new Error(`failure ${++calls}`)) };
  const work = [0, 1, 2, 3].map((position) => [position]);
  const dispatcher = new Dispatcher(catalogueOf([0, 0, 0, 0]), crew, () => {});
  dispatcher.add(work);
  await expect(dispatcher.complete(4, async () => {})).rejects.toThrow("failure 1");
  expect(calls).toBe(2);
});

test("the crew gets batches before their plan is known, and leaves this thread its share", async () => {
  const sent = [];
  const crew = { hands: 1, capacity: 16, exclusive: false, extract: (plan) => sent[sent.push(plan) - 1] };
  const dispatcher = new Dispatcher(catalogueOf([0, 0, 0, 0, 0, 0]), crew, () => {});
  const supply = dispatcher.add([[0], [1], [2], [3], [4], [5]]);
  expect(sent).toHaveLength(3);
  expect(dispatcher.progress).toBe(0);
  supply("the plan", async () => {});
  await dispatcher.complete(6, async () => {});
  expect(await sent[0]).toBe("the plan");
  expect(dispatcher.progress).toBe(1);
});
