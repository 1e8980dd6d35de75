import { type Document, tag } from "@reviewsift/nlp-core";
import { fixable } from "../errors.js";

/** A sentence with all the categories that it has. One with none is an example too. */
export interface Example {
  /** The sentence, tagged already or not. */
  text: string | Document;
  categories: string[];
}

/** Examples as the methods take them. */
export interface TrainingSet {
  documents: Document[];
  /** In code-unit order, which is the same in every locale. */
  categories: string[];
  /** Each document's categories, as positions in `categories`. */
  labels: number[][];
}

/** The plain text of a sentence. */
export function textOf(sentence: string | Document): string {
  return typeof sentence === "string" ? sentence : sentence.text;
}

/** A sentence, tagged unless it already is. */
export function documentOf(sentence: string | Document): Document {
  return typeof sentence === "string" ? tag(sentence) : sentence;
}

function isSentence(sentence: string | Document | undefined): boolean {
  return typeof sentence === "string" || Array.isArray(sentence?.tokens);
}

/** Throws unless this is a list of sentences. */
export function checkSentences(sentences: (string | Document)[]): void {
  if (Array.isArray(sentences) && sentences.every(isSentence)) return;
  throw fixable("bad-sentences", "Sentences are a list of strings or documents. Put a single one in a list.");
}

function isExample(example: Example | undefined): boolean {
  const { text, categories } = example ?? {};
  return (
    isSentence(text) && Array.isArray(categories) && categories.every((name) => typeof name === "string" && name !== "")
  );
}

/** Throws unless the examples are well formed. */
export function checkExamples(examples: Example[]): void {
  const shape = 'Give a list such as [{ text: "Far too salty.", categories: ["food"] }].';
  if (!Array.isArray(examples)) throw fixable("bad-example", `The examples are not a list. ${shape}`);
  const wrong = examples.findIndex((example) => !isExample(example));
  if (wrong >= 0) throw fixable("bad-example", `Example ${wrong + 1} is not a text with categories. ${shape}`);
}

/** Throws unless the examples are well formed and there is something to learn from them. */
export function checkLearnable(examples: Example[]): void {
  checkExamples(examples);
  const names = new Set(examples.flatMap(({ categories }) => categories));
  if (names.size === 0) throw fixable("no-labels", "No sentence has a category. Label some sentences first.");
  if (examples.every(({ categories }) => new Set(categories).size === names.size)) {
    throw fixable(
      "no-contrast",
      "Every sentence has the same categories, so nothing tells them apart. Add sentences with others, or with none.",
    );
  }
}

/** Tags the examples and numbers their categories. */
export function trainingSetOf(examples: Example[]): TrainingSet {
  const categories = [...new Set(examples.flatMap((example) => example.categories))].sort();
  const positions = new Map(categories.map((name, position) => [name, position]));
  return {
    documents: examples.map(({ text }) => documentOf(text)),
    categories,
    labels: examples.map((example) => [...new Set(example.categories)].map((name) => positions.get(name) as number)),
  };
}
