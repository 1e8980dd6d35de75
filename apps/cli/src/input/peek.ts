/** Takes items from a stream until `enough` says so or it ends. `all` is the whole stream, those items included. */
export async function peek<T>(
  stream: AsyncIterable<T>,
  enough: (latest: T) => boolean,
): Promise<{ head: T[]; all: AsyncIterable<T> }> {
  const iterator = stream[Symbol.asyncIterator]();
  const head: T[] = [];
  for (let next = await iterator.next(); !next.done; next = await iterator.next()) {
    head.push(next.value);
    if (enough(next.value)) break;
  }
  async function* all(): AsyncGenerator<T> {
    // Emptied as it is replayed, so that the head is not kept for as long as the stream runs.
    while (head.length > 0) yield head.shift() as T;
    yield* { [Symbol.asyncIterator]: () => iterator };
  }
  return { head, all: all() };
}

/** An `enough` for `peek` that is met once the items' lengths add up to `length`. */
export function atLeast(length: number): (item: { length: number }) => boolean {
  let total = 0;
  return (item) => {
    total += item.length;
    return total >= length;
  };
}
