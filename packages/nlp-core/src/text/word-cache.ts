/** Well above the vocabulary that makes up 99% of running text; a full cache takes about 20 MB. */
const MOST_WORDS = 50_000;
const SLOTS = 2 ** 17;

/** The hash of a word so far, with one more character. */
export function hashStep(hash: number, code: number): number {
  return (Math.imul(hash, 31) + code) | 0;
}

/** The hash of a whole word. */
export function hashOf(word: string): number {
  let hash = 0;
  for (let at = 0; at < word.length; at++) hash = hashStep(hash, word.charCodeAt(at));
  return hash;
}

function standsAt(word: string, text: string, start: number, end: number): boolean {
  if (word.length !== end - start) return false;
  let difference = 0;
  for (let at = 0; at < word.length; at++) difference |= word.charCodeAt(at) ^ text.charCodeAt(start + at);
  return difference === 0;
}

/** Words made to share a hash cost no more comparisons than this. */
const MOST_PROBES = 8;

/** What is known of recent words, found by their place in a text: a `Map` would need each cut out and hashed anew. */
export class WordCache<Item extends { word: string }> {
  readonly #create: (word: string) => Item;
  /** For each slot, a position in `items`, or 0 where it is empty. */
  readonly #slots = new Uint16Array(SLOTS);
  #items: (Item | undefined)[] = [undefined];

  constructor(create: (word: string) => Item) {
    this.#create = create;
  }

  /** The item of the word from `start` to `end`, which has this hash. */
  get(text: string, start: number, end: number, hash: number): Item {
    let slot = Math.imul(hash, 0x9e3779b1) >>> 15;
    for (let probe = 0; probe < MOST_PROBES; probe++) {
      const item = this.#items[this.#slots[slot]];
      if (item === undefined) break;
      if (standsAt(item.word, text, start, end)) return item;
      slot = (slot + 1) & (SLOTS - 1);
    }
    return this.#add(slot, text.slice(start, end));
  }

  #add(slot: number, word: string): Item {
    const item = this.#create(ownCopy(word));
    if (word.length > LONGEST_WORD) return item;
    this.#slots[slot] = this.#items.push(item) - 1;
    if (this.#items.length > MOST_WORDS) {
      this.#items = [undefined];
      this.#slots.fill(0);
    }
    return item;
  }
}

/** Anything longer is an address or a run of keys, and seldom comes again. */
const LONGEST_WORD = 24;

/**
 * The engine's one copy of a word, which it makes of any property's name. Two such compare by address, and none keeps
 * alive the whole review that it was cut from.
 */
export function ownCopy(word: string): string {
  // A number names an element and not a property, but JSON's short strings are shared too.
  if (/^\d{1,10}$/.test(word)) return JSON.parse(`"${word}"`);
  const holder = Object.create(null);
  holder[word] = true;
  return Object.keys(holder)[0];
}
