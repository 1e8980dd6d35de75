import { withCode } from "../errors.js";
import { kernelsBase64 } from "../generated/kernels.js";
import { mixSeed } from "../work.js";

/** The functions of assembly/index.ts, which documents their parameters. */
type Kernels = Record<
  "seedRandom" | "assignTopics" | "sweepDocuments" | "scatterVectors" | "trainSentences",
  (...parameters: number[]) => void
>;

/** The kernels with a memory of their own, which holds the arrays that were asked for. */
export interface Workspace<Name extends string> {
  kernels: Kernels;
  /** Where each array starts, to pass to a kernel. */
  address: Record<Name, number>;
  floats(name: Name): Float32Array;
  integers(name: Name): Uint32Array;
}

const PAGE_BYTES = 2 ** 16;
const CACHE_LINE_BYTES = 64;
/** What every browser grants one WebAssembly memory. */
const MAX_BYTES = 2 ** 31;

let compiled: Promise<WebAssembly.Module> | undefined;

/** A length rounded up to whole SIMD vectors of four floats. */
export function padded(length: number): number {
  return Math.ceil(length / 4) * 4;
}

/**
 * Starts the kernels on zeroed arrays of the given `lengths`, at four bytes an element.
 * It is asynchronous because a browser's main thread may refuse to compile in any other way.
 */
export async function createWorkspace<Name extends string>(
  lengths: Record<Name, number>,
  seed?: number,
): Promise<Workspace<Name>> {
  const address = {} as Record<Name, number>;
  let bytes = 0;
  for (const name in lengths) {
    address[name] = bytes;
    bytes += Math.ceil((lengths[name] * 4) / CACHE_LINE_BYTES) * CACHE_LINE_BYTES;
  }
  if (bytes > MAX_BYTES) {
    const needed = (bytes / 2 ** 30).toFixed(1);
    const message = `Training needs ${needed} GiB and the limit is 2. Use less text, or fewer topics or dimensions.`;
    throw withCode("too-large", new RangeError(message));
  }

  compiled ??= WebAssembly.compile(Uint8Array.from(atob(kernelsBase64), (byte) => byte.charCodeAt(0)));
  const memory = new WebAssembly.Memory({ initial: Math.ceil(bytes / PAGE_BYTES) });
  const kernels = (await WebAssembly.instantiate(await compiled, { env: { memory } })).exports as Kernels;
  kernels.seedRandom(mixSeed(seed));
  return {
    kernels,
    address,
    floats: (name) => new Float32Array(memory.buffer, address[name], lengths[name]),
    integers: (name) => new Uint32Array(memory.buffer, address[name], lengths[name]),
  };
}
