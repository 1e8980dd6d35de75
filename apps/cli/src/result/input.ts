import { z } from "zod";

const count = z.number().int().nonnegative();

const columnsSchema = z
  .object({
    text: z.array(z.string()).describe("Joined in this order; includes pros and cons columns"),
    title: z.string().optional(),
    rating: z.string().optional(),
    helpful: z.string().optional(),
    date: z.string().optional(),
    product: z.string().optional(),
    productName: z.string().optional(),
    category: z.string().optional(),
    id: z.string().optional(),
  })
  .describe("The file's own header for each role that it fills");

const ratingScaleSchema = z
  .number()
  .describe("The best rating on the file's own scale; 1 means recommended or not. Results use stars out of five");

/** What was read, and what became of every row. */
export const inputSchema = z.object({
  rows: count.describe("Rows below the header that are not blank: the reviews plus all that were skipped"),
  reviews: count.describe("Rows that were used"),
  skipped: z
    .object({
      empty: count.optional().describe("Neither text nor title says anything"),
      duplicate: count.optional().describe("The same review id, or the same long text for the same product"),
      language: count.optional().describe("Not in English"),
      totals: count.optional().describe("A row of totals or averages"),
      header: count.optional().describe("The header again, as in files that were joined"),
      malformed: count.optional().describe("More cells than the header, so that their columns are unknown"),
    })
    .describe("Rows that were not used, by reason"),
  columns: columnsSchema,
  ratingScale: ratingScaleSchema.optional(),
  files: z
    .array(
      z.object({ name: z.string(), rows: count, columns: columnsSchema, ratingScale: ratingScaleSchema.optional() }),
    )
    .optional()
    .describe("Each file or sheet, where their columns or scales differ. The fields above then describe the first"),
  notices: z.array(z.string()).optional().describe("What else the user should know about the reading, as sentences"),
});

/** What was read, and what became of every row. */
export type InputSummary = z.infer<typeof inputSchema>;
