import { checkList, checkTargets } from "../arguments.js";
import type { Document, Token } from "../text/document.js";
import { notesOf } from "../text/forms.js";
import { attach } from "./attachment.js";
import { measureDistances } from "./distance.js";
import { type Evaluation, findEvaluations } from "./evaluations.js";
import { CONTRASTS, COPULAS, classesOf, DETERMINATIVES, follows, isNoun } from "./grammar.js";
import { readingOf } from "./lexicon.js";
import type { OpinionWord, Target } from "./polarity.js";
import { valenceFor } from "./senses.js";
import { firstEndingAfter } from "./spans.js";
import { outcomeOf } from "./stance.js";
import { signOf, spreadOf, type Uses } from "./word-sign.js";

/** A review to learn from. */
export interface OpinionExample {
  document: Document;
  targets: Target[];
  /** Stars, from 1 to 5. */
  rating?: number;
}

/** The weight of "the cord is really long": anything farther may be about something else. */
const CLOSE = 0.75;

/** An adjective whose sign is unknown or only a leaning, said in earnest. */
function isUndecided({ sense, stance, from, to }: Evaluation, tokens: Token[]): boolean {
  return stance === "asserted" && to === from + 1 && tokens[from].tag === "ADJ" && Math.abs(sense.valence) < 1;
}

/** An unknown adjective anywhere else mostly tells which thing is meant: "the second charger", "it is only plastic". */
function isPredicate(tokens: Token[], { from, to, phrase }: Evaluation): boolean {
  const next = tokens[to];
  const last = !isNoun(next) && next?.tag !== "ADJ" && next?.tag !== "NUM";
  return last && !DETERMINATIVES.has(phrase) && follows(tokens, from, COPULAS, 4);
}

/** 1 where only "and" or a comma joins two evaluations, -1 where "but" does, and 0 where they are not joined. */
function linkBetween(tokens: Token[], first: Evaluation, second: Evaluation): number {
  let link = 0;
  for (let at = first.to; at < second.from; at++) {
    const { word, tag } = tokens[at];
    if (CONTRASTS.has(word)) link = -1;
    else if (word === "and" || word === ",") link ||= 1;
    else if (tag !== "ADV" && tag !== "PART") return 0;
  }
  return link;
}

/** The sign that its neighbours give an evaluation, after Hatzivassiloglou and McKeown (1997); 0 for none. */
function conjoinedSign(tokens: Token[], evaluations: Evaluation[], index: number): number {
  const signed = (other: Evaluation | undefined): number =>
    other && Math.abs(other.sense.valence) >= 1 ? Math.sign(outcomeOf(other.stance, other.sense.valence)) : 0;
  const [before, own, after] = [evaluations[index - 1], evaluations[index], evaluations[index + 1]];
  const fromBefore = signed(before) && signed(before) * linkBetween(tokens, before, own);
  const fromAfter = signed(after) && signed(after) * linkBetween(tokens, own, after);
  return Math.sign(fromBefore + fromAfter);
}

function gatherUses({ document, targets, rating }: OpinionExample, all: Map<string, Uses>): void {
  const { tokens, sentences } = document;
  const notes = notesOf(document);
  const classes = classesOf(notes.forms);
  const reading = readingOf(document, notes);
  const withTargets = new Set(targets.map(({ from }) => firstEndingAfter(sentences, from)));
  const evaluations = findEvaluations(
    tokens,
    classes,
    sentences.filter((_, index) => withTargets.has(index)),
    reading,
  );
  const signs = new Map<Evaluation, number>();
  for (const [index, evaluation] of evaluations.entries()) {
    if (isUndecided(evaluation, tokens)) signs.set(evaluation, conjoinedSign(tokens, evaluations, index));
  }
  if (signs.size === 0) return;

  // A review votes once for each word, however often it repeats it.
  const counted = new Set<string>();
  function count(evaluation: Evaluation, target?: Target): void {
    const feature = target?.feature;
    const key = `${evaluation.phrase}\n${feature ?? ""}`;
    if (counted.has(key)) return;
    counted.add(key);
    const builtIn = target ? valenceFor(tokens, evaluation, target, 0) : 0;
    const uses = all.get(key) ?? { word: evaluation.phrase, feature, builtIn, ratings: [], conjoined: [] };
    if (rating !== undefined) uses.ratings.push(rating);
    uses.conjoined.push(signs.get(evaluation) ?? 0);
    all.set(key, uses);
  }

  const distances = measureDistances(document, classes);
  for (const target of targets) {
    attach(document, distances, evaluations, target, (evaluation, weight) => {
      if (weight < CLOSE || !signs.has(evaluation)) return;
      const { sense, from } = evaluation;
      // A target's own words are part of its name, or bring their sign with them.
      if (from >= target.from && from < target.to && (!target.implicit || target.prior)) return;
      if (sense.byThing || sense.valence !== 0) count(evaluation, target);
      else if (isPredicate(tokens, evaluation)) count(evaluation);
    });
  }
}

function byWordThenFeature(a: OpinionWord, b: OpinionWord): number {
  const [first, second] = a.word === b.word ? [a.feature ?? "", b.feature ?? ""] : [a.word, b.word];
  return first < second ? -1 : 1;
}

/**
 * Learns the sign of adjectives that the lexicon lacks, and of those whose sign depends on the feature ("long battery
 * life", "long wait"): from the stars of the reviews that use them, or else from the opinion words they are joined to.
 * A word is listed only where the evidence is clear, in alphabetical order.
 */
export function learnOpinionWords(examples: OpinionExample[]): OpinionWord[] {
  checkList("examples", examples, (example) => checkTargets(example?.document, example?.targets));
  const all = new Map<string, Uses>();
  for (const example of examples) gatherUses(example, all);
  const spread = spreadOf(examples.flatMap(({ rating }) => rating ?? []));
  const words: OpinionWord[] = [];
  for (const uses of all.values()) {
    const { word, feature } = uses;
    const polarity = signOf(uses, spread);
    if (polarity) words.push(feature === undefined ? { word, polarity } : { word, feature, polarity });
  }
  return words.sort(byWordThenFeature);
}
