import { expect, test } from "vitest";
import { learnTree } from "./learn.js";

const table = (rows) => async () => new Map(Object.entries(rows).map(([word, row]) => [word, Float32Array.from(row)]));

test("each feature goes under the more mentioned one with the greatest topic plus context relation", async () => {
  const features = Object.entries({ plug: 1, phone: 9, screen: 3, battery: 5 }).map(([name, count]) => ({
    name,
    count,
  }));
  // By context alone the plug is nearest the screen (0.8 against 0.6), but it shares a topic with the battery.
  const vectorEngine = table({ phone: [1, 0, 0], battery: [0, 1, 0], screen: [1, 0, 3], plug: [0.25, 0.6, 0.76] });
  const topicEngine = table({ phone: [0.1, 0.5], battery: [0.5, 0], screen: [0, 0.5], plug: [0.4, 0] });
  const learn = (options) => learnTree({ features, documents: [] }, { method: "paper", ...options });
  expect(await learn({ vectorEngine, topicEngine })).toEqual([
    { name: "phone", parent: null },
    { name: "battery", parent: "phone" },
    { name: "screen", parent: "phone" },
    { name: "plug", parent: "battery" },
  ]);
  expect(await learn({ vectorEngine, topicEngine, topicThreshold: 0.45 })).toContainEqual({
    name: "plug",
    parent: "screen",
  });
});
