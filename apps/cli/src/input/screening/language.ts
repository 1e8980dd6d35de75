import { englishWords, foreignWords } from "../data/languages.js";

/** Characters that are looked at: a few sentences. */
const examined = 400;

const word = /[\p{L}\p{M}]+(?:'\p{L}+)?/gu;
const lettersOf = (text: string, letter: RegExp): number => text.match(letter)?.length ?? 0;
const wordsIn = (text: string): string[] =>
  text.slice(0, examined).toLowerCase().replaceAll("’", "'").match(word) ?? [];

/** The share of a text's words that are everyday English. About half, in English prose. */
export function englishShare(text: string): number {
  const words = wordsIn(text);
  return words.filter((each) => englishWords.has(each)).length / (words.length || 1);
}

/** Four of these near the start settle most reviews without splitting them into words. */
const surelyEnglish = /\b(?:the|and|this|it|with|but|not|very|my|that|have|you|of|to|they|great|good|love)\b/gi;

function opensInEnglish(text: string): boolean {
  surelyEnglish.lastIndex = 0;
  // Every few words, as in English and not as in a language that borrows from it.
  for (let found = 0; found < 4; found++) if (!surelyEnglish.test(text)) return false;
  return surelyEnglish.lastIndex < 100;
}

/**
 * Whether a text is English, from its script and its most frequent words; undefined if they do not tell.
 * A short text is English unless something in it says otherwise.
 */
export function isEnglishByWords(text: string): boolean | undefined {
  if (opensInEnglish(text)) return true;
  const words = wordsIn(text);
  const letters = words.join("");
  const accented = /[^a-z']/.test(letters);
  if (accented && lettersOf(letters, /[^\p{Script=Latin}']/gu) > letters.length / 2) return false;
  const english = words.filter((each) => englishWords.has(each)).length;
  const foreign = words.filter((each) => foreignWords.has(each)).length;
  if (foreign > english && foreign >= words.length / 3) return false;
  if (english > 0 && english >= foreign && english >= words.length / 6) return true;
  return foreign === 0 && words.length < (accented ? 3 : 6) ? true : undefined;
}

/** English must score under this share of the best language's score before a text is called foreign. */
const clearLead = 0.85;

/** Whether a text is English, by a statistical detector that takes a fifth of a second to load. */
export async function isEnglishByDetector(text: string): Promise<boolean> {
  const { eld } = await import("eld/extrasmall");
  const scores = eld.detect(text.slice(0, examined)).getScores();
  return (scores.en ?? 0) >= Math.max(0, ...Object.values(scores)) * clearLead;
}
