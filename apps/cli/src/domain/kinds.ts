import { entriesOf } from "@reviewsift/nlp-core";
import { describeSense, type Sense, senses } from "@reviewsift/nlp-core/knowledge";
import { subjectOfClass, subjects } from "./data/subjects.js";

type Kinds = Map<string, number>;

// Round figures, checked against groupings of the features of eight kinds of product. A listed subject weighs 1.
/** The length of a word's dictionary kinds taken together: its usual sense there is often not the reviewers'. */
const DICTIONARY_WEIGHT = 0.75;
/** Each step up the dictionary says less about the word. */
const DECAY = 0.8;
const CLASS_WEIGHT = 0.5;
/** For a subject that lists not the word but something that it is a kind of. */
const INHERITED_WEIGHT = 0.9;
const COMPOUND_WEIGHTS = { head: 0.8, modifier: 0.4 };

const subjectsByWord = new Map<string, string[]>();
for (const [subject, list] of Object.entries(subjects)) {
  for (const word of [subject, ...entriesOf(list)]) {
    subjectsByWord.set(word, [...(subjectsByWord.get(word) ?? []), subject]);
  }
}

function add(kinds: Kinds, kind: string, weight: number): void {
  kinds.set(kind, (kinds.get(kind) ?? 0) + weight);
}

/** The usual words for a sense and for all that it is a kind of, nearest first. */
function lineageOf(id: number | undefined): string[] {
  if (id === undefined) return [];
  const { words, parents } = describeSense(id);
  return [words[0], ...lineageOf(parents[0])];
}

function dictionaryKinds(meanings: Sense[]): Kinds {
  const kinds: Kinds = new Map();
  for (const { id, className, share } of meanings) {
    add(kinds, className, CLASS_WEIGHT * share);
    for (const [step, word] of lineageOf(id).entries()) add(kinds, word, share * DECAY ** step);
  }
  const scale = DICTIONARY_WEIGHT / Math.hypot(...kinds.values());
  return new Map(Array.from(kinds, ([kind, weight]) => [kind, weight * scale]));
}

/** The subjects that list the word, or else the nearest thing that each of its senses is a kind of. */
function subjectKinds(word: string, meanings: Sense[]): Kinds {
  const kinds: Kinds = new Map();
  const share = (among: string[], weight: number): void => {
    for (const subject of among) add(kinds, subject, weight / Math.sqrt(among.length));
  };
  share(subjectsByWord.get(word) ?? [], 1);
  if (kinds.size > 0) return kinds;
  for (const meaning of meanings) {
    const lineage = [...lineageOf(meaning.id), subjectOfClass.get(meaning.className) ?? ""];
    share(lineage.map((kind) => subjectsByWord.get(kind)).find(Boolean) ?? [], INHERITED_WEIGHT * meaning.share);
  }
  return kinds;
}

/** The kinds of thing that a feature is, by general knowledge: "pasta" is a dish, and belongs to the subject food. */
export function kindsOf(name: string): Kinds {
  const meanings = senses(name, "NOUN");
  const kinds = dictionaryKinds(meanings);
  for (const [subject, weight] of subjectKinds(name, meanings)) {
    kinds.set(subject, Math.max(weight, kinds.get(subject) ?? 0));
  }
  const cut = name.lastIndexOf(" ");
  if (kinds.size > 0 || cut < 0) return kinds;
  for (const [kind, weight] of kindsOf(name.slice(cut + 1))) add(kinds, kind, COMPOUND_WEIGHTS.head * weight);
  for (const [kind, weight] of kindsOf(name.slice(0, cut))) add(kinds, kind, COMPOUND_WEIGHTS.modifier * weight);
  return kinds;
}
