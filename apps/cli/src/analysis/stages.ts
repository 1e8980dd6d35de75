import { checkEncoder, type Domain, domainFor, type SavedDomains, withCategoriesOf } from "../domain/domain.js";
import { learnDomain } from "../domain/learn.js";
import type { LearnOptions } from "../domain/options.js";
import { type Passage, passagesOf } from "../domain/passage.js";
import { splitIntoBatches } from "./batches.js";
import { byCategory, type Catalogue, findProduct, type Product } from "./catalogue.js";
import { type Crew, dispatch } from "./dispatch.js";
import { createPace } from "./pace.js";
import { checkPickOptions, type PickOptions } from "./picks.js";
import { RecordTable } from "./record-table.js";
import { createReducer, type ProductAnalysis, type Reducer } from "./reduce.js";
import { drawSample } from "./sample.js";

/** How a run learns, extracts and selects. */
export interface StageOptions extends LearnOptions, Omit<PickOptions, "strict"> {
  /** Saved domains to apply, in place of learning. */
  domains?: SavedDomains;
  /** The id of the one product to analyse. The others still teach the domain, so its result is the same. */
  product?: string;
  /** Called as the work advances, with the stage and the share of the reviews, or at last of the products, that are done. */
  onProgress?: (stage: string, fraction: number) => void;
}

/** A run that is learned and extracted. Each product is reduced when it is asked for. */
export interface Analysis {
  domains: SavedDomains;
  /** Most reviewed first. */
  products: Product[];
  /** The results of the first `count` products, or of all. */
  reduce(count?: number): AsyncGenerator<ProductAnalysis>;
}

/** Learns a domain for each category, and extracts the records of every review with it. */
export async function runStages(
  catalogue: Catalogue,
  { onProgress, ...options }: StageOptions,
  crew?: Crew,
): Promise<Analysis> {
  const { model, encoder } = options;
  checkPickOptions(options);
  const everything = catalogue.products();
  const teachers = byCategory(everything);
  const products = options.product === undefined ? everything : [findProduct(everything, options.product)];
  const total = products.reduce((sum, { positions }) => sum + positions.length, 0);
  const records = new RecordTable(catalogue);
  const domains: Domain[] = [];
  const reducers = new Map<string | undefined, Reducer>();
  const pace = createPace(onProgress, options.signal);
  let done = 0;
  const advance = (stage: string): Promise<void> => pace(stage, done / total);

  async function learn(category: string | undefined, tagged: Map<number, Passage[]>): Promise<Domain> {
    const sample = drawSample(teachers.get(category) as Product[], catalogue.lengths);
    for (const batch of splitIntoBatches(sample, catalogue.lengths)) {
      await advance("tagging a sample");
      for (const position of batch) tagged.set(position, passagesOf(catalogue.review(position)));
    }
    return { category, ...(await learnDomain([...tagged.values()].flat(), options, advance)) };
  }

  for (const [category, members] of byCategory(products)) {
    const tagged = new Map<number, Passage[]>();
    const known = options.domains ? domainFor(category, options.domains) : await learn(category, tagged);
    checkEncoder(known, options);
    const domain = withCategoriesOf(model, known);
    const positions = members.flatMap((product) => product.positions).sort((a, b) => a - b);
    const plan = { domain, model, encoder: encoder?.name };
    await advance("finding opinions");
    await dispatch(plan, { catalogue, positions, tagged, encoder, crew }, (batch, packed) => {
      records.add(batch, packed);
      done += batch.length;
      return advance("finding opinions");
    });
    domains.push(known);
    reducers.set(category, createReducer(domain, records, { ...options, strict: products.length === 1 }));
  }

  return {
    domains: options.domains ?? { formatVersion: 1, domains },
    products,
    async *reduce(count) {
      const wanted = products.slice(0, count);
      for (const [index, product] of wanted.entries()) {
        await pace("summing up", index / wanted.length);
        yield (reducers.get(product.category) as Reducer)(product);
      }
      await pace("summing up", 1);
    },
  };
}
