/** Small enough that a batch's tokens die young and a thread is never long deaf; large enough to be worth sending. */
const batchCharacters = 64_000;
/** What a review costs before its first character, so that a batch of one-word reviews is no more work. */
const reviewOverhead = 50;

/** Splits catalogue positions into batches of about equal work. */
export function splitIntoBatches(positions: number[], lengths: number[]): number[][] {
  const batches: number[][] = [];
  let room = 0;
  for (const position of positions) {
    if (room <= 0) {
      batches.push([]);
      room = batchCharacters;
    }
    batches[batches.length - 1].push(position);
    room -= lengths[position] + reviewOverhead;
  }
  return batches;
}
