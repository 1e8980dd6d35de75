import type { Insights } from "../../result/insights.js";
import { type Evidence, type ProductNode, withoutWholes } from "./evidence.js";
import { rankFixes } from "./fix-first.js";
import { headlinesOf } from "./headlines.js";
import { summariseRatings } from "./ratings.js";
import { trendsOf } from "./timeline.js";

/** What customers love and hate, what to fix first and what has changed, in time linear in the mentions. */
export function insightsOf(all: Evidence, tree: ProductNode[]): Insights {
  const evidence = withoutWholes(all, tree);
  const ratings = summariseRatings(evidence.ratings);
  return {
    ...(ratings && { ratings }),
    praise: headlinesOf(evidence.own, "positive"),
    complaints: headlinesOf(evidence.own, "negative"),
    fixFirst: rankFixes(evidence),
    ...trendsOf(evidence),
  };
}
