// Short words are too often one slip apart by chance: "bar" and "bag".
const MIN_LENGTH = 5;
const MIN_LENGTH_TO_CHANGE_A_CONSONANT = 7;
/** No word that a product's name needs is longer, and the work grows with the square of the length. */
const MAX_LENGTH = 20;

const undoubled = (word: string): string => word.replace(/(.)\1+/g, "$1");

/** The word, and each spelling of it that lacks one letter other than the first. */
function shortenings(word: string): string[] {
  return [word, ...Array.from(word.slice(1), (_, at) => word.slice(0, at + 1) + word.slice(at + 2))];
}

/** Whether two spellings differ by one letter added, dropped, changed, or swapped with the next. */
function isOneSlip(a: string, b: string): boolean {
  let [start, end] = [0, 0];
  while (start < a.length && a[start] === b[start]) start++;
  while (start + end < Math.min(a.length, b.length) && a.at(-1 - end) === b.at(-1 - end)) end++;
  const [x, y] = [a, b].map((word) => word.slice(start, word.length - end));
  if (x.length + y.length <= 1) return true;
  if (x.length === 2) return y === x[1] + x[0];
  return (
    x.length === 1 && y.length === 1 && (a.length >= MIN_LENGTH_TO_CHANGE_A_CONSONANT || /^[aeiouy]+$/.test(x + y))
  );
}

/**
 * A function that gives the first of `words` that a spelling is one slip away from, doubled letters aside. Two such
 * spellings share a shortening, so a look-up takes the same time however many words there are.
 */
export function createSpeller(words: string[]): (typed: string) => string | undefined {
  const isChecked = ({ length }: string): boolean => length >= MIN_LENGTH && length <= MAX_LENGTH;
  const ranks = new Map<string, number[]>();
  for (const [rank, word] of words.entries()) {
    for (const key of isChecked(word) ? shortenings(undoubled(word)) : [])
      ranks.set(key, [...(ranks.get(key) ?? []), rank]);
  }
  return (typed) => {
    if (!isChecked(typed)) return undefined;
    const plain = undoubled(typed);
    const near = shortenings(plain).flatMap((key) => ranks.get(key) ?? []);
    return words[Math.min(...near.filter((rank) => isOneSlip(plain, undoubled(words[rank]))))];
  };
}
