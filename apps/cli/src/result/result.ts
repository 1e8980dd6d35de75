import { z } from "zod";
import { inputSchema } from "./input.js";
import { insightsSchema } from "./insights.js";
import { coverageSchema, pickSchema, quoteSchema } from "./picks.js";

const count = z.int().nonnegative();

const countsSchema = z
  .object({ reviews: count, positive: count, negative: count })
  .describe("Reviews that mention, praise and criticise a feature. One that says both counts on both sides.");

const featureSchema = z.object({
  name: z.string(),
  parent: z.string().nullable().describe("Null for the root, which is the product's word for itself."),
  aliases: z.array(z.string()).describe("Other words that count as this feature."),
  own: countsSchema,
  total: countsSchema.describe("The same, with every feature under this one, counting a review once."),
  quotes: z
    .object({ positive: quoteSchema.optional(), negative: quoteSchema.optional() })
    .optional()
    .describe("The best short quote for and against, where there is one."),
});

const mentionSchema = z.object({
  feature: z.string(),
  polarity: z.enum(["positive", "negative", "neutral"]),
  implicit: z.boolean().describe("True where the words imply the feature without naming it."),
  confidence: z.number().min(0).max(1).describe("How likely it is that the words are about the feature."),
  polarityConfidence: z.number().min(0).max(1).describe("How likely it is that the polarity is right."),
  certainty: z.number().min(0).max(1).describe("How far selection trusts the mention as an opinion."),
  field: z.enum(["text", "title"]),
  start: count.describe("Offset into the field, in UTF-16 code units."),
  end: count,
});

const reviewSchema = z.object({
  id: z.string(),
  title: z.string().optional(),
  text: z.string(),
  rating: z.number().optional().describe("Stars out of five."),
  helpful: z.number().optional(),
  date: z.iso.date().optional(),
  quality: z.number().min(0).max(1),
  mentions: z.array(mentionSchema),
});

const productSchema = z.object({
  id: z.string().describe('"all" for the reviews that name no product.'),
  name: z.string().optional(),
  reviewCount: count,
  features: z.array(featureSchema).describe("The root, then the most discussed first."),
  selected: z.array(pickSchema),
  coverage: coverageSchema,
  insights: insightsSchema,
  reviews: z.array(reviewSchema).optional().describe("Only with --details."),
});

/** What `analyze --json` prints. */
export const resultSchema = z
  .object({
    formatVersion: z.literal(1),
    input: inputSchema,
    products: z.array(productSchema).describe("Most reviewed first."),
  })
  .meta({ title: "reviewsift result" });

/** How many reviews mention, praise and criticise a feature. */
export type Counts = z.infer<typeof countsSchema>;
/** A feature of one product, with its place in the tree and its counts. */
export type FeatureResult = z.infer<typeof featureSchema>;
/** One review with its quality and mentions. */
export type ReviewResult = z.infer<typeof reviewSchema>;
/** Everything found about one product. */
export type ProductResult = z.infer<typeof productSchema>;
/** What `analyze --json` prints. */
export type Result = z.infer<typeof resultSchema>;
