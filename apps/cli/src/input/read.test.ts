import { Command } from "commander";
import fc from "fast-check";
import Papa from "papaparse";
import { describe, expect, it } from "vitest";
import { columnOption } from "./column-flag.js";
import { lines, read, save, textsIn } from "./read.fixture.js";
import { readReviews, readSentences } from "./read.js";

const long = "The kettle boils a full litre in three minutes, and the handle stays cool the whole time.";

describe("every row", () => {
  it("is used or skipped under a reason", async () => {
    const { reviews, input } = await read(`review_id,product,title,text
a,K2,,Great!
b,K2,,Great!
a,K2,,Great! (edited)
c,K2,,"${long}"
d,K2,,"${long}"
e,K3,,"${long}"
review_id,product,title,text
f,K2,Five Stars,
g,K2,Leaks badly,
h,K2,,Es muy bueno y la calidad es excelente
Total,,,9 reviews
`);
    expect(reviews.map(({ id }) => id)).toEqual(["a", "b", "c", "e", "g"]);
    expect(input).toMatchObject({ rows: 11, reviews: 5 });
    expect(input.skipped).toEqual({ empty: 1, duplicate: 2, language: 1, totals: 1, header: 1 });
  });

  it("that says Average is a review, unless it averages the others", async () => {
    expect(await textsIn("text,rating\nAverage,3\nTotal junk,1\nAverage,2.33\n")).toEqual(["Average", "Total junk"]);
  });

  it("being unusable is an error that gives the reasons", async () => {
    await expect(read("text\nОчень хороший чайник\n")).rejects.toThrow("1 not in English");
  });
});

describe("language", () => {
  it.each([
    "Ok",
    "Superb",
    "Sturdy, sleek design",
    "👍❤️",
    "Try the pollo con arroz y frijoles.",
    "Crème brûlée was divine",
    "Pad se ew is a must",
  ])("of %s is English", async (text) => expect(await textsIn(text, "a.txt")).toEqual([text]));

  it.each([
    "Très bien",
    "Der Wasserkocher ist leider sehr laut",
    "Vattenkokaren läcker efter två veckors användning hemma",
    "Yah product bahut achcha hai",
    "Good app pero hindi ko na mabuksan ang account",
    "とても良い",
  ])("of %s is not", async (text) => {
    expect((await read(`Good lid\n${text}\n`, "a.txt")).input.skipped).toEqual({ language: 1 });
  });
});

describe("several files", () => {
  it("number their rows by file, and report their columns where those differ", async () => {
    const files = [save("x.csv", "text,stars\nGood,5\n"), save("y.jsonl", '{"body":"Bad","score":8}\n')];
    const { reviews, input } = await readReviews(files);
    expect(reviews).toEqual([
      { id: "x.csv:1", text: "Good", rating: 5 },
      { id: "y.jsonl:1", text: "Bad", rating: 4 },
    ]);
    expect(input.files?.map(({ columns, ratingScale }) => [columns.rating, ratingScale])).toEqual([
      ["stars", 5],
      ["score", 10],
    ]);
  });

  it("that each count from 1 lose no review, and those that overlap repeat none", async () => {
    const files = [save("x.csv", "id,text\n1,Good\n2,Fine\n"), save("y.csv", "id,text\n1,Bad\n2,Fine\n")];
    expect((await readReviews(files)).reviews.map(({ id }) => id)).toEqual(["1", "2", "1@y.csv:1"]);
  });
});

describe("a long read", () => {
  const file = () => save("long.csv", `text\n${lines(30_000, (row) => `${long} ${row}`)}`);

  it("reports progress that rises to 1", async () => {
    const fractions: number[] = [];
    await readReviews(file(), { onProgress: (fraction) => fractions.push(fraction) });
    expect(fractions.length).toBeGreaterThan(2);
    expect(fractions).toEqual(fractions.toSorted((a, b) => a - b));
    expect(fractions.at(-1)).toBe(1);
  });

  it("stops with the signal's reason", async () => {
    const controller = new AbortController();
    const onProgress = (fraction: number) => fraction > 0.5 && controller.abort(new Error("enough"));
    await expect(readReviews(file(), { signal: controller.signal, onProgress })).rejects.toThrow(/^enough$/);
  });
});

