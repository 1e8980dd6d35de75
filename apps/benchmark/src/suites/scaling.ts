import { writeFileSync } from "node:fs";
import { line, text } from "@observablehq/plot";
import type { Review } from "reviewsift";
import type { Context, Section, Suite } from "../harness/suite.js";
import { remix, type Shape, sourceReviews, withScratch, writeCsv } from "../speed/corpus.js";
import { categoryNames, labelsOf, timeEntryPoints } from "../speed/entry-points.js";
import { timeCommand } from "../speed/process.js";

type Timer = (size: number) => Promise<Map<string, number>>;

/** Very long reviews are fewer, so that their file has about the usual amount of text. */
const longReview = { sentences: 400, worth: 100 };

function timeCommands(source: Review[], size: number): Promise<Map<string, number>> {
  return withScratch(async (path) => {
    const csv = (name: string, shape: Partial<Shape>): string =>
      writeCsv(path(`${name}.csv`), remix(source, { reviews: size, ...shape }));
    const [usual, tiny] = [csv("usual", {}), csv("tiny", { products: Math.ceil(size / 5) })];
    const long = csv("long", { reviews: size / longReview.worth, sentences: longReview.sentences });
    const lines = csv("lines", { sentences: 1 });
    const [labelled, model] = [path("labelled.jsonl"), path("model.json")];
    const sentences = [...remix(source, { reviews: size, sentences: 1 })];
    writeFileSync(
      labelled,
      sentences.map((each) => JSON.stringify({ text: each.text, categories: labelsOf(each) })).join("\n"),
    );

    const commands = {
      "analyze, one product": ["analyze", usual],
      "analyze --json, five reviews a product": ["analyze", tiny, "--json"],
      "analyze, one-line reviews": ["analyze", lines],
      "analyze, a hundredth as many of 400 sentences": ["analyze", long],
      "analyze --json --details": ["analyze", usual, "--json", "--details"],
      "analyze --html --csv": ["analyze", usual, "--html", path("report.html"), "--csv", path("tables")],
      "analyze --paper": ["analyze", usual, "--paper"],
      train: ["train", labelled, "-o", model],
      "detect --model": ["detect", lines, "--json", "--model", model],
      "detect --categories": ["detect", lines, "--json", "--categories", categoryNames.join()],
      "evaluate --folds 2": ["evaluate", labelled, "--folds", "2"],
    };
    return new Map(Object.entries(commands).map(([name, args]) => [name, timeCommand(args).seconds]));
  });
}

async function acrossSizes(title: string, method: string, { quick, log }: Context, timer: Timer): Promise<Section> {
  const sizes = quick ? [100, 1000] : [100, 10_000, 100_000];
  const rows = new Map<string, Section["rows"][number]>();
  const points: { work: string; reviews: number; seconds: number }[] = [];
  for (const reviews of sizes) {
    log(`${title}: ${reviews} reviews`);
    for (const [work, seconds] of await timer(reviews)) {
      rows.set(work, { work, ...rows.get(work), [`${reviews} reviews`]: seconds });
      points.push({ work, reviews, seconds });
    }
  }
  const place = { x: "reviews", y: "seconds" };
  const ends = points.filter(({ reviews }) => reviews === sizes.at(-1));
  const marks = [
    line(points, { ...place, z: "work" }),
    text(ends, { ...place, text: "work", textAnchor: "start", dx: 4 }),
  ];
  const plot = { x: { type: "log" }, y: { type: "log" }, marginRight: 240, height: 600, marks } as const;
  return { title, method, rows: [...rows.values()], digits: 2, plot: { ...plot, marks } };
}

export const suite: Suite = {
  about: "Every command and library entry point at 100, 10,000 and 100,000 reviews",
  async run(context) {
    const source = await sourceReviews(context);
    return [
      await acrossSizes(
        "Commands",
        "Seconds for one whole process on remixed reviews. train, detect and evaluate get one-line reviews.",
        context,
        (size) => timeCommands(source, size),
      ),
      await acrossSizes(
        "Libraries",
        "Seconds for one call on one thread, on all of the remixed reviews: analyze alone learns from a sample.",
        context,
        (reviews) => timeEntryPoints([...remix(source, { reviews })]),
      ),
    ];
  },
};
