/** The words of a list in a data file, where any white space separates them. */
export function wordsOf(list: string): string[] {
  return list.trim().split(/\s+/);
}
