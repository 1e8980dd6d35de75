import { expect, test } from "vitest";
import { createBatchedEncoder } from "./batches.js";

function recordingEncoder() {
  const batches = [];
  const encode = createBatchedEncoder({
    tokenize: (text) => [...text].map(Number),
    async run(batch) {
      batches.push(batch.map((tokens) => tokens.join("")));
      return batch.map((tokens) => Float32Array.from(tokens));
    },
  });
  return { batches, encode };
}

test("batches hold one length, and vectors come back in the order asked", async () => {
  const { batches, encode } = recordingEncoder();
  expect((await encode(["12", "3", "45", "12"])).map((vector) => vector.join(""))).toEqual(["12", "3", "45", "12"]);
  expect(batches).toEqual([["12", "45"], ["3"]]);
});

test("a text is encoded once, whatever a caller does to its vector", async () => {
  const { batches, encode } = recordingEncoder();
  (await encode(["12"]))[0].fill(0);
  expect(await encode(["12", "3"])).toEqual([Float32Array.of(1, 2), Float32Array.of(3)]);
  expect(batches).toEqual([["12"], ["3"]]);
});

test("many texts of one length are cut into bounded batches", async () => {
  const { batches, encode } = recordingEncoder();
  await encode(Array.from({ length: 600 }, (_, index) => `${1000 + index}`));
  expect(batches.map(({ length }) => length)).toEqual([256, 256, 88]);
});
