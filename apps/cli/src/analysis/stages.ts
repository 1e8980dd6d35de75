import { checkEncoder, type Domain, domainFor, type SavedDomains, withCategoriesOf } from "../domain/domain.js";
import { arrange, learnVocabulary } from "../domain/learn.js";
import type { LearnOptions } from "../domain/options.js";
import { schedule } from "./batches.js";
import { byCategory, type Catalogue, findProduct, type Product } from "./catalogue.js";
import { type Crew, Dispatcher } from "./dispatch.js";
import { createExtractor } from "./extract.js";
import { createPace } from "./pace.js";
import { checkPickOptions, checkPins, type PickOptions } from "./picks.js";
import { RecordTable } from "./record-table.js";
import { createReducer, type ProductAnalysis, type Reducer } from "./reduce.js";
import { tagSample } from "./sample.js";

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

/** The stages of a run: learn a domain for each category, extract its reviews' records, and reduce each product's. */
export function createAnalysis(catalogue: Catalogue, { onProgress, ...options }: StageOptions, crew?: Crew): Analysis {
  checkPickOptions(options);
  const { model, encoder } = options;
  const everything = catalogue.products();
  const teachers = byCategory(everything);
  const products = options.product === undefined ? everything : [findProduct(everything, options.product)];
  checkPins(catalogue, products, options.pin);
  const pace = createPace(onProgress, options.signal);
  const records = new RecordTable(catalogue);
  const domains = new Map<string | undefined, Domain>();
  /** For each product, a wait for its records that gives what reduces them. */
  const pending = new Map<Product, () => Promise<Reducer>>();
  const learning = (stage: string): Promise<void> => pace(stage, domains.size / teachers.size);
  const dispatcher = new Dispatcher(catalogue, crew, (positions, packed) => records.add(positions, packed));
  const extracting = (): Promise<void> => pace("finding opinions", dispatcher.progress);

  /** Learns or looks up a category's domain, and sets the extraction of its wanted products going. */
  async function prepare(category: string | undefined, wanted: Product[]): Promise<void> {
    const saved = options.domains && withCategoriesOf(model, domainFor(category, options.domains));
    const sample = await tagSample(catalogue, saved ? [] : (teachers.get(category) ?? []), learning);
    const lesson = saved
      ? { vocabulary: saved, marked: [] }
      : await learnVocabulary([...sample.values()].flat(), options, learning);
    checkEncoder(lesson.vocabulary, options);

    await learning("finding opinions");
    const plan = { vocabulary: lesson.vocabulary, model, encoder: encoder?.name };
    const extract = await createExtractor(plan, encoder);
    const isTagged = (position: number): boolean => !crew?.exclusive && sample.has(position);
    const earlier = dispatcher.size;
    const { batches, needs } = schedule(wanted, catalogue.lengths, (position) => !isTagged(position));
    dispatcher.add(batches.map((positions) => ({ positions, plan, extract })));
    // While the crew works, this thread does what only it can: the sample, which it has tagged, and the tree.
    for (const positions of schedule(wanted, catalogue.lengths, isTagged).batches) {
      records.add(
        positions,
        await extract(
          positions.map((position) => catalogue.review(position)),
          (index) => sample.get(positions[index]),
        ),
      );
      await learning("finding opinions");
    }
    await learning("building the tree");
    const domain = saved ?? { category, ...(await arrange(lesson, options)) };
    domains.set(category, domain);

    const reduce = createReducer(domain, records, { ...options, strict: products.length === 1 });
    for (const [index, product] of wanted.entries()) {
      pending.set(product, async () => {
        // Threads go on with later products meanwhile. A queue may fail, so nothing is given until it is done.
        await dispatcher.complete(crew?.exclusive === false ? earlier + needs[index] : dispatcher.size, extracting);
        return reduce;
      });
    }
  }

  return {
    products,
    async *results(count) {
      const wanted = products.slice(0, count);
      for (const [category, members] of byCategory(wanted)) await prepare(category, members);
      for (const [index, product] of wanted.entries()) {
        const reduce = await (pending.get(product) as () => Promise<Reducer>)();
        await (dispatcher.progress < 1 ? extracting() : pace("summing up", index / wanted.length));
        yield reduce(product);
      }
      await pace("summing up", 1);
    },
    async domains() {
      if (options.domains) return options.domains;
      const categories = [...byCategory(products).keys()];
      for (const category of categories) if (!domains.has(category)) await prepare(category, []);
      return { formatVersion: 1, domains: categories.map((category) => domains.get(category) as Domain) };
    },
  };
}
