import { createSetScorer, describeObjective, type Review, selectReviews, strategyNames } from "@reviewsift/selection";
import { createTreeSimilarity } from "@reviewsift/taxonomy";
import { analyze } from "reviewsift";
import { type Measured, runInNode, runPeer } from "../harness/peer.js";
import type { Context, Section, Suite } from "../harness/suite.js";
import type { Trial } from "../selection/driver.js";
import { findsOptimum } from "../selection/optimum.js";
import { budgetOf, createRandom, type Problem, problemsOf } from "../selection/problem.js";
import { sourceReviews } from "../speed/corpus.js";

const K = 10;
const PEERS = ["apricot", "submodlib", "pyversity"];

async function load(context: Context): Promise<Problem> {
  const reviews = await sourceReviews(context);
  const asOneProduct = reviews.slice(0, 10_000).map(({ text, rating, helpful }) => ({ text, rating, helpful }));
  return problemsOf(await analyze(asOneProduct, { details: true }))[0];
}

/** Goes round the reviews until there are `count`; after the first round each loses some mentions, so few repeat. */
function enlarge({ reviews }: Problem, count: number): Review[] {
  const random = createRandom(1);
  return Array.from({ length: count }, (_, index) => {
    const { mentions, quality, words } = reviews[index % reviews.length];
    if (index < reviews.length) return { mentions, quality, words };
    return { mentions: mentions.filter(() => random() < 0.9), quality: quality * (1 - random() / 10), words };
  });
}

function besidePeers(problem: Problem, { quick, log }: Context): Section {
  const reviews = enlarge(problem, 10_000);
  const options = { k: K, tree: problem.tree };
  const repeats = quick ? 15 : 101;
  const score = createSetScorer(reviews, options);
  const job = { ...describeObjective(reviews, options), k: K, repeats };

  const describe = (library: string, run?: Measured<Trial[]>) =>
    (run?.result ?? []).map(({ setting, seconds, searchSeconds, picks }) => ({
      library,
      setting,
      ms: 1e3 * seconds,
      "search alone, ms": 1e3 * searchSeconds,
      objective: score(picks),
      "peak MB": Math.round(run?.peakMegabytes ?? 0),
    }));
  const [ours] = describe("reviewsift", runInNode("selection/driver", { reviews, options, repeats }));
  const theirs = PEERS.flatMap((peer) => {
    log(`Running ${peer}`);
    return describe(peer, runPeer(`select_${peer}`, job));
  });
  const absent = PEERS.filter((peer) => !theirs.some(({ library }) => library === peer));
  return {
    title: `${K} of 10,000, beside other libraries`,
    method:
      "One thread; the median of repeated calls, from plain lists to picks. We start from named mentions; the peers " +
      "start further on, from our objective's numbers. The search alone leaves out turning either into arrays. Every " +
      "set is scored on that objective, which submodlib maximises too; the others use their nearest. apricot compiles " +
      "its kernels at every fit. submodlib and pyversity take dense input only, so their time grows with the number " +
      "of features. Memory is the whole process's.",
    rows: [
      ...[ours, ...theirs].map((row) => ({ ...row, "× our time": row.ms / ours.ms })),
      ...absent.map((library) => ({ library, setting: "absent" })),
    ],
    digits: 3,
    failures: theirs.flatMap(({ library, setting, ms, objective }) => [
      ...(ms < 2 * ours.ms && !quick ? [`${library} (${setting}) takes less than twice our time`] : []),
      ...(objective > ours.objective + 1e-9 ? [`${library} (${setting}) reaches a better objective`] : []),
    ]),
  };
}

function bySize(problem: Problem, { quick }: Context): Section {
  const rows = [100, 10_000, 100_000].flatMap((count) => {
    const reviews = enlarge(problem, count);
    const requests = [{}, { maxWords: budgetOf(problem.reviews, K) }, { strategy: "sadrs" }];
    return requests.map((request) => {
      const job = { reviews, options: { k: K, tree: problem.tree, ...request }, repeats: quick ? 1 : 7 };
      const { result, peakMegabytes } = runInNode("selection/driver", job) as Measured<Trial[]>;
      const [{ setting, seconds, firstSeconds = seconds }] = result;
      return {
        reviews: count,
        strategy: setting,
        budget: request.maxWords ?? "none",
        "first call, ms": 1e3 * firstSeconds,
        "median, ms": 1e3 * seconds,
        "peak MB": Math.round(peakMegabytes),
      };
    });
  });
  const slow = rows.filter((row) => row["first call, ms"] > 1e3 && !quick);
  return {
    title: `${K} of more and more`,
    method: "Each in a fresh process, whose memory is mostly the input as JSON.",
    rows,
    failures: slow.map(({ strategy, reviews }) => `${strategy} takes over a second for ${reviews} reviews`),
  };
}

function tinyProducts({ reviews, tree }: Problem): Section {
  const rows = strategyNames.flatMap((strategy) =>
    [1, 5, 20].map((size) => {
      const products = Array.from({ length: Math.min(500, reviews.length / size) }, (_, at) => {
        const own = reviews.slice(at * size, (at + 1) * size);
        const mentioned = new Set(own.flatMap(({ mentions }) => mentions.map(({ feature }) => feature)));
        return { own, branches: tree.filter(({ name, parent }) => parent === null || mentioned.has(name)) };
      });
      const start = performance.now();
      for (const { own, branches } of products) selectReviews(own, { strategy, tree: branches });
      return { strategy, "reviews each": size, "µs a product": (1e3 * (performance.now() - start)) / products.length };
    }),
  );
  return { title: "5 for each of many tiny products", rows };
}

function exactness({ reviews, tree }: Problem, { quick, log }: Context): Section {
  const trials = quick ? 20 : 200;
  const similarity = createTreeSimilarity(tree, { method: "paper" });
  // Reviews that a strategy may not pick would make brute force answer another question.
  const general = new Set(tree.filter(({ whole }) => whole).map(({ name }) => name));
  const telling = reviews.filter(({ mentions }) =>
    mentions.some(({ feature, polarity }) => polarity !== "neutral" && !general.has(feature)),
  );
  const rows = strategyNames.flatMap((strategy) =>
    [false, true].map((budgeted) => {
      log(`Brute force against ${strategy}`);
      const random = createRandom(2);
      const draw = (least: number, most: number): number => least + Math.floor(random() * (most - least + 1));
      let found = 0;
      for (let trial = 0; trial < trials; trial++) {
        const set = Array.from({ length: draw(8, 25) }, () => telling[draw(0, telling.length - 1)]);
        const k = draw(2, 7);
        const maxWords = budgeted ? budgetOf(set, 0.8 * k) : undefined;
        if (findsOptimum(set, { k, maxWords, strategy, tree, similarity })) found++;
      }
      return { strategy, budget: budgeted ? "tight" : "none", trials, "optimal, %": (100 * found) / trials };
    }),
  );
  return {
    title: "How often the search finds the brute-force optimum",
    method: "Random sets of 8 to 25 reviews, with k from 2 to 7. A tight budget is 80% of k average reviews.",
    rows,
    failures: rows.filter((row) => row["optimal, %"] < 99).map(({ strategy }) => `${strategy} is optimal under 99%`),
  };
}

/** Times the selection library on the opinions of real reviews. */
export const suite: Suite = {
  about: "Selection's speed beside apricot, submodlib and pyversity, and how often it is optimal",
  async run(context: Context): Promise<Section[]> {
    const problem = await load(context);
    return [
      besidePeers(problem, context),
      bySize(problem, context),
      tinyProducts(problem),
      exactness(problem, context),
    ];
  },
};
