import { entriesOf } from "@reviewsift/nlp-core";
import { bareWords } from "../attributes/cue.js";
import { attributes, generalCues } from "../attributes/knowledge.js";
import { themes } from "../named/data/themes.js";

let themesByPhrase: Map<string, string[]> | undefined;

function indexThemes(): Map<string, string[]> {
  const pairs = [
    ...themes.flatMap(([names, words]) => entriesOf(`${names}, ${words}`).map((word) => [word, entriesOf(names)[0]])),
    ...attributes.flatMap(({ name, aliases }) => [name, ...aliases].map((word) => [word, name])),
    ...generalCues().map(({ phrase, feature }) => [phrase, feature]),
  ];
  const index = new Map<string, string[]>();
  for (const [phrase, theme] of pairs) {
    const key = bareWords({ phrase });
    index.set(key, [...(index.get(key) ?? []), theme]);
  }
  return index;
}

/** The usual themes of reviews that a word or phrase speaks of: "economical" gives "price". */
export function themesOf(phrase: string): string[] {
  themesByPhrase ??= indexThemes();
  return themesByPhrase.get(phrase) ?? [];
}
