import { existsSync, readFileSync } from "node:fs";
import { beforeAll, expect, test } from "vitest";
import { run, scratchFolder } from "../cli.fixture.js";
import { labelledCsv } from "./labelled.fixture.js";

const path = scratchFolder();
const [labelled, model] = [path("labelled.csv", labelledCsv), path("model.json")];
const reviews = path("reviews.csv", "id,text\nR1,The parcel was late. It was expensive too.\nR2,My mother has one.\n");
const found = ({ stdout }) =>
  stdout
    .trim()
    .split("\n")
    .map((line) => JSON.parse(line))
    .map(({ id, text, categories }) => [id, text, ...categories.map(({ name }) => name)]);
let training;

beforeAll(async () => {
  training = await run("train", labelled, "-o", model);
});

test("train says what it learned from, on standard error", () => {
  expect(training).toMatchObject({ code: 0, stdout: "" });
  expect(training.stderr).toContain("12 sentences: delivery (6), price (6)");
});

test("labels that differ only in case are one category", async () => {
  const more = path("more.csv", "text,categories\nSo dear.,Price\nA rip-off.,PRICE|price\n");
  const { stderr } = await run("train", labelled, more, "-o", path("cased.json"));
  expect(stderr).toContain("14 sentences: price (8), delivery (6).");
});

test("detect prints a line for each sentence, under its row's id", async () => {
  expect(found(await run("detect", reviews, "--model", model, "--json"))).toEqual([
    ["R1", "The parcel was late.", "delivery"],
    ["R1", "It was expensive too.", "price"],
    ["R2", "My mother has one."],
  ]);
});

test("the terminal view shows the evidence and a summary, and lets no escape through", async () => {
  const { stdout } = await run(
    "detect",
    path("odd.jsonl", JSON.stringify({ id: "\u001b[2J", text: "Far too \u009b2J expensive." })),
    "--model",
    model,
  );
  expect(stdout).toMatch(/→ price [01]\.\d\d \(expensive/);
  expect(stdout).toMatch(/price +1 +100\.0%\ndelivery +0 +0\.0%/);
  expect(stdout.replaceAll("\n", "")).not.toMatch(/\p{Cc}/u);
});

test("names need no model, and take seed words", async () => {
  const result = await run("detect", reviews, "--categories", "price,zorb=mother/uncle", "--json");
  expect(found(result).map((line) => line.slice(2))).toEqual([[], ["price"], ["zorb"]]);
});

test("evaluate measures by folds, on a test file, or a saved model", async () => {
  const tests = path("tests.csv", "text,categories\nFar too expensive.,PRICE\nThe parcel arrived late.,price\n");
  const [folds, held, saved] = await Promise.all([
    run("evaluate", labelled, "--folds", "3", "--method", "single"),
    run("evaluate", labelled, "--test", tests, "--json"),
    run("evaluate", tests, "--model", model, "--json"),
  ]);
  expect(folds.stdout).toMatch(
    /^The single method, in 3 folds of 12 sentences\n\ncategory +precision +recall +F1 +labels\ndelivery .* 6\n/,
  );
  expect(JSON.parse(held.stdout).overall).toEqual({ precision: 0.5, recall: 0.5, f1: 0.5, support: 2 });
  expect(saved.stdout).toBe(held.stdout);
});

test.each([
  [1, "no sentence has a category", ["train", labelled, reviews, "-o", path("never.json")]],
  [2, "Will not write over", ["train", labelled, "-o", labelled]],
  [2, "uses no encoder", ["train", labelled, "--method", "paper", "--encoder", "-o", path("never.json")]],
  [2, "Say what to detect", ["detect", reviews]],
  [2, "named twice", ["detect", reviews, "--categories", "fit,Fit"]],
  [2, "trained without an encoder", ["detect", reviews, "--model", model, "--encoder"]],
  [1, "no such file. Make one with", ["detect", reviews, "--model", path("absent.json")]],
  [1, "cut short", ["detect", reviews, "--model", path("cut.json", '{"formatVersion": 1, "me')]],
  [1, "Upgrade reviewsift", ["detect", reviews, "--model", path("newer.json", '{"formatVersion": 2}')]],
  [1, "Cannot make 50 folds", ["evaluate", labelled, "--folds", "50"]],
])("exits with %d and says: %s", async (code, message, args) => {
  expect(await run(...args)).toEqual({ code, stdout: "", stderr: expect.stringContaining(message) });
  expect(existsSync(path("never.json"))).toBe(false);
  expect(readFileSync(labelled, "utf8")).toBe(labelledCsv);
});
