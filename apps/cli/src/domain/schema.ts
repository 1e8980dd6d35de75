import { z } from "zod";

const phrase = z.string().trim().min(1);
const polarity = z.enum(["positive", "negative", "neutral"]);

const cueSchema = z.strictObject({
  phrase,
  polarity: polarity.optional().describe("The sign that the phrase has by itself."),
  confidence: z.number().gt(0).max(1).default(1).describe("How likely the phrase is to be about the feature."),
  context: z
    .enum(["object", "stated", "visible", "unnamed"])
    .optional()
    .describe("What must hold for it to imply the feature."),
});

const opinionWordSchema = z.strictObject({ word: phrase, polarity });

/** A feature as it is saved. */
export const featureSchema = z.strictObject({
  name: phrase,
  parent: phrase.nullable().describe("The name or an alias of the feature above; null for the root."),
  product: z.boolean().optional().describe("True for a word that names a product as a whole."),
  aliases: z.array(phrase).default([]).describe("The words that count as this feature, besides its name."),
  cues: z.array(cueSchema).optional().describe("Words that imply the feature without naming it."),
  opinionWords: z.array(opinionWordSchema).optional().describe("Words with a sign of their own for this feature."),
});

/** One domain as it is saved. */
export const domainSchema = z.strictObject({
  category: z.string().optional().describe("The kind of product. Without it, the domain applies to any."),
  encoder: z.string().optional().describe("The sentence encoder that it was learned with and needs."),
  features: z.array(featureSchema).min(1),
  opinionWords: z.array(opinionWordSchema).default([]).describe("Words with one sign for every feature."),
  polarityAxes: z
    .strictObject({ sign: z.array(z.number()), neutrality: z.array(z.number()) })
    .optional()
    .describe("Where praise, complaint and plain statements lie among the encoder's vectors. Not for editing."),
});

/** A file of domains. Unknown fields are refused, since they are typos. */
export const savedDomainsSchema = z
  .strictObject({
    $schema: z.string().optional(),
    formatVersion: z.literal(1),
    domains: z.array(domainSchema).min(1),
  })
  .meta({ title: "reviewsift domains" });
