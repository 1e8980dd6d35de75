/**
 * A sparse matrix of chances with a row per review and a column per opinion, filled a row at a time. Row r is the
 * entries from `starts[r]` up to `starts[r + 1]`. An entry takes 8 bytes, so a million reviews fit easily.
 */
export class Rows {
  readonly starts: Int32Array;
  opinions: Int32Array;
  chances: Float32Array;
  #rowCount = 0;
  #length = 0;
  #rowStart = 0;
  /** Where each opinion was last entered, to find it again within the row. */
  readonly #places: number[] = [];

  /** `capacity` is a guess at the number of entries. */
  constructor(rowCount: number, capacity: number) {
    this.starts = new Int32Array(rowCount + 1);
    this.opinions = new Int32Array(capacity);
    this.chances = new Float32Array(capacity);
  }

  /** Enters an opinion in the open row. Entered twice, it holds if either of two independent chances does. */
  add(opinion: number, chance: number): void {
    while (this.#places.length <= opinion) this.#places.push(-1);
    const place = this.#places[opinion];
    if (place >= this.#rowStart) {
      this.chances[place] += (1 - this.chances[place]) * chance;
      return;
    }
    if (this.#length === this.opinions.length) this.#grow();
    this.#places[opinion] = this.#length;
    this.opinions[this.#length] = opinion;
    this.chances[this.#length++] = chance;
  }

  /** Closes the open row, with its chances multiplied by `scale`. */
  endRow(scale = 1): void {
    if (scale !== 1) for (let entry = this.#rowStart; entry < this.#length; entry++) this.chances[entry] *= scale;
    this.starts[++this.#rowCount] = this.#length;
    this.#rowStart = this.#length;
  }

  opinionsOf(review: number): Int32Array {
    return this.opinions.subarray(this.starts[review], this.starts[review + 1]);
  }

  #grow(): void {
    const { opinions, chances } = this;
    this.opinions = new Int32Array(2 * this.#length + 16);
    this.chances = new Float32Array(this.opinions.length);
    this.opinions.set(opinions);
    this.chances.set(chances);
  }
}
