import { z } from "zod";

const share = z.number().min(0).max(1);

const index = z.number().int().describe("The review's position among those of its product, from 0; ids may repeat");

const opinionSchema = z.object({ feature: z.string(), polarity: z.enum(["positive", "negative"]) });

/** A review that was picked. */
export const pickSchema = z
  .object({
    id: z.string(),
    index,
    title: z.string().optional(),
    text: z.string(),
    rating: z.number().optional().describe("Stars out of five"),
    quality: share,
    pinned: z.literal(true).optional().describe("Present if the review was picked because it was pinned"),
    adds: z
      .array(opinionSchema)
      .describe(
        "Its opinions that no earlier pick holds, the most widely held first and those on the whole product last",
      ),
  })
  .describe("One of the few reviews that together say the most");

/** How well the picks stand for all the reviews. */
export const coverageSchema = z
  .object({
    share: share.describe("The share of all opinions that a pick also holds; 1 where there are none"),
    complaints: share.describe("The same for negative opinions alone"),
    missing: z
      .array(opinionSchema.extend({ reviews: z.number().int().describe("How many reviews hold it") }))
      .describe("The most common specific opinions that no pick holds"),
    notes: z
      .array(z.object({ code: z.string().describe("A stable name for the cause"), message: z.string() }))
      .describe("Each part of the request that this product could not meet, and why"),
  })
  .describe("How much of what all reviews say the picks also say. With a focus or one side, only those opinions count");

/** A short passage for or against a feature. */
export const quoteSchema = z
  .object({
    id: z.string().describe("The review that it is from"),
    index,
    text: z.string().describe("The reviewer's own words, on one line"),
  })
  .describe("A short passage that states an opinion on a feature");

/** A review that was picked, with the opinions that it adds. */
export type Pick = z.infer<typeof pickSchema>;
/** How well the picks stand for all the reviews. */
export type Coverage = z.infer<typeof coverageSchema>;
/** A short passage for or against a feature. */
export type Quote = z.infer<typeof quoteSchema>;
