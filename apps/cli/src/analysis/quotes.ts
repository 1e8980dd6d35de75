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

/** Splits a review's mentions, which come in order, into those of each sentence. */
function bySentence(mentions: MentionRecord[]): MentionRecord[][] {
  const sentences: MentionRecord[][] = [];
  for (const mention of mentions) {
    const last = sentences.at(-1);
    if (last?.[0].sentenceStart === mention.sentenceStart && last[0].field === mention.field) last.push(mention);
    else sentences.push([mention]);
  }
  return sentences;
}

/** The most promising mentions of each feature on each side, the best first. */
function findLeads(reviews: ProductReviews, qualities: Float64Array): Map<string, Record<Side, Lead[]>> {
  const leads = new Map<string, Record<Side, Lead[]>>();
  for (let index = 0; index < reviews.length; index++) {
    const { mentions, rating } = reviews.record(index);
    for (const sentence of bySentence(mentions)) {
      // A few tell how crowded a sentence is, and keep an endless one linear.
      const neighbours = sentence.slice(0, 10);
      for (const mention of sentence) {
        if (mention.polarity === "neutral" || !isQuotable(mention, rating)) continue;
        const sides = leads.get(mention.feature) ?? { positive: [], negative: [] };
        leads.set(mention.feature, sides);
        const best = sides[mention.polarity];
        const promise = promiseOf(mention, neighbours, qualities[index], rating);
        const place = best.findLastIndex((lead) => lead.promise >= promise) + 1;
        if (place === MOST_LEADS) continue;
        best.splice(place, 0, { index, mention, promise });
        if (best.length > MOST_LEADS) best.pop();
      }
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
  for (const [feature, sides] of findLeads(reviews, qualities)) {
    const [positive, negative] = [bestQuote(sides.positive, reviewAt), bestQuote(sides.negative, reviewAt)];
    if (positive || negative) quotes.set(feature, { positive, negative });
  }
  return quotes;
}
