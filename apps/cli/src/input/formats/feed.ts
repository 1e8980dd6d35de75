/** A streaming parser, and the list to which it adds each item that it completes. */
export interface Feeder<Item> {
  write(chunk: string): void;
  items: Item[];
}

/**
 * Feeds text to a parser and gives the items that each chunk completes. Throws `tooLong` for one of over `limit`
 * characters.
 */
export async function* feedParser<Item>(
  text: AsyncIterable<string>,
  { write, items }: Feeder<Item>,
  limit: number,
  tooLong: () => Error,
): AsyncGenerator<Item[]> {
  let held = 0;
  for await (const chunk of text) {
    write(chunk);
    held = items.length > 0 ? 0 : held + chunk.length;
    if (held > limit) throw tooLong();
    yield items.splice(0);
  }
}
