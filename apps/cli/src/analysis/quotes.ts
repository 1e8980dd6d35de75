import type { Quote } from "../result/picks.js";
import type { Review } from "../review.js";
import { excerptOf, LONGEST_QUOTE } from "./excerpt.js";
import type { MentionRecord, ProductReviews } from "./record.js";

type Side = "positive" | "negative";

/** A mention that might be quoted, with its promise as far as numbers tell. */
interface Lead {
  index: number;
  mention: MentionRecord;
  promise: number;
}

/** How many mentions of each opinion have their text read. */
const MOST_LEADS = 12;
/** A sentence of this many characters has room for a reason and is taken in at a glance. */
const IDEAL_LENGTH = 60;
/** Below this, an excerpt is as likely to mislead as to inform, and no quote is better. */
const LEAST_FITNESS = 0.36;

/** Quotes whose polarity is less sure than this were often wrong when read; more so against the review's stars. */
const LEAST_SURE = 0.68;
const LEAST_SURE_AGAINST_STARS = 0.82;

function isQuotable({ polarity, polarityConfidence }: MentionRecord, rating = 3): boolean {
  const againstStars = polarity === "positive" ? rating <= 2 : rating >= 4;
  return polarityConfidence >= (againstStars ? LEAST_SURE_AGAINST_STARS : LEAST_SURE);
}

/** Highest for a sure, outright opinion in a short sentence about little else, from a good review that agrees. */
function promiseOf(mention: MentionRecord, neighbours: MentionRecord[], quality: number, rating = 3): number {
  const length = Math.min(mention.sentenceEnd - mention.sentenceStart, 2 * LONGEST_QUOTE);
  const brevity = 1 / (1 + 0.5 * Math.log(length / IDEAL_LENGTH) ** 2);
  let distraction = 0;
  for (const { feature, polarity } of neighbours) {
    if (polarity !== mention.polarity && polarity !== "neutral") distraction += 0.6;
    else if (feature !== mention.feature) distraction += 0.1;
  }
  const agreement = 1 + 0.1 * (mention.polarity === "positive" ? rating - 3 : 3 - rating);
  const sureness = mention.confidence * mention.polarityConfidence ** 3 * (mention.implicit ? 0.75 : 1);
  return (sureness * brevity * agreement * (2 + quality)) / (1 + distraction);
}

/** The index just past the mentions, which come in order, that share a sentence with the one at `from`. */
function endOfSentence(mentions: MentionRecord[], from: number): number {
  const { sentenceStart, field } = mentions[from];
  let to = from + 1;
  while (to < mentions.length && mentions[to].sentenceStart === sentenceStart && mentions[to].field === field) to++;
  return to;
}

function enter(best: Lead[], lead: Lead): void {
  let place = best.length;
  for (; place > 0 && best[place - 1].promise < lead.promise; place--) best[place] = best[place - 1];
  best[place] = lead;
  if (best.length > MOST_LEADS) best.pop();
}

/** The most promising mentions of each feature on each side, the best first. */
function findLeads(reviews: ProductReviews, qualities: Float64Array): Map<string, Record<Side, Lead[]>> {
  const leads = new Map<string, Record<Side, Lead[]>>();
  for (let index = 0; index < reviews.length; index++) {
    const { mentions, rating } = reviews.record(index);
    for (let at = 0, from = 0, to = 0; at < mentions.length; at++) {
      if (at === to) {
        from = at;
        to = endOfSentence(mentions, from);
      }
      const mention = mentions[at];
      if (mention.polarity === "neutral" || !isQuotable(mention, rating)) continue;
      let sides = leads.get(mention.feature);
      if (!sides) {
        sides = { positive: [], negative: [] };
        leads.set(mention.feature, sides);
      }
      // A few tell how crowded a sentence is, and keep an endless one linear.
      const promise = promiseOf(mention, mentions.slice(from, Math.min(to, from + 10)), qualities[index], rating);
      enter(mention.polarity === "positive" ? sides.positive : sides.negative, { index, mention, promise });
    }
  }
  return leads;
}

function bestQuote(leads: Lead[], reviewAt: (index: number) => Review): Quote | undefined {
  let quote: Quote | undefined;
  let most = 0;
  for (const { index, mention, promise } of leads) {
    if (promise <= most) break;
    const review = reviewAt(index);
    const { text, fitness } = excerptOf(review[mention.field] ?? "", mention);
    if (fitness < LEAST_FITNESS || promise * fitness <= most) continue;
    quote = { id: review.id, index, text };
    most = promise * fitness;
  }
  return quote;
}

/** Each feature's best short quote for and against. Text is fetched only for the few mentions that could win. */
export function findQuotes(
  reviews: ProductReviews,
  qualities: Float64Array,
): Map<string, { positive?: Quote; negative?: Quote }> {
  const fetched = new Map<number, Review>();
  function reviewAt(index: number): Review {
    const review = fetched.get(index) ?? reviews.review(index);
    fetched.set(index, review);
    return review;
  }

  const quotes = new Map<string, { positive?: Quote; negative?: Quote }>();
  findLeads(reviews, qualities).forEach((sides, feature) => {
    const positive = bestQuote(sides.positive, reviewAt);
    const negative = bestQuote(sides.negative, reviewAt);
    if (positive || negative) quotes.set(feature, { positive, negative });
  });
  return quotes;
}
