import { InputError } from "../errors.js";
import type { Review } from "../review.js";

/** Where reviews are kept between the passes over them. An array will do; the command line spools to disk. */
export interface ReviewStore {
  push(review: Review): void;
  at(index: number): Review | undefined;
}

/** A product and the positions of its reviews in the catalogue. */
export interface Product {
  id: string;
  name?: string;
  /** The first category that any of its reviews names. */
  category?: string;
  positions: number[];
}

/** The id of the one product in a file that names none. */
export const unnamedProduct = "all";

/** The reviews of a run, indexed by product. It holds no text of its own. */
export class Catalogue {
  readonly #store: ReviewStore;
  readonly #products = new Map<string, Product>();
  /** The characters of each review, title included. */
  readonly lengths: number[] = [];

  constructor(store: ReviewStore = []) {
    this.#store = store;
  }

  add(review: Review): void {
    const id = review.product ?? unnamedProduct;
    let product = this.#products.get(id);
    if (!product) {
      product = { id, positions: [] };
      this.#products.set(id, product);
    }
    product.name ??= review.productName;
    product.category ??= review.category;
    product.positions.push(this.lengths.length);
    this.lengths.push(review.text.length + (review.title?.length ?? 0));
    this.#store.push(review);
  }

  review(position: number): Review {
    return this.#store.at(position) as Review;
  }

  /** The characters of the reviews of one product, given by its id or name, or of all. */
  characters(product?: string): number {
    const positions = product === undefined ? this.lengths.keys() : findProduct(this.products(), product).positions;
    let sum = 0;
    for (const position of positions) sum += this.lengths[position];
    return sum;
  }

  /** Most reviewed first, then in order of appearance. */
  products(): Product[] {
    return [...this.#products.values()].sort((a, b) => b.positions.length - a.positions.length);
  }
}

/** Products grouped by category, in order of appearance. */
export function byCategory(products: Product[]): Map<string | undefined, Product[]> {
  const categories = new Map<string | undefined, Product[]>();
  for (const product of products) {
    const members = categories.get(product.category) ?? [];
    members.push(product);
    categories.set(product.category, members);
  }
  return categories;
}

/** The product with this id, or failing that with this name. */
export function findProduct(products: Product[], wanted: string): Product {
  const product = products.find(({ id }) => id === wanted) ?? products.find(({ name }) => name === wanted);
  if (product) return product;
  const examples = products.slice(0, 5).map(({ id }) => `"${id}"`);
  throw new InputError(
    "unknown-product",
    `No product has the id "${wanted}". Give one that the file has, such as ${examples.join(", ")}.`,
  );
}
