import type * as Transformers from "@huggingface/transformers";
import type { Network } from "./batches.js";

/** The length at which sentence-transformers cuts text for the default model. */
const maxTokens = 256;
/** More text than can fit in `maxTokens`, so that a huge one is not tokenized whole. */
const maxCharacters = 16 * maxTokens;

/** The mean of the token vectors that lie one after another in `states`, scaled to length 1. */
function meanPool(states: Float32Array, dimensions: number): Float32Array {
  const sum = new Float32Array(dimensions);
  for (let offset = 0; offset < states.length; offset += dimensions) {
    for (let i = 0; i < dimensions; i++) sum[i] += states[offset + i];
  }
  const length = Math.hypot(...sum);
  return sum.map((value) => value / length);
}

/** Opens a model by hub name or folder. The runtime is passed in because it is an optional package. */
export async function openNetwork(
  { AutoModel, AutoTokenizer, Tensor }: typeof Transformers,
  name: string,
  options: { threads: number; onProgress: Transformers.ProgressCallback },
): Promise<Network> {
  const model = await AutoModel.from_pretrained(name, {
    // Quantized weights scale each batch by its largest value, so a vector would depend on its neighbours.
    dtype: "fp32",
    progress_callback: options.onProgress,
    session_options: {
      intraOpNumThreads: options.threads,
      // Threads that spin while they wait would take the cores from the tagger.
      extra: { session: { intra_op: { allow_spinning: "0" } } },
    },
  });
  const tokenizer = await AutoTokenizer.from_pretrained(name);
  const limit = Math.min(maxTokens, tokenizer.model_max_length);

  return {
    tokenize(text) {
      const tokens = tokenizer.encode(text.slice(0, maxCharacters));
      // The last token is the end mark, which the model expects.
      return tokens.length > limit ? tokens.toSpliced(limit - 1, tokens.length - limit) : tokens;
    },
    async run(batch) {
      const shape = [batch.length, batch[0].length];
      const ids = BigInt64Array.from(batch.flat(), BigInt);
      const output = await model({
        input_ids: new Tensor("int64", ids, shape),
        attention_mask: new Tensor("int64", new BigInt64Array(ids.length).fill(1n), shape),
      });
      const { data, dims }: Transformers.Tensor = output.last_hidden_state ?? output.token_embeddings;
      const size = dims[1] * dims[2];
      return batch.map((_, row) => meanPool((data as Float32Array).subarray(row * size, (row + 1) * size), dims[2]));
    },
  };
}
