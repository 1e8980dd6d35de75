import type { Domain, SavedDomains } from "../domain/domain.js";
import type { LearnOptions } from "../domain/options.js";
import { byCategory, type Catalogue, findProduct, type Product } from "./catalogue.js";
import { startCategory } from "./category.js";
import { type Crew, Dispatcher } from "./dispatch.js";
import { createPace } from "./pace.js";
import { checkPickOptions, checkPins, type PickOptions } from "./pick-options.js";
import { RecordTable } from "./record-table.js";
import { createReducer, type ProductAnalysis, type Reducer } from "./reduce.js";

/** How a run learns, extracts and selects. */
export interface StageOptions extends LearnOptions, Omit<PickOptions, "strict"> {
  /** Saved domains to apply, in place of learning. */
  domains?: SavedDomains;
  /** The id of the one product to analyse. The others still teach the domain, so its result is the same. */
  product?: string;
  /** Called as the work advances, with the stage and the share done of the categories, reviews or products. */
  onProgress?: (stage: string, fraction: number) => void;
}

/** A run. Nothing is worked out until it is asked for. */
export interface Analysis {
  /** Most reviewed first. */
  products: Product[];
  /** The results of the first `count` products, or of all. Call it once. */
  results(count?: number): AsyncGenerator<ProductAnalysis>;
  /** The domains of all the products. Call it after `results`, which learns some of them. */
  domains(): Promise<SavedDomains>;
}

/** A product whose extraction is under way: how many batches it waits for, and what then reduces its records. */
interface Pending {
  batches: number;
  reduce: Reducer;
}

/** The stages of a run: learn a domain for each category, extract its reviews' records, and reduce each product's. */
export function createAnalysis(catalogue: Catalogue, { onProgress, ...options }: StageOptions, crew?: Crew): Analysis {
  checkPickOptions(options);
  const everything = catalogue.products();
  const teachers = byCategory(everything);
  const products = options.product === undefined ? everything : [findProduct(everything, options.product)];
  checkPins(catalogue, products, options.pin);
  const pace = createPace(onProgress, options.signal);
  const records = new RecordTable(catalogue);
  const domains = new Map<string | undefined, Domain>();
  const learning = (stage: string): Promise<void> => pace(stage, domains.size / teachers.size);
  const dispatcher = new Dispatcher(catalogue, crew, (positions, packed) => records.add(positions, packed));
  const extracting = (): Promise<void> => pace("finding opinions", dispatcher.progress);
  const run = { catalogue, dispatcher, records, options, enter: learning };

  async function start(category: string | undefined, wanted: Product[]): Promise<{ domain: Domain; needs: number[] }> {
    const started = await startCategory(run, category, { teachers: teachers.get(category) ?? [], wanted });
    domains.set(category, started.domain);
    return started;
  }

  return {
    products,
    async *results(count) {
      const wanted = products.slice(0, count);
      const pending = new Map<Product, Pending>();
      for (const [category, members] of byCategory(wanted)) {
        const { domain, needs } = await start(category, members);
        const reduce = createReducer(domain, records, { ...options, strict: products.length === 1 });
        for (const [index, product] of members.entries()) pending.set(product, { batches: needs[index], reduce });
      }
      for (const [index, product] of wanted.entries()) {
        const { batches, reduce } = pending.get(product) as Pending;
        // Threads go on with later products meanwhile. A queue may fail, so nothing is given until it is done.
        await dispatcher.complete(crew?.exclusive === false ? batches : dispatcher.size, extracting);
        if (dispatcher.progress < 1) await extracting();
        else {
          // Summing up a large product needs the memory that idle threads hold.
          await crew?.dismiss?.();
          await pace("summing up", index / wanted.length);
        }
        yield reduce(product);
      }
      await pace("summing up", 1);
    },
    async domains() {
      if (options.domains) return options.domains;
      const categories = [...byCategory(products).keys()];
      for (const category of categories) if (!domains.has(category)) await start(category, []);
      return { formatVersion: 1, domains: categories.map((category) => domains.get(category) as Domain) };
    },
  };
}
