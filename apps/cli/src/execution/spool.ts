import { randomUUID } from "node:crypto";
import { closeSync, openSync, readSync, unlinkSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import type { ReviewStore } from "../analysis/catalogue.js";
import { InputError } from "../errors.js";
import type { Review } from "../review.js";

/** Reviews gathered before each write. */
const reviewsPerWrite = 512;

/** Keeps reviews in memory while they fit and then in a temporary file, so that memory does not grow with the text. */
export class Spool implements ReviewStore {
  readonly #kept: Review[] = [];
  /** Where each spooled review starts in the file, and where the last ends. */
  readonly #offsets: number[] = [0];
  #room: number;
  #pending: string[] = [];
  #descriptor?: number;
  #buffer = Buffer.alloc(0);

  /** `room` is how many characters fit in memory; the default holds about 100,000 usual reviews. */
  constructor(room = 40_000_000) {
    this.#room = room;
  }

  push(review: Review): void {
    this.#kept.push(review);
    this.#room -= review.text.length + (review.title?.length ?? 0);
    if (this.#room >= 0) return;
    for (const each of this.#kept.splice(0)) {
      const json = JSON.stringify(each);
      this.#offsets.push(this.#offsets[this.#offsets.length - 1] + Buffer.byteLength(json));
      if (this.#pending.push(json) >= reviewsPerWrite) this.#flush();
    }
  }

  at(index: number): Review {
    if (this.#room >= 0) return this.#kept[index];
    const descriptor = this.#flush();
    const start = this.#offsets[index];
    const length = this.#offsets[index + 1] - start;
    if (this.#buffer.length < length) this.#buffer = Buffer.alloc(2 * length);
    readSync(descriptor, this.#buffer, 0, length, start);
    return JSON.parse(this.#buffer.toString("utf8", 0, length));
  }

  close(): void {
    if (this.#descriptor !== undefined) closeSync(this.#descriptor);
  }

  #flush(): number {
    try {
      this.#descriptor ??= openNameless();
      if (this.#pending.length > 0) writeFileSync(this.#descriptor, this.#pending.splice(0).join(""));
      return this.#descriptor;
    } catch (cause) {
      const advice = "Set TMPDIR to a folder with room for the input's text.";
      throw new InputError("cannot-spool", `Cannot use ${tmpdir()}: ${(cause as Error).message}. ${advice}`, { cause });
    }
  }
}

/** A file that loses its name at once, so that no review text stays behind however the process ends. */
function openNameless(): number {
  const path = join(tmpdir(), `reviewsift-${randomUUID()}`);
  const descriptor = openSync(path, "wx+", 0o600);
  unlinkSync(path);
  return descriptor;
}
