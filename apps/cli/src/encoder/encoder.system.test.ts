import { cpSync, mkdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { env } from "@huggingface/transformers";
import { afterEach, beforeAll, describe, expect, test, vi } from "vitest";
import { run, scratchFolder } from "../cli.fixture.js";
import { labelledCsv } from "../commands/labelled.fixture.js";
import { defaultEncoder } from "./default.js";
import { loadEncoder } from "./load.js";

const path = scratchFolder();
const cosine = (a, b) => a.reduce((sum, value, at) => sum + value * b[at], 0);
const texts = ["It cost me a fortune.", "Far too expensive.", "The lid is blue.", "", "word ".repeat(5000)];
let encode;

beforeAll(async () => {
  ({ encode } = await loadEncoder(true));
  cpSync(join(env.cacheDir, defaultEncoder), path("copy"), { recursive: true });
});
afterEach(() => vi.restoreAllMocks());

test("gives unit vectors that are close where the meaning is", async () => {
  const vectors = await encode(texts);
  for (const vector of vectors) expect(Math.hypot(...vector)).toBeCloseTo(1, 5);
  expect(cosine(vectors[0], vectors[1])).toBeGreaterThan(cosine(vectors[0], vectors[2]) + 0.2);
});

test("gives the same bits from a folder, on one thread, a text at a time", async () => {
  const batch = ["The lid is red.", "The cup is big.", "The pot is hot.", ...texts];
  const single = await loadEncoder(path("copy"), { threads: 1 });
  for (const [at, vector] of (await encode(batch)).entries())
    expect(await single.encode([batch[at]])).toEqual([vector]);
});

describe("with a stand-in for the hub", () => {
  const offline = () => vi.spyOn(env, "fetch").mockRejectedValue(new TypeError("fetch failed"));

  test("a model that was downloaded needs no network", async () => {
    const fetch = offline();
    expect((await loadEncoder(true)).name).toBe(defaultEncoder);
    expect(fetch).not.toHaveBeenCalled();
  });

  test("no network gets the command that fetches the model elsewhere", async () => {
    offline();
    await expect(loadEncoder("some/model", { cacheFolder: path("cache") })).rejects.toMatchObject({
      code: "encoder-offline",
      message: expect.stringContaining("hf download some/model"),
    });
  });

  test("an unknown model gets the default's name", async () => {
    vi.spyOn(env, "fetch").mockImplementation(async () => new Response("", { status: 404 }));
    await expect(loadEncoder("no/model", { cacheFolder: path("cache") })).rejects.toMatchObject({
      code: "unknown-encoder",
      message: expect.stringContaining(`--encoder ${defaultEncoder}`),
    });
  });
});

test("damaged weights are reported", async () => {
  mkdirSync(path("damaged/onnx"), { recursive: true });
  cpSync(path("copy"), path("damaged"), { recursive: true, filter: (file) => !file.endsWith(".onnx") });
  path("damaged/onnx/model.onnx", "cut short");
  await expect(loadEncoder(path("damaged"))).rejects.toMatchObject({ code: "encoder-damaged" });
});

describe("train and detect", () => {
  const detect = async (text, ...flags) => {
    const { stdout, stderr } = await run("detect", path("new.csv", `text\n${text}\n`), "--json", ...flags);
    return stdout ? JSON.parse(stdout).categories.map(({ name }) => name) : stderr;
  };
  beforeAll(() => run("train", path("labelled.csv", labelledCsv), "--encoder", "-o", path("model.json")));

  test("a model brings its encoder, which may have moved", async () => {
    expect(await detect("It cost me a fortune.", "--model", path("model.json"))).toEqual(["price"]);
    expect(await detect("It cost me a fortune.", "--model", path("model.json"), "--encoder", path("copy"))).toEqual([
      "price",
    ]);
  });

  test("another encoder is refused, with the flag that names the right one", async () => {
    const model = JSON.parse(readFileSync(path("model.json"), "utf8"));
    const other = { ...model, encoder: "other/model", encoderProbe: model.encoderProbe.toReversed() };
    const flags = ["--model", path("other.json", JSON.stringify(other)), "--encoder", defaultEncoder];
    expect(await detect("It cost me a fortune.", ...flags)).toContain("--encoder other/model");
  });

  test("text in another language goes through", async () => {
    const rows = [
      "Das Essen war lecker,essen",
      "Die Suppe schmeckt lecker,essen",
      "Der Kellner war unhöflich,personal",
      "Ein sehr netter Kellner,personal",
    ];
    await run("train", path("de.csv", `text,categories\n${rows.join("\n")}\n`), "--encoder", "-o", path("de.json"));
    expect(await detect("Unser Kellner kam nie wieder.", "--model", path("de.json"))).toEqual(["personal"]);
  });
});
