import { existsSync } from "node:fs";
import { availableParallelism } from "node:os";
import { join, resolve } from "node:path";
import type * as Transformers from "@huggingface/transformers";
import type { Encoder } from "@reviewsift/implicit-features";
import envPaths from "env-paths";
import { InputError } from "../errors.js";
import { createBatchedEncoder } from "./batches.js";
import { defaultEncoder } from "./default.js";
import { downloadProgress } from "./download-progress.js";
import { openNetwork } from "./network.js";

/** Options of `loadEncoder`. */
export interface EncoderOptions {
  /** How many cores the encoder may use. Default: all. The vectors are the same for any number. */
  threads?: number;
  /** Where downloaded models are kept. Default: `reviewsift/encoders` in the user's cache folder. */
  cacheFolder?: string;
}

/** An encoder, with the name that loads it again: its name on the hub, or its folder's absolute path. */
export interface LoadedEncoder {
  name: string;
  encode: Encoder;
}

const hubName = /^\w[\w.-]*\/\w[\w.-]*$/;
const folderFiles = ["config.json", "tokenizer.json", "tokenizer_config.json", "onnx/model.onnx"];

function downloadCommand(name: string): string {
  return `hf download ${name} ${folderFiles.join(" ")} --local-dir FOLDER`;
}

function unknownEncoder(name: string, reason: string, cause?: unknown): InputError {
  const advice = `Check the name or path, or use the default with: --encoder ${defaultEncoder}`;
  return new InputError("unknown-encoder", `There is no encoder "${name}": ${reason}.\n${advice}`, { cause });
}

/** A folder of the user's comes before a model of the same name on the hub. */
function locate(name: string): string {
  if (!existsSync(name)) {
    if (hubName.test(name)) return name;
    throw unknownEncoder(name, "it is neither a folder nor an OWNER/MODEL name on huggingface.co");
  }
  const missing = folderFiles.filter((file) => !existsSync(join(name, file)));
  if (missing.length > 0) throw unknownEncoder(name, `that folder lacks ${missing.join(", ")}`);
  return resolve(name);
}

async function importRuntime(): Promise<typeof Transformers> {
  try {
    return await import("@huggingface/transformers");
  } catch (cause) {
    const { code, message } = cause as NodeJS.ErrnoException;
    const state = code === "ERR_MODULE_NOT_FOUND" ? "is not installed" : `does not load (${message.split("\n")[0]})`;
    throw new InputError(
      "encoder-package-missing",
      `An encoder needs the optional package @huggingface/transformers, which ${state}.\n` +
        "Install it beside reviewsift (add -g if reviewsift is global): npm install @huggingface/transformers@4",
      { cause },
    );
  }
}

function explain(cause: Error, name: string, cacheFolder: string): InputError {
  if (cause.name === "ModelFileNotFoundError") {
    return unknownEncoder(name, "huggingface.co offers no model of that name with ONNX weights", cause);
  }
  // The first two are what fetch says of no connection and of a broken one; the last is a server's error.
  if (/^(fetch failed|terminated)$|https:\/\//.test(cause.message)) {
    return new InputError(
      "encoder-offline",
      `Cannot download the encoder ${name} from huggingface.co (${cause.message}). Connect and run again.\n` +
        `Or fetch it elsewhere and pass --encoder FOLDER: ${downloadCommand(name)}`,
      { cause },
    );
  }
  const advice = hubName.test(name)
    ? `Make sure that ${join(cacheFolder, name)} can be written, or delete it to download the model again.`
    : `Fetch it again with: ${downloadCommand("OWNER/MODEL")}`;
  return new InputError("encoder-damaged", `Cannot open the encoder ${name}: ${cause.message}\n${advice}`, { cause });
}

/**
 * Loads a sentence encoder from a folder, or by its name on huggingface.co; `true` means the default one.
 * A download happens once, and shows its progress on standard error.
 */
export async function loadEncoder(choice: string | true, options: EncoderOptions = {}): Promise<LoadedEncoder> {
  const { threads = availableParallelism() } = options;
  const cacheFolder = options.cacheFolder ?? join(envPaths("reviewsift", { suffix: "" }).cache, "encoders");
  const name = choice === true ? defaultEncoder : locate(choice);
  const runtime = await importRuntime();
  // Set globally because the runtime looks for a tokenizer's files there, whatever a call's own options say.
  runtime.env.cacheDir = cacheFolder;
  try {
    const network = await openNetwork(runtime, name, { threads, onProgress: downloadProgress(name, process.stderr) });
    return { name, encode: createBatchedEncoder(network) };
  } catch (cause) {
    throw explain(cause as Error, name, cacheFolder);
  }
}
