import manifest from "../../../package.json" with { type: "json" };
import type { PackedBatch } from "../../analysis/packed-batch.js";

/** Each release has a queue of its own, since another's code could give other records. */
export const queueName = `reviewsift-${manifest.version}`;

/**
 * Where a job's task is kept. It holds review text, so it has a key of its own that expires unless the run keeps
 * renewing it: however a run ends, its text goes.
 */
export const taskKey = (jobId: string): string => `${queueName}:task:${jobId}`;

/** A batch's records as JSON can hold them. */
export interface Reply {
  stride: number;
  reviews: string;
  mentions: string;
}

const toBase64 = (array: ArrayBufferView): string =>
  Buffer.from(array.buffer, array.byteOffset, array.byteLength).toString("base64");
const fromBase64 = (text: string): ArrayBuffer => new Uint8Array(Buffer.from(text, "base64")).buffer;

/** What a worker returns for a batch. */
export function toReply({ stride, reviews, mentions }: PackedBatch): Reply {
  return { stride, reviews: toBase64(reviews), mentions: toBase64(mentions) };
}

/** The batch that a worker returned. */
export function fromReply({ stride, reviews, mentions }: Reply): PackedBatch {
  return { stride, reviews: new Float64Array(fromBase64(reviews)), mentions: new Int32Array(fromBase64(mentions)) };
}
