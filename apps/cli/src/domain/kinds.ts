import { entriesOf } from "@reviewsift/nlp-core";
import { describeSense, type Sense, senses } from "@reviewsift/nlp-core/knowledge";
import { facets, subjectOfClass, subjects } from "./data/subjects.js";

type Kinds = Map<string, number>;

// Round figures, checked against groupings of the features of eight kinds of product. A listed subject weighs 1.
/** The length of a word's dictionary kinds taken together: its usual sense there is often not the reviewers'. */
const DICTIONARY_WEIGHT = 0.75;
/** Each step up the dictionary says less about the word. */
const DECAY = 0.8;
const CLASS_WEIGHT = 0.5;
/** For a subject that lists not the word but something that it is a kind of. */
const INHERITED_WEIGHT = 0.9;
const COMPOUND_WEIGHTS = { main: 0.85, minor: 0.3 };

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

function addSubjects(kinds: Kinds, among: string[], weight: number): Kinds {
  for (const subject of among) add(kinds, subject, weight / Math.sqrt(among.length));
  return kinds;
}

/** For each sense, the subjects that list the nearest thing that it is a kind of. */
function inheritedSubjects(meanings: Sense[]): Kinds {
  const kinds: Kinds = new Map();
  for (const { id, className, share } of meanings) {
    const lineage = [...lineageOf(id), subjectOfClass.get(className) ?? ""];
    addSubjects(kinds, lineage.map((kind) => subjectsByWord.get(kind)).find(Boolean) ?? [], INHERITED_WEIGHT * share);
  }
  return kinds;
}

function compoundKinds(modifier: string, head: string): Kinds {
  const [main, minor] = facets.has(head) ? [modifier, head] : [head, modifier];
  const kinds: Kinds = new Map();
  for (const [kind, weight] of kindsOf(main)) add(kinds, kind, COMPOUND_WEIGHTS.main * weight);
  for (const [kind, weight] of kindsOf(minor)) add(kinds, kind, COMPOUND_WEIGHTS.minor * weight);
  return kinds;
}

/** The kinds of thing that a feature is, by general knowledge: "pasta" is a dish, and belongs to the subject food. */
export function kindsOf(name: string): Kinds {
  const listed = subjectsByWord.get(name);
  if (listed) return addSubjects(new Map(), listed, 1);
  const meanings = senses(name, "NOUN");
  const cut = name.lastIndexOf(" ");
  if (meanings.length === 0 && cut > 0) return compoundKinds(name.slice(0, cut), name.slice(cut + 1));
  const kinds = dictionaryKinds(meanings);
  for (const [subject, weight] of inheritedSubjects(meanings)) {
    kinds.set(subject, Math.max(weight, kinds.get(subject) ?? 0));
  }
  return kinds;
}
