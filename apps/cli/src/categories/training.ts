import type { Example, Method, TrainOptions } from "@reviewsift/implicit-features";
import { loadEncoder } from "../encoder/load.js";
import { InputError, UsageError } from "../errors.js";
import type { ReadOptions } from "../input/options.js";
import { readSentences } from "../input/sentences.js";

/** The flags that `train` and `evaluate` share. */
export interface TrainingFlags {
  method: Method;
  encoder?: string | true;
  seed?: number;
  column?: ReadOptions["columns"];
}

/**
 * Reads labelled sentences. A file with no label at all is refused, lest it be learned as text about nothing.
 * Labels that differ only in case are one, spelled as in `known` or else as it first appears.
 */
export async function readExamples(
  files: string[],
  columns: ReadOptions["columns"],
  known: string[] = [],
): Promise<Example[]> {
  const spellings = new Map(known.map((name) => [name.toLowerCase(), name]));
  function spell(label: string): string {
    const name = spellings.get(label.toLowerCase()) ?? label;
    spellings.set(label.toLowerCase(), name);
    return name;
  }
  const examples: Example[][] = [];
  for (const file of files) {
    const sentences = await readSentences(file, { columns });
    if (!sentences.some(({ categories }) => categories?.length)) {
      throw new InputError(
        "no-labels",
        `${file}: no sentence has a category. Add a "categories" column, or name one with --column category=NAME.`,
      );
    }
    examples.push(
      sentences.flatMap(({ text, categories }) =>
        categories ? { text, categories: [...new Set(categories.map(spell))] } : [],
      ),
    );
  }
  return examples.flat();
}

/** The training options that the flags ask for, with the encoder loaded. */
export async function trainOptionsOf({ method, encoder: choice, seed }: TrainingFlags): Promise<TrainOptions> {
  if (choice === undefined) return { method, seed };
  if (method !== "stacked") {
    throw new UsageError("unused-encoder", `The ${method} method uses no encoder. Leave out --encoder or --method.`);
  }
  const { name, encode } = await loadEncoder(choice);
  return { method, seed, encoder: encode, encoderName: name };
}
