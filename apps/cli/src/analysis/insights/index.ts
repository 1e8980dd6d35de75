import type { Insights } from "../../result/insights.js";
import type { ProductReviews } from "../record.js";
import { rankFixes } from "./fix-first.js";
import { gatherEvidence, type ProductNode } from "./gather.js";
import { headlinesOf } from "./headlines.js";
import { summariseRatings } from "./ratings.js";
import { trendsOf } from "./timeline.js";

/** What customers love and hate, what to fix first and what has changed, in time linear in the mentions. */
export function insightsOf(reviews: ProductReviews, tree: ProductNode[]): Insights {
  const evidence = gatherEvidence(reviews, tree);
  const ratings = summariseRatings(evidence.ratings);
  return {
    ...(ratings && { ratings }),
    praise: headlinesOf(evidence.own, "positive"),
    complaints: headlinesOf(evidence.own, "negative"),
    fixFirst: rankFixes(evidence),
    ...trendsOf(evidence),
  };
}
