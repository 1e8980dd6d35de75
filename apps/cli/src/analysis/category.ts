import { checkEncoder, type Domain, domainFor, type SavedDomains, withCategoriesOf } from "../domain/domain.js";
import { arrange, learnVocabulary } from "../domain/learn.js";
import type { LearnOptions } from "../domain/options.js";
import { type Passage, passagesOf } from "../domain/passage.js";
import { schedule } from "./batches.js";
import type { Catalogue, Product } from "./catalogue.js";
import type { Dispatcher } from "./dispatch.js";
import { createExtractor } from "./extract.js";
import type { RecordTable } from "./record-table.js";
import { drawSample } from "./sample.js";

/** What all the categories of a run share. */
export interface Run {
  catalogue: Catalogue;
  dispatcher: Dispatcher;
  records: RecordTable;
  options: LearnOptions & { domains?: SavedDomains };
  /** Awaited before each step. */
  enter(stage: string): Promise<void>;
}

const reviewsPerStep = 200;

/** The tagged reviews of a sample, by position. */
async function tagSample(
  catalogue: Catalogue,
  positions: Iterable<number>,
  enter: (stage: string) => Promise<void>,
): Promise<Map<number, Passage[]>> {
  const sample = new Map<number, Passage[]>();
  for (const position of positions) {
    if (sample.size % reviewsPerStep === 0) await enter("tagging a sample");
    sample.set(position, passagesOf(catalogue.review(position)));
  }
  return sample;
}

/**
 * Learns a category's domain from its `teachers`, or looks it up, and sets the extraction of its `wanted` products
 * going. `needs` says, for each of those, how many of the dispatcher's batches must be done for it to be complete.
 */
export async function startCategory(
  { catalogue, dispatcher, records, options, enter }: Run,
  category: string | undefined,
  { teachers, wanted }: Record<"teachers" | "wanted", Product[]>,
): Promise<{ domain: Domain; needs: number[] }> {
  const { model, encoder } = options;
  const saved = options.domains && withCategoriesOf(model, domainFor(category, options.domains));
  const sampled = new Set(saved ? [] : drawSample(teachers, catalogue.lengths));
  const staysHere = (position: number): boolean => dispatcher.worksHere && sampled.has(position);

  // The batches go out first, so that other threads can tag them while this one learns.
  const earlier = dispatcher.size;
  const { batches, needs } = schedule(wanted, catalogue.lengths, (position) => !staysHere(position));
  const supply = dispatcher.add(batches);
  const sample = await tagSample(catalogue, sampled, enter);
  const lesson = saved
    ? { vocabulary: saved, marked: [] }
    : await learnVocabulary([...sample.values()].flat(), options, enter);
  checkEncoder(lesson.vocabulary, options);

  if (wanted.length > 0) {
    await enter("finding opinions");
    const plan = { vocabulary: lesson.vocabulary, model, encoder: encoder?.name };
    const extract = await createExtractor(plan, encoder);
    supply(plan, extract);
    // While the crew works, this thread does what only it can: the sample, which it has tagged, and the tree.
    for (const positions of schedule(wanted, catalogue.lengths, staysHere).batches) {
      const passages = positions.map((position) => sample.get(position) ?? []);
      const reviews = passages.map(([{ review }]) => review);
      records.add(positions, await extract(reviews, passages));
      await enter("finding opinions");
    }
  }
  await enter("building the tree");
  const domain = saved ?? { category, ...(await arrange(lesson, options)) };
  return { domain, needs: needs.map((count) => earlier + count) };
}
