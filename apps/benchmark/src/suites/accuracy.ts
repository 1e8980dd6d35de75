import { loadEncoder } from "reviewsift";
import { measurements } from "../accuracy/measures.js";
import type { Section, Suite } from "../harness/suite.js";

const method =
  "Nothing but training sees a label. The baselines are: for named, the name itself; for terms and polarity, frequent " +
  "nouns with VADER on each clause; for taxonomy, one theme for everything; for helpful, length. The suites " +
  "detectors, trees and selection have more.";

export const suite: Suite = {
  about: "Every stage's accuracy on labelled data, beside a baseline and the papers' methods",
  async run({ data, encoder: choice, log }) {
    const encoder = choice && (await loadEncoder(choice));
    const rows: Section["rows"] = [];
    const failures: string[] = [];
    for (const measurement of measurements) {
      log(measurement.name);
      const papers = await measurement(data, { paper: true });
      const encoded = encoder ? await measurement(data, { encoder }) : [];
      for (const [index, figure] of (await measurement(data, {})).entries()) {
        const { measure, baseline, score = 0, floors } = figure;
        const withEncoder = encoder && { "with encoder": encoded[index].score, "its aim": floors[1] };
        rows.push({
          measure,
          data: figure.data,
          baseline,
          papers: papers[index].score,
          default: score,
          floor: floors[0],
          ...withEncoder,
        });
        if (score < floors[0]) failures.push(`${measure} on ${figure.data} is ${score.toFixed(1)}, under ${floors[0]}`);
      }
    }
    return [{ title: "Accuracy", method, rows, failures }];
  },
};
