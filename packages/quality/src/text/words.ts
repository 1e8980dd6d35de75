/** The words of a text as numbers, which are far quicker to compare than strings. */
export interface Words {
  /** The same for the same word in any letter case. */
  hashes: number[];
  /** Where each word starts in the text. */
  starts: number[];
  /** How many are in capitals or followed by a run of exclamation marks. */
  shouted: number;
}

// FNV-1a.
const BASIS = 0x811c9dc5 | 0;
const PRIME = 0x01000193;
/** Shorter runs of capitals are mostly "I", "TV" and "OK". */
const SHORTEST_SHOUT = 3;
const letter = /[\p{L}\p{M}\p{N}]/u;

/** The lower-case code of a letter or digit, or 0 for anything else. */
function fold(code: number): number {
  if ((code >= 97 && code <= 122) || (code >= 48 && code <= 57)) return code;
  if (code >= 65 && code <= 90) return code + 32;
  if (code < 128) return 0;
  const character = String.fromCharCode(code);
  return letter.test(character) ? character.toLowerCase().charCodeAt(0) : 0;
}

/** Splits a text into runs of letters and digits, in one pass. Apostrophes are skipped, so "it's" is "its". */
export function readWords(text: string): Words {
  const words: Words = { hashes: [], starts: [], shouted: 0 };
  let hash = BASIS;
  let length = 0;
  let capitals = 0;
  for (let at = 0; at <= text.length; at++) {
    const code = at < text.length ? text.charCodeAt(at) : 32;
    const folded = fold(code);
    if (folded !== 0) {
      if (length++ === 0) words.starts.push(at);
      if (folded !== code) capitals++;
      hash = Math.imul(hash ^ folded, PRIME);
    } else if (length > 0 && code !== 0x27 && code !== 0x2019) {
      words.hashes.push(hash);
      if ((capitals === length && length >= SHORTEST_SHOUT) || (code === 33 && text[at + 1] === "!")) words.shouted++;
      hash = BASIS;
      length = 0;
      capitals = 0;
    }
  }
  return words;
}
