import { dot, line } from "@observablehq/plot";
import type { Detection, Learner } from "@reviewsift/implicit-features";
import { mean } from "simple-statistics";
import { asLearner } from "../categories/baseline.js";
import { type Labelled, paperSentences, publishedSplits, type Split, tenFolds } from "../categories/data.js";
import { fromExplicit } from "../categories/explicit.js";
import { oppositeSentiments, strongerClassifier } from "../categories/future-work.js";
import { hai } from "../categories/hai.js";
import { f1Of, learnerOf, type Trial, tryLearner, underFloors } from "../categories/trial.js";
import { wang } from "../categories/wang.js";
import { zhangZhu } from "../categories/zhang-zhu.js";
import { runPeer } from "../harness/peer.js";
import type { Context, Section, Suite } from "../harness/suite.js";

const floors = { "paper's setting": 85, "SemEval-2014": 87.5, MAMS: 87 };

const rivals: [name: string, about: string, learn: Learner][] = [
  ["paper", "Dosoula et al.", learnerOf({ method: "paper" })],
  ["single", "Schouten and Frasincar", learnerOf({ method: "single" })],
  ["threshold", "everything above the threshold", learnerOf({ method: "threshold" })],
  ["paper-svm", "future work: a stronger classifier", asLearner(strongerClassifier)],
  ["paper-opposites", "future work: opposite sentiments", asLearner(oppositeSentiments)],
  ["explicit", "the nouns that the next three start from", asLearner(fromExplicit(() => () => undefined))],
  ["zhang-zhu", "candidate co-occurrence", asLearner(fromExplicit(zhangZhu))],
  ["hai", "association rules", asLearner(fromExplicit(hai))],
  ["wang", "hybrid rules", asLearner(fromExplicit(wang))],
];

function trySvm(splits: Split[]): Trial | undefined {
  const run = runPeer<string[][][]>("sklearn_categories", splits);
  return run && { f1: f1Of(splits, run.result.flat()), seconds: run.seconds };
}

/** How often the categories reported with a score were right. */
function calibration(tests: Labelled[], found: Detection[][]): Section {
  const reports = found.flatMap((detections, row) =>
    detections.map(({ name, score }) => ({ score, right: Number(tests[row].categories.includes(name)) })),
  );
  const rows = [3, 4, 5, 6, 7, 8, 9].map((tenth) => {
    const own = reports.filter(({ score }) => Math.min(9, Math.floor(10 * score)) === tenth);
    return {
      scores: `${tenth / 10} to ${(tenth + 1) / 10}`,
      reported: own.length,
      "mean score": mean(own.map(({ score }) => score)),
      right: mean(own.map(({ right }) => right)),
    };
  });
  const marks = [
    line(
      [
        [0.3, 0.3],
        [1, 1],
      ],
      { stroke: "gray" },
    ),
    dot(rows, { x: "mean score", y: "right", fill: "black" }),
  ];
  return {
    title: "Calibration of the default",
    method: "Over the tests of all three settings.",
    rows,
    digits: 2,
    plot: { marks },
  };
}

async function run(context: Context): Promise<Section[]> {
  const published = await publishedSplits(context);
  const settings = Object.entries({
    "paper's setting": tenFolds(await paperSentences(context)).slice(0, context.quick ? 2 : 10),
    "SemEval-2014": [published["SemEval-2014"]],
    MAMS: [published.MAMS],
  });
  async function tryEverywhere<T>(method: string, attempt: (splits: Split[]) => Promise<T> | T): Promise<T[]> {
    context.log(method);
    const trials: T[] = [];
    for (const [, splits] of settings) trials.push(await attempt(splits));
    return trials;
  }
  const figuresOf = (trials: Trial[]): Record<string, number> => ({
    ...Object.fromEntries(settings.map(([name], at) => [name, trials[at].f1])),
    "training seconds": trials[1].seconds,
  });

  const ours = await tryEverywhere("stacked", (splits) => tryLearner(learnerOf({}), splits));
  const rows: Section["rows"] = [{ method: "stacked", about: "the default", ...figuresOf(ours) }];
  for (const [method, about, learn] of rivals) {
    rows.push({ method, about, ...figuresOf(await tryEverywhere(method, (splits) => tryLearner(learn, splits))) });
  }
  const svm = await tryEverywhere("scikit-learn", trySvm);
  const installed = svm.every((trial) => trial !== undefined);
  rows.push({
    method: "scikit-learn",
    ...(installed ? { about: "tf-idf and linear SVMs", ...figuresOf(svm) } : { about: "absent" }),
  });

  const method =
    "Micro-F1 in percent. The paper's setting is ten-fold validation on the SemEval-2014 restaurant sentences " +
    "without the catch-all label. The other two train on the published training file, and test on SemEval's test " +
    "file and MAMS's validation file. Training is timed on SemEval's, tagging included.";
  const tests = settings.flatMap(([, splits]) => splits.flatMap((split) => split.tests));
  return [
    { title: "Category detectors", method, rows, failures: context.quick ? [] : underFloors(figuresOf(ours), floors) },
    calibration(
      tests,
      ours.flatMap(({ found }) => found),
    ),
  ];
}

export const suite: Suite = { about: "Every way to train a category detector, beside a scikit-learn SVM", run };
