import { closeSync, mkdtempSync, openSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { uniformInt } from "pure-rand/distribution/uniformInt";
import { xoroshiro128plus } from "pure-rand/generator/xoroshiro128plus";
import { type Review, readReviews } from "reviewsift";
import type { Context } from "../harness/suite.js";

/** What a made-up file looks like. */
export interface Shape {
  reviews: number;
  /** Reviews are dealt to products at random, so the file is unsorted. Default 1. */
  products?: number;
  /** Sentences in each review. Default: as many as a random real review has. */
  sentences?: number;
}

/** The file that a speed suite works on: the user's own, or else the hair dryers. */
export function sourceFile({ file, data }: Context): string {
  return file ?? data("reviews/hair_dryer.xlsx");
}

/** The reviews of that file. */
export async function sourceReviews(context: Context): Promise<Review[]> {
  return (await readReviews(sourceFile(context))).reviews;
}

/** The titles and texts of reviews: all that gets tagged. */
export function textsOf(reviews: Iterable<Review>): string[] {
  return [...reviews].flatMap(({ title, text }) => (title ? [title, text] : [text]));
}

/**
 * Any number of reviews made from real ones, such that remembering text cannot pay: sentences are drawn at random, each
 * has a word swapped for one from elsewhere, and one review in ten has a word that was never seen before.
 */
export function* remix(source: Review[], { reviews, products = 1, sentences }: Shape): Generator<Review> {
  const random = xoroshiro128plus(1);
  const below = (count: number): number => uniformInt(random, 0, count - 1);
  const anyOf = <Item>(items: Item[]): Item => items[below(items.length)];
  const split = source.map(({ text }) => text.split(/(?<=[.!?])\s+/).map((sentence) => sentence.split(" ")));
  const pool = split.flat();
  const altered = (words: string[]): string => words.with(below(words.length), anyOf(anyOf(pool))).join(" ");

  for (let index = 0; index < reviews; index++) {
    const like = below(source.length);
    const { title, rating, helpful, date } = source[like];
    const parts = Array.from({ length: sentences ?? split[like].length }, () => altered(anyOf(pool)));
    if (index % 10 === 0) parts.push(`q${index.toString(26).replace(/\d/g, (digit) => "qrstuvwxyz"[Number(digit)])}`);
    const product = `P${below(products)}`;
    yield {
      id: `R${index}`,
      product,
      title: title && altered(title.split(" ")),
      text: parts.join(" "),
      rating,
      helpful,
      date,
    };
  }
}

/** Writes reviews as CSV, a row at a time, and returns the path. */
export function writeCsv(path: string, reviews: Iterable<Review>): string {
  const quoted = (cell = ""): string => `"${cell.replaceAll('"', '""')}"`;
  const file = openSync(path, "w");
  writeFileSync(file, "review_id,product_id,title,text,rating,helpful_votes,date\n");
  let row = 0;
  for (const { product, title, text, rating, helpful, date } of reviews) {
    writeFileSync(
      file,
      `${[`R${row++}`, quoted(product), quoted(title), quoted(text), rating, helpful, date].join()}\n`,
    );
  }
  closeSync(file);
  return path;
}

/** Runs `work` with a function that names files in a temporary folder, and removes the folder after. */
export async function withScratch<Result>(work: (path: (name: string) => string) => Promise<Result>): Promise<Result> {
  const folder = mkdtempSync(join(tmpdir(), "reviewsift-benchmark-"));
  try {
    return await work((name) => join(folder, name));
  } finally {
    rmSync(folder, { recursive: true });
  }
}
