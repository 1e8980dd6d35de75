import { readFileSync } from "node:fs";
import { gzipSync } from "node:zlib";
import Papa from "papaparse";
import { describe, expect, it } from "vitest";
import { fixture, kettle, lines, read, textsIn } from "../read.fixture.js";
import { readReviews } from "../read.js";

const csv = Papa.unparse(kettle);
const jsonLines = lines(2, (row) => JSON.stringify(kettle[row]));
const bytesOf = (name: string) => readFileSync(fixture(name));
const half = (bytes: Buffer) => bytes.subarray(0, bytes.length / 2);

describe("the same reviews", () => {
  const byColumn = Object.keys(kettle[0]).map((key) => [key, { ...kettle.map((review) => Reflect.get(review, key)) }]);
  it.each<[string, string | Buffer]>([
    ["a.csv", csv],
    ["semicolons.csv", `sep=;\n${Papa.unparse(kettle, { delimiter: ";" })}`],
    ["tabs.txt", Papa.unparse(kettle, { delimiter: "\t" })],
    ["utf-16.csv", Buffer.from(`\ufeff${csv}`, "utf16le")],
    ["report.csv", `Reviews\nProduct:,Kettle\n,,,,,,\n${csv}\r\r\nTotal,,,,3,15,`],
    ["a.csv.gz", gzipSync(csv)],
    ["misnamed.xlsx", csv],
    ["list.json", JSON.stringify(kettle, null, 2)],
    ["wrapped.json", JSON.stringify({ data: { count: 2, reviews: kettle } })],
    ["unknown-wrapper.json", JSON.stringify({ harvest: kettle })],
    ["by-key.json", JSON.stringify({ a: kettle[0], b: kettle[1] })],
    ["by-column.json", JSON.stringify(Object.fromEntries(byColumn))],
    [
      "by-product.json",
      JSON.stringify({ products: [{ reviews: kettle.map(({ product: _, ...rest }) => rest), sku: "K2" }] }),
    ],
    ["pages.jsonl", lines(2, (page) => JSON.stringify({ page, reviews: [kettle[page]] }))],
    ["grid.json", JSON.stringify([Object.keys(kettle[0]), ...kettle.map(Object.values)])],
    ["lines.json", jsonLines],
    ["a.xlsx", bytesOf("kettle.xlsx")],
    ["a.xlsx.gz", gzipSync(bytesOf("kettle.xlsx"))],
    ["a.parquet", bytesOf("kettle.parquet")],
    ["a.parquet.gz", gzipSync(bytesOf("kettle.parquet"))],
    ["a.zip", bytesOf("kettle.zip")],
  ])("come out of %s", async (name, contents) => {
    expect((await read(contents, name)).reviews).toEqual(kettle);
  });
});

describe("text", () => {
  it("may be in a Windows code page", async () => {
    const { reviews } = await read(Buffer.from("text\nIt\x92s a good caf\xe9 for the price\n", "latin1"));
    expect(reviews[0].text).toBe("It’s a good café for the price");
  });

  it("has a review a line, whatever commas and quotes they hold", async () => {
    const reviews = ['"Good, but loud', "Cheap, and it works", "Nice, really"];
    expect(await textsIn(reviews.join("\n"), "a.txt")).toEqual(reviews);
  });

  it("in one column is not split at its commas", async () => {
    expect(await textsIn('review\nGood, but loud\n"Two\nlines"\nNice,really\n')).toEqual([
      "Good, but loud",
      "Two\nlines",
      "Nice,really",
    ]);
  });
});

describe("a CSV row", () => {
  it.each([
    ["is never closed", '1,"Good lid,5\n2,Bad lid,1\n3,Fine,3\n', ['"Good lid', "Bad lid", "Fine"]],
    ["closes early", '1,"Good" lid,5\n2,Bad lid,1\n3,"Fine, too",3\n', ['"Good" lid', "Bad lid", "Fine, too"]],
    ["is closed by inches", '1,"Good lid,5\n2,Bad lid,1\n3,Only 9",3\n', ['"Good lid', "Bad lid", 'Only 9"']],
    ["is in the last row", '1,Bad lid,1\n2,"Good, cheap lid,5', ["Bad lid", '"Good, cheap lid']],
  ])("is kept when its opening quote %s", async (_, rows, texts) => {
    expect(await textsIn(`id,text,rating\n${rows}`)).toEqual(texts);
  });

  it("may span lines that have as many commas as a row", async () => {
    expect(await textsIn('id,text,rating\n1,"Good, cheap\nbut loud, and big",3\n')).toEqual([
      "Good, cheap\nbut loud, and big",
    ]);
  });

  it.each([
    ["a space after each comma", 'id, text, rating\n1, "Good, but loud", 4\n', "Good, but loud"],
    ["backslashes before its quotes", 'id,text,rating\n1,"It is \\"good\\", or so",4\n', 'It is "good", or so'],
    [
      "unquoted line breaks",
      "id,text,email,rating\n1,Good lid\nand spout\ntoo,jane@example.com,4\n",
      "Good lid\nand spout\ntoo",
    ],
  ])("may have %s", async (_, contents, text) => {
    expect((await read(contents)).reviews).toEqual([{ id: "1", text, rating: 4 }]);
  });

  it("may leave out its last cells", async () => {
    expect(await textsIn("product,text,rating\nK2,Fine,3\nK2,Good lid\nK2,Bad lid\nK2,Okay,3\n")).toHaveLength(4);
  });

  it("with an unquoted comma is mended, or else counted", async () => {
    const { reviews, input } = await read("name,text,rating\nAl,Good, but loud,3\nRoe,Jane,Bad,1\nJo,Fine,4\n");
    expect(reviews.map(({ text }) => text)).toEqual(["Good, but loud", "Fine"]);
    expect(input.skipped).toEqual({ malformed: 1 });
  });
});

