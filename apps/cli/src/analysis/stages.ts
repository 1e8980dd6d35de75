import { checkEncoder, type Domain, domainFor, type SavedDomains, withCategoriesOf } from "../domain/domain.js";
import { learnDomain } from "../domain/learn.js";
import type { LearnOptions } from "../domain/options.js";
import { schedule } from "./batches.js";
import { byCategory, type Catalogue, findProduct, type Product } from "./catalogue.js";
import { type Batch, type Crew, dispatch } from "./dispatch.js";
import { createExtractor, type Extractor, type Plan } from "./extract.js";
import { createPace } from "./pace.js";
import { checkPickOptions, type PickOptions } from "./picks.js";
import { RecordTable } from "./record-table.js";
import { createReducer, type ProductAnalysis, type Reducer } from "./reduce.js";
import { tagSample } from "./sample.js";

/** How a run learns, extracts and selects. */
export interface StageOptions extends LearnOptions, Omit<PickOptions, "strict"> {
  /** Saved domains to apply, in place of learning. */
  domains?: SavedDomains;
  /** The id of the one product to analyse. The others still teach the domain, so its result is the same. */
  product?: string;
  /** Called as the work advances, with the stage and how far it has come: through the categories while learning, then the reviews, then the products. */
  onProgress?: (stage: string, fraction: number) => void;
}

/** A run whose domains are known. Its products are worked out when they are asked for. */
export interface Analysis {
  domains: SavedDomains;
  /** Most reviewed first. */
  products: Product[];
  /** The results of the first `count` products, or of all. */
  results(count?: number): AsyncGenerator<ProductAnalysis>;
}

/** The steps for the products of one category. */
interface Steps {
  plan: Plan;
  extract: Extractor;
  reduce: Reducer;
}

/** Learns a domain for each category, and prepares to extract and reduce with it. */
export async function runStages(
  catalogue: Catalogue,
  { onProgress, ...options }: StageOptions,
  crew?: Crew,
): Promise<Analysis> {
  checkPickOptions(options);
  const { model, encoder } = options;
  const everything = catalogue.products();
  const teachers = byCategory(everything);
  const products = options.product === undefined ? everything : [findProduct(everything, options.product)];
  const records = new RecordTable(catalogue);
  const pace = createPace(onProgress, options.signal);
  const domains: Domain[] = [];
  const learning = (stage: string): Promise<void> => pace(stage, domains.length / teachers.size);
  const steps = new Map<string | undefined, Steps>();

  for (const [category, members] of byCategory(products)) {
    const sample = await tagSample(catalogue, options.domains ? [] : (teachers.get(category) ?? []), learning);
    const domain = options.domains
      ? domainFor(category, options.domains)
      : { category, ...(await learnDomain([...sample.values()].flat(), options, learning)) };
    checkEncoder(domain, options);

    const plan = { domain: withCategoriesOf(model, domain), model, encoder: encoder?.name };
    const extract = await createExtractor(plan, encoder);
    const reduce = createReducer(plan.domain, records, { ...options, strict: products.length === 1 });
    steps.set(category, { plan, extract, reduce });

    // The sample is extracted now, while it is tagged.
    const isTagged = (position: number): boolean => !crew?.exclusive && sample.has(position);
    for (const { positions } of schedule(members, catalogue.lengths, isTagged).batches) {
      await learning("finding opinions");
      records.add(positions, await extract(positions.map((position) => sample.get(position) ?? [])));
    }
    domains.push(domain);
  }

  async function* results(count?: number): AsyncGenerator<ProductAnalysis> {
    const wanted = products.slice(0, count);
    const stepsOf = ({ category }: Product): Steps => steps.get(category) as Steps;
    const { batches, needs } = schedule(wanted, catalogue.lengths, (position) => !records.has(position));
    const work = batches.map(({ first, positions }): Batch => ({ ...stepsOf(first), positions }));
    let [extracted, reduced] = [0, 0];
    const advance = (): Promise<void> =>
      extracted < work.length
        ? pace("finding opinions", extracted / work.length)
        : pace("summing up", reduced / wanted.length);
    const extractFirst = dispatch(work, catalogue, crew, (positions, packed) => {
      records.add(positions, packed);
      extracted++;
      return advance();
    });
    await advance();
    for (const product of wanted) {
      // Threads extract the next products while this one is reduced. A queue may fail, so nothing is given before it ends.
      await extractFirst(crew?.exclusive === false ? needs[reduced] : work.length);
      yield stepsOf(product).reduce(product);
      reduced++;
      await advance();
    }
  }

  return { domains: options.domains ?? { formatVersion: 1, domains }, products, results };
}
