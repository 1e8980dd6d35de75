import { readFileSync } from "node:fs";
import { type InputSummary, type Review, readReviews, streamReviews } from "reviewsift";
import type { Context, Section, Suite } from "../harness/suite.js";
import { timed } from "../harness/timing.js";
import { textsOf, withScratch, writeCsv } from "../speed/corpus.js";
import { tagWithWink } from "../speed/wink.js";

/** One entry of expected.json. Where a role lists several headers, any of them is right. */
interface Expected extends Record<"title" | "rating" | "date", string | null>, Record<"helpful" | "product", string[]> {
  rows: number;
  text: string[];
  scale: [number, number];
}

/** Reading must take under this share of the time that tagging takes. */
const ceiling = 0.2;

function differences(input: InputSummary, expected: Expected): string[] {
  const checks: [string, unknown, unknown[]][] = [
    ["rows", input.rows, [expected.rows]],
    ["text", input.columns.text.join(), [expected.text.join()]],
    ["scale", input.ratingScale, [expected.scale[1]]],
  ];
  for (const role of ["title", "rating", "date", "helpful", "product"] as const) {
    const right = [expected[role] ?? []].flat();
    checks.push([role, input.columns[role], right.length > 0 ? right : [undefined]]);
  }
  return checks
    .filter(([, found, right]) => !right.includes(found))
    .map(([what, found, right]) => `${what} is ${found}, not ${right.map(String).join(" or ")}`);
}

/** Reads every file of expected.json, and keeps the reviews as material for the timing. */
async function checkFiles({ data, log }: Context): Promise<{ section: Section; reviews: Review[] }> {
  const files: Record<string, Expected> = JSON.parse(readFileSync(data("expected.json"), "utf8"));
  const rows: Section["rows"] = [];
  const failures: string[] = [];
  const reviews: Review[][] = [];
  for (const [file, expected] of Object.entries(files)) {
    log(file);
    const { input, reviews: read } = await readReviews(data(file));
    const wrong = differences(input, expected);
    const skipped = Object.entries(input.skipped).map(([reason, count]) => `${count} ${reason}`);
    rows.push({
      file,
      rows: input.rows,
      reviews: input.reviews,
      skipped: skipped.join(", "),
      right: wrong.length ? "no" : "yes",
    });
    failures.push(...wrong.map((difference) => `${file}: ${difference}`));
    reviews.push(read);
  }
  const method = "Each file is read with no option. Its row count, columns and rating scale must match expected.json.";
  return { section: { title: "Files as they come", method, rows, failures }, reviews: reviews.flat() };
}

/** The least processor time, in seconds, that `work` takes in `runs` runs. */
async function leastTime(runs: number, work: () => unknown): Promise<number> {
  const times: number[] = [];
  for (let run = 0; run < runs; run++) times.push((await timed(work)).cpuSeconds);
  return Math.min(...times);
}

async function timeReading(file: string, { quick, log }: Context): Promise<Section> {
  log("timing");
  const runs = quick ? 1 : 2;
  const reading = await leastTime(runs, () => streamReviews([file], {}, () => {}));
  const { reviews, input } = await readReviews(file);
  const texts = textsOf(reviews);
  const tagging = await leastTime(runs, () => tagWithWink(texts));
  const ratio = reading / tagging;
  return {
    title: "Reading beside tagging",
    method: `Processor time to stream the file's reviews, and for wink-nlp to split and tag their titles and texts; best of ${runs}.`,
    rows: [{ rows: input.rows, "reading (s)": reading, "tagging (s)": tagging, ratio }],
    digits: 3,
    failures:
      ratio < ceiling || quick
        ? []
        : [`reading takes ${ratio.toFixed(2)} of the time of tagging, not under ${ceiling}`],
  };
}

export const suite: Suite = {
  about: "Real exports against their known rows and columns, and the time to read 100,000 CSV rows",
  async run(context) {
    if (context.file) return [await timeReading(context.file, context)];
    const { section, reviews } = await checkFiles(context);
    return withScratch(async (path) => {
      // The reviews are let go, so that they do not slow the garbage collector during the timing.
      const file = writeCsv(path("reviews.csv"), reviews.splice(0).slice(context.quick ? -10_000 : -100_000));
      return [section, await timeReading(file, context)];
    });
  },
};