describe("JSON", () => {
  it.each(["a.json", "a.jsonl"])("in %s keeps every digit of a long id", async (name) => {
    const records = ['{"id":12345678901234567891,"text":"Good"}', '{"id":12345678901234567892,"text":"Bad"}'];
    const { reviews } = await read(name === "a.json" ? `[${records}]` : records.join("\n"), name);
    expect(reviews.map(({ id }) => id)).toEqual(["12345678901234567891", "12345678901234567892"]);
  });

  it("that is grouped by reviewer names no product", async () => {
    const json = JSON.stringify([{ name: "Jane", email: "jane@example.com", reviews: [{ text: "Good" }] }]);
    expect((await read(json, "a.json")).reviews).toEqual([{ id: "1", text: "Good" }]);
  });
});

describe("a file that cannot be read gets its cause", () => {
  it.each<[string, string | Buffer, string, RegExp]>([
    ["empty.csv", "", "empty-file", /empty/],
    ["header.csv", "text,rating\n", "empty-file", /only a header/],
    ["numbers.csv", "a,b\n1,2\n", "no-text-column", /--column text=NAME.*"a", "b"/],
    ["quote.csv", 'rating,text\n5,Good\n1,"The lid', "damaged-file", /line 3: .*cut short/],
    ["row.csv", "id,text,rating\n1,Good,5\n2,The li", "damaged-file", /line 3: .*cut short/],
    ["cut.json", JSON.stringify(kettle).slice(0, -30), "damaged-file", /cut short/],
    ["cut.jsonl", jsonLines.slice(0, -30), "damaged-file", /line 2: .*cut short/],
    ["cut.xml", "<sentences><sentence><text>Good", "damaged-file", /cut short/],
    ["cut.gz", half(gzipSync(csv)), "damaged-file", /cut short/],
    ["cut.xlsx", half(bytesOf("kettle.xlsx")), "damaged-file", /cut short/],
    ["cut.parquet", half(bytesOf("kettle.parquet")), "damaged-file", /cut short/],
    ["zeros.csv", Buffer.alloc(999), "binary-file", /binary/],
    ["paper.csv", "%PDF-1.7", "unsupported-format", /PDF/],
    ["page.csv", "<!DOCTYPE html><p>Sign in", "unsupported-format", /web page/],
    ["error.json", "Too many requests, try later", "wrong-format", /named \.json/],
    ["long.csv", `text\n${"good ".repeat(200_100)}\n`, "over-limit", /row 1: .*1,000,000 characters/],
    ["endless.txt", "a".repeat(4_200_000), "over-limit", /line 1: .*4,000,000 characters/],
    ["deep.json", "[".repeat(9999), "over-limit", /64 levels/],
    ["deep.jsonl", `${jsonLines}${'{"a":'.repeat(99)}1${"}".repeat(99)}`, "over-limit", /64 levels/],
    ["far.xlsx", bytesOf("far-corner.xlsx"), "over-limit", /column XFD and row 1048576/],
  ])("%s", async (name, contents, code, cause) => {
    const error = await read(contents, name).catch((thrown) => thrown);
    expect(error).toMatchObject({ name: "InputError", code, message: expect.stringMatching(cause) });
    expect(error.message).toContain(name);
  });

  it("when it is missing or a folder", async () => {
    await expect(readReviews(fixture("none.csv"))).rejects.toMatchObject({ code: "file-not-found" });
    await expect(readReviews(fixture("platforms"))).rejects.toMatchObject({ code: "not-a-file" });
    await expect(readReviews([])).rejects.toMatchObject({ name: "UsageError", code: "no-file" });
  });
});
