import { z } from "zod";
import { wordClasses } from "../paper/cooccurrence.js";
import { formatVersion } from "./head.js";
import type { Model } from "./model.js";

type LengthCheck = (found: unknown[] | undefined, expected: number, ...path: PropertyKey[]) => void;

const names = z.array(z.string().min(1)).refine((list) => new Set(list).size === list.length, "a name is repeated");
const fraction = z.number().min(0).max(1);
// No training gives a weight near this limit.
const weight = z.number().min(-100).max(100);
const weights = z.array(weight);
const linear = z.object({ bias: weight, weights });
const head = { formatVersion: z.literal(formatVersion), categories: names.min(1) };

/** A check that the list at `path` has `expected` entries. */
function lengthCheck(context: z.RefinementCtx): LengthCheck {
  return (found = [], expected, ...path) => {
    if (found.length === expected) return;
    context.addIssue({ code: "custom", path, message: `expected ${expected} entries, found ${found.length}` });
  };
}

const stacked = z
  .object({
    ...head,
    method: z.literal("stacked"),
    encoder: z.string().min(1).optional(),
    settings: z.object({ threshold: fraction, seed: z.int() }),
    encoderProbe: weights.min(1).optional(),
    terms: names,
    classifiers: z.array(z.object({ blend: weights, bag: linear, peak: linear, meaning: linear.optional() })),
  })
  .superRefine(({ categories, terms, classifiers, encoder, encoderProbe }, context) => {
    const expect = lengthCheck(context);
    const dimensions = encoder === undefined ? 0 : (encoderProbe?.length ?? 1);
    expect(encoderProbe, dimensions, "encoderProbe");
    expect(classifiers, categories.length, "classifiers");
    for (const [at, { blend, bag, peak, meaning }] of classifiers.entries()) {
      expect(bag.weights, terms.length, "classifiers", at, "bag", "weights");
      expect(peak.weights, terms.length, "classifiers", at, "peak", "weights");
      expect(meaning?.weights, dimensions, "classifiers", at, "meaning", "weights");
      expect(blend, encoder === undefined ? 5 : 6, "classifiers", at, "blend");
    }
  });

const cooccurrence = z
  .object({
    ...head,
    method: z.enum(["paper", "single", "threshold"]),
    settings: z.object({ threshold: fraction, filter: z.array(z.enum(wordClasses)) }),
    several: z.object({ coefficients: z.array(z.number()), threshold: z.number() }).optional(),
    words: z.array(z.tuple([z.string(), z.array(fraction)])),
  })
  .superRefine(({ method, categories, several, words }, context) => {
    const expect = lengthCheck(context);
    expect(several?.coefficients, method === "paper" ? 5 : 0, "several", "coefficients");
    for (const [at, [, shares]] of words.entries()) expect(shares, categories.length, "words", at, 1);
  });

/** A model of format 1, with its lists of matching lengths. */
export const modelSchema: z.ZodType<Model> = z.discriminatedUnion("method", [stacked, cooccurrence]);
