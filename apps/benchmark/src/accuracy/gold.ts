import { readFileSync } from "node:fs";
import { type AnalyzeOptions, type AnalyzeResult, analyze, readReviews } from "reviewsift";

/** A line of a gold file. Each file has the labels of its own measure. */
export interface GoldRow {
  id: string;
  text: string;
  product: string;
  categories: string[];
  terms?: { term: string; polarity: string }[];
  opinions: string[];
  entities: [term: string, entity: string][];
  helpful: number;
}

/** The rows of a gold file, labels included. */
export function readGold(path: string): GoldRow[] {
  return readFileSync(path, "utf8")
    .trim()
    .split("\n")
    .map((line) => JSON.parse(line));
}

/** Reads and analyses a gold file as the command line would, showing it the ids, the texts and `shown`, and no label. */
export async function analyzeGold(
  path: string,
  options: AnalyzeOptions,
  shown: ("product" | "rating")[] = [],
): Promise<AnalyzeResult> {
  const hidden = { product: "", rating: "", category: "", title: "", helpful: "", date: "" };
  const columns = { ...hidden, id: "id", text: "text", ...Object.fromEntries(shown.map((role) => [role, role])) };
  const { reviews } = await readReviews(path, { columns });
  return analyze(reviews, { details: true, ...options });
}
