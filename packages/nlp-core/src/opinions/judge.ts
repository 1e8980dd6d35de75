import { checkTargets } from "../arguments.js";
import { notesOf } from "../text/forms.js";
import { attach } from "./attachment.js";
import { measureDistances } from "./distance.js";
import { type Evaluation, findEvaluations } from "./evaluations.js";
import { classesOf } from "./grammar.js";
import { type OpinionWord, type PolarityJudge, SIGNS, type Verdict } from "./polarity.js";
import { findRivals, isOfRival, withoutRivals } from "./rivals.js";
import { sectionSigns } from "./sections.js";
import { indexWords, sensesOf, valenceFor } from "./senses.js";
import { outcomeOf } from "./stance.js";

/** Tuned on development data. */
const WEIGHING = {
  /** Evidence below this leaves a mention neutral. */
  threshold: 0.2,
  /** How much more an evaluation counts when it agrees with the review as a whole. */
  tone: 0.2,
  /** Standing among the pros or cons counts as much as a mild opinion word nearby. */
  section: 0.6,
};

/** The least confidence in a verdict that the writer's own heading bears out. */
const CONFIRMED = 0.9;

/** How a review leans as a whole, from -1 to 1: by its stars, or else by its words. */
function toneOf(evaluations: Evaluation[], rating: number | undefined): number {
  if (rating !== undefined && Number.isFinite(rating)) return Math.max(-1, Math.min(1, (rating - 3) / 2));
  let sum = 0;
  let size = 2;
  for (const { stance, sense } of evaluations) {
    const outcome = outcomeOf(stance, sense.valence);
    sum += outcome;
    size += Math.abs(outcome);
  }
  return sum / size;
}

/** Evidence adds up by its squares, so that one near opinion outweighs several far ones. */
interface Evidence {
  praise: number;
  complaint: number;
}

function addTo(evidence: Evidence, value: number): void {
  if (value > 0) evidence.praise += value * value;
  else evidence.complaint += value * value;
}

/** The confidences follow how often verdicts with that margin were right on development data. */
function verdictOf({ praise, complaint }: Evidence, tone: number): Verdict {
  const most = Math.sqrt(Math.max(praise, complaint));
  const least = Math.sqrt(Math.min(praise, complaint));
  // It takes up to half as much again to go against the review as a whole.
  const against = Math.max(0, praise > complaint ? -tone : tone);
  if (most < WEIGHING.threshold * (1 + against / 2)) return { polarity: "neutral", confidence: 0.55 - 0.5 * most };
  return {
    polarity: praise > complaint ? "positive" : "negative",
    confidence: 0.97 - 0.55 * Math.exp(1.3 * (least - most)),
  };
}

/**
 * Makes a function that tells how the writer feels about each target of a document, from the opinion words near it
 * and what negation, wishes, conditions and comparison make of them. `words` add to the built-in lexicon and override it.
 *
 * Takes time linear in the length of the document.
 */
export function createPolarityJudge(words: OpinionWord[] = []): PolarityJudge {
  const givenWords = indexWords(words);
  return (document, targets, context = {}) => {
    checkTargets(document, targets);
    if (targets.length === 0) return [];
    const { tokens, sentences } = document;
    const notes = notesOf(document);
    const classes = classesOf(notes.forms);
    const found = findEvaluations(tokens, classes, sentences, sensesOf(document, notes, givenWords, targets));
    const rivals = findRivals(document, targets);
    const evaluations = withoutRivals(tokens, rivals, found);
    const distances = measureDistances(document, classes);
    const tone = toneOf(evaluations, context.rating);
    const sections = sectionSigns(document, context.sections);

    return targets.map((target) => {
      const ofRival = rivals.length > 0 && isOfRival(rivals, target);
      const evidence = { praise: 0, complaint: 0 };
      attach(document, distances, evaluations, target, (evaluation, weight) => {
        if (ofRival && evaluation.stance !== "reversed") return;
        const value = weight * outcomeOf(evaluation.stance, valenceFor(tokens, evaluation, target, tone));
        addTo(evidence, value * (1 + WEIGHING.tone * tone * Math.sign(value)));
      });
      const section = sections.length > 0 ? sections[target.from] : 0;
      addTo(evidence, WEIGHING.section * section);
      const verdict = verdictOf(evidence, tone);
      if (section !== 0 && section === SIGNS[verdict.polarity]) {
        verdict.confidence = Math.max(verdict.confidence, CONFIRMED);
      }
      return verdict;
    });
  };
}
