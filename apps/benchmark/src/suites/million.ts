import type { Suite } from "../harness/suite.js";
import { remix, sourceReviews, withScratch, writeCsv } from "../speed/corpus.js";
import { timeCommand } from "../speed/process.js";

const reviewsPerProduct = 50;

export const suite: Suite = {
  about: "Time and memory for a million reviews, as one product and as an unsorted catalogue",
  run: (context) =>
    withScratch(async (path) => {
      const source = await sourceReviews(context);
      const most = context.quick ? 100_000 : 1_000_000;
      const rows = ["one product", "catalogue"].flatMap((shape) => {
        const costs = [most / 10, most].map((reviews) => {
          context.log(`${reviews} reviews, ${shape}`);
          const products = shape === "catalogue" ? reviews / reviewsPerProduct : 1;
          const file = writeCsv(path("reviews.csv"), remix(source, { reviews, products }));
          const { seconds, peakMegabytes } = timeCommand(["analyze", file, "--jsonl"]);
          return { reviews, products, seconds, "peak MB": peakMegabytes };
        });
        return [costs[0], { ...costs[1], "times the tenth": costs[1].seconds / costs[0].seconds }];
      });
      const method =
        "One whole process of analyze --jsonl on a CSV file of remixed reviews, each sentence altered at random.";
      return [{ title: "Ten times the reviews", method, rows }];
    }),
};
