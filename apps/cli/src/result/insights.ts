import { z } from "zod";

const count = z.int().nonnegative();
const day = z.iso.date();

const ratingsSchema = z.object({
  reviews: count.describe("Reviews that have a rating"),
  mean: z.number().describe("Their mean, in stars out of five"),
  stars: z.array(count).length(5).describe("Reviews with one star, two, and so on, to the nearest star"),
});

const headlineSchema = z.object({
  feature: z.string(),
  reviews: count.describe("Reviews that say so of the feature itself, not of one under it"),
});

const estimateSchema = z.object({
  estimate: z.number(),
  low: z.number().describe("Lower end of the 95% interval"),
  high: z.number().describe("Upper end of the 95% interval"),
});

const fixSchema = z.object({
  feature: z.string(),
  complaints: count.describe("Rated reviews that complain of the feature itself"),
  starsPerComplaint: estimateSchema.describe("How much lower such a review rates, allowing for its other complaints"),
  starsLost: estimateSchema.describe("How much these complaints lower the product's mean rating"),
});

const periodSchema = z.object({
  from: day.describe("The day of its first review"),
  to: day.describe("The day of its last review"),
  reviews: count,
  rating: z.number().optional().describe("The mean rating of those that have one"),
});

const timelineSchema = z.object({
  unit: z.enum(["day", "week", "month", "quarter", "year"]),
  periods: z.array(periodSchema).describe("Oldest first. Each is one unit, or several where one holds too few reviews"),
  features: z
    .array(z.object({ feature: z.string(), positive: z.array(count), negative: z.array(count) }))
    .describe("Reviews in each period for and against a feature or any under it. Rare features are left out"),
});

const stretchSchema = z.object({ reviews: count, complaints: count });

const riseSchema = z.object({
  feature: z.string(),
  since: day.describe("The first day of the recent stretch"),
  before: stretchSchema,
  recent: stretchSchema,
  complaints: z.array(count).describe("Reviews that complain of the feature itself, in each period of the timeline"),
  pValue: z.number().describe("Of Fisher's exact test, corrected for every feature and starting day tried"),
});

/** What a product's reviews add up to. */
export const insightsSchema = z.object({
  ratings: ratingsSchema.optional().describe("Absent where no review has a rating"),
  praise: z.array(headlineSchema).describe("The most praised features, of those praised at least as often as faulted"),
  complaints: z.array(headlineSchema).describe("The features with the most complaints"),
  fixFirst: z.array(fixSchema).describe("Costliest first. Only costs that the data can tell from zero"),
  timeline: timelineSchema.optional().describe("Absent where too few reviews have a date"),
  rising: z.array(riseSchema).describe("Complaints that have become more common, the surest first"),
});

/** What a product's reviews add up to. */
export type Insights = z.infer<typeof insightsSchema>;
/** How a product's reviews rate it. */
export type Ratings = z.infer<typeof ratingsSchema>;
/** A main point of praise or complaint. */
export type Headline = z.infer<typeof headlineSchema>;
/** A figure with its 95% interval. */
export type Estimate = z.infer<typeof estimateSchema>;
/** The stars that complaints about one feature cost. */
export type Fix = z.infer<typeof fixSchema>;
/** A stretch of the calendar with enough reviews to show. */
export type Period = z.infer<typeof periodSchema>;
/** Reviews and opinions over time. */
export type Timeline = z.infer<typeof timelineSchema>;
/** A complaint that has become more common. */
export type Rise = z.infer<typeof riseSchema>;
