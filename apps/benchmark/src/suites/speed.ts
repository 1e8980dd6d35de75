import { availableParallelism } from "node:os";
import { fileURLToPath } from "node:url";
import type { Review } from "reviewsift";
import { runPeer } from "../harness/peer.js";
import type { Context, Section, Suite } from "../harness/suite.js";
import { remix, sourceFile, sourceReviews, textsOf, withScratch, writeCsv } from "../speed/corpus.js";
import { type Cost, inTurns, median, timeCommand, timeNode } from "../speed/process.js";
import { tagWithWink } from "../speed/wink.js";

const row = (work: string, { seconds, peakMegabytes }: Partial<Cost>, ratio?: number): Section["rows"][number] => ({
  work,
  seconds: seconds ?? "absent",
  "peak MB": peakMegabytes && Math.round(peakMegabytes),
  ratio,
});

function besideStack(context: Context, source: Review[], runs: number): Section {
  const timeOurs = (): Cost[] =>
    Array.from({ length: runs }, () => timeCommand(["analyze", sourceFile(context), "--json"]));
  const before = timeOurs();
  const peer = runPeer("spacy_gensim", { texts: textsOf(source), cores: availableParallelism() });
  const ours = median([...before, ...timeOurs()]);
  return {
    title: `The whole job on ${source.length} reviews, beside spaCy and gensim`,
    method:
      "Ours is the whole process, from the file to JSON for every product: the median of runs before and after the peer's. The peer is given the texts and only tags them (no parser, a process per core), fits LDA (20 topics, 10 passes) and trains word2vec (skip-gram, 100 dimensions, 5 epochs); its memory leaves out its child processes. The ratio is its time over ours.",
    rows: [
      row("reviewsift analyze --json", ours),
      row("spaCy and gensim", peer ?? {}, peer && peer.seconds / ours.seconds),
    ],
    digits: 2,
  };
}

function besideLoading(file: string, runs: number): Section {
  const wink = fileURLToPath(new URL("../speed/wink.js", import.meta.url));
  const [loading, ours] = inTurns(
    runs,
    () => timeNode([wink]),
    () => timeCommand(["analyze", file]),
  );
  return {
    title: "100 reviews, beside a process that only loads wink-nlp",
    method: `Whole processes, the median of ${runs}. The ratio is our time over its.`,
    rows: [row("loading wink-nlp", loading), row("reviewsift analyze", ours, ours.seconds / loading.seconds)],
    digits: 2,
  };
}

function besideTagging(path: (name: string) => string, source: Review[], reviews: number, runs: number): Section {
  const texts = textsOf(remix(source, { reviews }));
  let tokens = 0;
  function timeWink(): Cost {
    const start = performance.now();
    tokens = tagWithWink(texts);
    return { seconds: (performance.now() - start) / 1000 };
  }
  const shapes = [1, reviews / 50];
  const files = shapes.map((products) => writeCsv(path(`${products}.csv`), remix(source, { reviews, products })));
  const [wink, ...ours] = inTurns(
    runs,
    timeWink,
    ...files.map((file) => () => timeCommand(["analyze", file, "--json"])),
  );
  const rows = ours.map((cost, index) =>
    row(`reviewsift analyze --json, products: ${shapes[index]}`, cost, cost.seconds / wink.seconds),
  );
  return {
    title: `${reviews} reviews, beside one thread of wink-nlp`,
    method: `Remixed reviews, ${tokens} tokens. Ours is the whole process; wink-nlp only splits and tags text that is in memory. The median of ${runs}, in turns. The ratio is our time over its.`,
    rows: [row("wink-nlp", wink), ...rows],
    digits: 2,
  };
}

export const suite: Suite = {
  about: "The whole job beside spaCy with gensim, and beside wink-nlp alone",
  run: (context) =>
    withScratch(async (path) => {
      const source = await sourceReviews(context);
      const runs = context.quick ? 1 : 3;
      return [
        besideStack(context, source, runs),
        besideTagging(path, source, context.quick ? 10_000 : 100_000, runs),
        besideLoading(writeCsv(path("small.csv"), remix(source, { reviews: 100 })), 3 * runs),
      ];
    }),
};
