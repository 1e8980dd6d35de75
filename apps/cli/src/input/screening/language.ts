import { englishWords, foreignWords, sharedWords } from "../data/languages.js";

/** Characters that are looked at: a few sentences. */
const examined = 400;

type Kind = "english" | "shared" | "foreign";

const kinds = new Map<string, Kind>([
  ...[...englishWords].map((word) => [word, "english"] as const),
  ...[...sharedWords].map((word) => [word, "shared"] as const),
  ...[...foreignWords].map((word) => [word, "foreign"] as const),
]);

/** The words of a text, and how many are of each kind. A foreign word counts once, as a name may well repeat. */
function tally(text: string): Record<Kind, number> & { words: string[] } {
  // Matching letters of any script is several times slower, and seldom needed.
  const words: string[] =
    (/[^ -~\n]/.test(text)
      ? text
          .normalize("NFKC")
          .toLowerCase()
          .replaceAll("’", "'")
          .match(/\p{L}[\p{L}\p{M}]*(?:'\p{L}+)?/gu)
      : text.toLowerCase().match(/[a-z]+(?:'[a-z]+)?/g)) ?? [];
  const counts = { words, english: 0, shared: 0, foreign: 0 };
  for (let index = 0; index < words.length; index++) {
    const kind = kinds.get(words[index]);
    if (kind === "english") counts.english++;
    else if (kind === "shared") counts.shared++;
    else if (kind && words.indexOf(words[index]) === index) counts.foreign++;
  }
  return counts;
}

/** The share of a text's words that are everyday English. About half, in English prose. */
export function englishShare(text: string): number {
  const { words, english } = tally(text.slice(0, examined));
  return english / (words.length || 1);
}

/** What a text's script and most frequent words say of its language. */
type Evidence = "english" | "foreign" | "unclear" | "too short";

function evidenceIn(text: string): Evidence {
  const { words, english, shared, foreign } = tally(text.slice(0, examined));
  if (foreign === 0 && english > words.length / 3) return "english";
  const letters = words.join("");
  const accented = /[^a-z']/.test(letters);
  if (accented && letters.replace(/[\p{Script=Latin}']/gu, "").length > letters.length / 2) return "foreign";
  if (foreign === 0) {
    if (english + (accented ? 0 : shared) >= words.length / 7) return "english";
    return words.length < (accented ? 3 : 6) ? "too short" : "unclear";
  }
  // A text that mixes two languages would give junk features too.
  if (foreign >= 3 ? foreign >= english / 2 : foreign > english && foreign >= Math.min(2, words.length / 3))
    return "foreign";
  return english >= foreign && english >= words.length / 6 ? "english" : "unclear";
}

/** English must score under this share of the best language's score for a text to be called foreign. */
const clearLead = 0.9;

/** Two of the commonest English words near the start. In a file that is nearly all English, that is proof enough. */
const opensInEnglish =
  /^(?:.{0,30}?\b(?:the|and|this|these|it|is|was|are|for|with|but|not|very|my|that|have|you|of|to|they|great|good|love)\b){2}/is;

/** Tells English from other languages in the reviews of one file. */
export class LanguageScreen {
  private english = 0;
  private foreign = 0;

  /**
   * Whether a text is English. Only a text that its frequent words leave unclear waits for the statistical detector,
   * which takes a fifth of a second to load. A few unknown words are English, unless most of the file is not.
   */
  isEnglish(text: string): boolean | Promise<boolean> {
    const nearlyAllEnglish = this.english > 50 * (this.foreign + 1);
    const evidence = nearlyAllEnglish && opensInEnglish.test(text) ? "english" : evidenceIn(text);
    if (evidence === "english") this.english++;
    if (evidence === "foreign") this.foreign++;
    if (evidence === "english" || evidence === "foreign") return evidence === "english";
    const mostlyForeign = this.foreign > this.english + 2;
    if (evidence === "too short" && !(mostlyForeign && /\p{L}\s+\p{L}/u.test(text))) return true;
    return detectEnglish(text, mostlyForeign ? 1 : clearLead);
  }
}

async function detectEnglish(text: string, least: number): Promise<boolean> {
  const { eld } = await import("eld/extrasmall");
  const scores = eld.detect(text.slice(0, examined).normalize("NFKC")).getScores();
  return (scores.en ?? 0) >= Math.max(0, ...Object.values(scores)) * least;
}