describe("sentences", () => {
  const xml = `<Reviews><Review rid="7"><sentences>
    <sentence id="7:0"><text>Fish &amp; chips.</text><Opinions><Opinion category="FOOD"/><Opinion category="FOOD"/></Opinions></sentence>
    <sentence id="7:1"><text>We left.</text></sentence></sentences></Review></Reviews>`;

  it("come from SemEval XML, which also gives whole reviews", async () => {
    expect(await readSentences(save("a.xml", xml))).toEqual([
      { id: "7:0", text: "Fish & chips.", categories: ["FOOD"] },
      { id: "7:1", text: "We left.", categories: [] },
    ]);
    expect((await read(xml, "a.xml")).reviews).toEqual([{ id: "7", text: "Fish & chips.\nWe left." }]);
  });

  it("come from any table, in any language and with repeats", async () => {
    const csv = `text,categories\nMuy bueno,"['food', 'price']"\nMuy bueno,food|service\n`;
    const labels = (await readSentences(save("a.csv", csv))).map(({ categories }) => categories);
    expect(labels).toEqual([
      ["food", "price"],
      ["food", "service"],
    ]);
  });
});

it("--column collects roles, and refuses an unknown one", () => {
  const parse = (...values: string[]) =>
    new Command()
      .exitOverride()
      .configureOutput({ writeErr: () => {} })
      .addOption(columnOption())
      .parse(
        values.flatMap((value) => ["--column", value]),
        { from: "user" },
      )
      .opts().column;
  expect(parse("text=a", "text=b=c", "date=")).toEqual({ text: ["a", "b=c"], date: "" });
  expect(() => parse("stars=a")).toThrow("ROLE is one of");
});

describe("for any", () => {
  const settings = { seed: 1, numRuns: 60 };
  const piece = fc.constantFrom("the lid", "is good", ", ", ",", ";", '"', "|", "\nand it ", " 12 ", " <3 ", "'", "\\");
  const text = fc
    .array(piece, { maxLength: 8 })
    .map((pieces) => `It is ${pieces.join("")} very good`.replace(/ +/g, " ").replace(/ \n/g, "\n"));
  const reviews = fc
    .array(fc.record({ text, rating: fc.integer({ min: 1, max: 5 }) }, { noNullPrototype: true }), {
      minLength: 1,
      maxLength: 8,
    })
    .map((list) => list.map((review, row) => ({ id: `0${row}`, ...review, product: `P${row}` })));

  it("reviews, every way of saving them reads back the same", async () => {
    const delimiter = fc.constantFrom(",", ";", "\t", "|");
    const newline = fc.constantFrom("\n", "\r\n", "\r");
    const property = fc.asyncProperty(
      reviews,
      delimiter,
      newline,
      fc.boolean(),
      async (list, delimiter, newline, quotes) => {
        const saved = [
          Papa.unparse(list, { delimiter, newline, quotes }),
          JSON.stringify({ reviews: list }, null, 1),
          list.map((review) => JSON.stringify(review)).join(newline),
        ];
        for (const contents of saved) expect((await read(contents, "a")).reviews).toEqual(list);
      },
    );
    await fc.assert(property, settings);
  });

  it("rows that open with stray quotes, none is lost", async () => {
    const cell = fc.constantFrom("Good lid", '"Good lid', '"Good" lid', 'Only 9"', '"Good, cheap"');
    const property = fc.asyncProperty(fc.array(cell, { minLength: 1, maxLength: 12 }), async (cells) => {
      const { reviews } = await read(`id,text,rating\n${lines(cells.length, (row) => `${row},${cells[row]},4`)}`);
      expect(reviews.map(({ id, rating }) => [id, rating])).toEqual(cells.map((_, row) => [String(row), 4]));
    });
    await fc.assert(property, settings);
  });

  it("contents, the rows add up, ids are unique and text is clean, or the error is one that a user can fix", async () => {
    const start = fc.constantFrom("", "id,text\n", '[{"text":"', '{"text":"Good"}\n', "<sentences>");
    const junk = fc.oneof(
      piece,
      fc.constantFrom("\n", "\r", "\u0007", "&#27;", "}", "]", "1"),
      fc.string({ unit: "binary", maxLength: 3 }),
    );
    const property = fc.asyncProperty(start, fc.array(junk, { maxLength: 30 }), async (start, rest) => {
      const result = await read(start + rest.join(""), "a").catch((error: Error) => error);
      if (result instanceof Error) return void expect(result.name).toBe("InputError");
      const { reviews, input } = result;
      expect(Object.values(input.skipped).reduce((sum, count) => sum + count, reviews.length)).toBe(input.rows);
      expect(new Set(reviews.map(({ id }) => id)).size).toBe(reviews.length);
      for (const review of reviews) expect(review.text).not.toMatch(/[^\P{Cc}\n]/u);
    });
    await fc.assert(property, { ...settings, numRuns: 200 });
  });
});
