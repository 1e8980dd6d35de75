import { wordsOf } from "../text/word-list.js";
import type { Candidates } from "./candidates.js";
import { emptyVerbs, featureVerbs } from "./data/synonyms.js";
import { strengthOf } from "./judgement.js";
import type { VerbUsage } from "./survey.js";

const NOUN_OF_VERB = new Map(wordsOf(featureVerbs).map((pair) => pair.split("=") as [string, string]));
const EMPTY_VERBS = new Set(wordsOf(emptyVerbs));

// From reading the verbs of several products' reviews: below either, most are figures of speech.
const MIN_JUDGED = 5;
const MIN_JUDGED_SHARE = 0.15;

/** A verb whose manner reviewers judge, with the noun that names that feature. */
export interface VerbFeature {
  verb: string;
  noun: string;
  count: number;
}

/** The verbs that are features: "fits well", "ships fast", "easy to clean". */
export function findVerbFeatures(verbs: Map<string, VerbUsage>, candidates: Candidates): VerbFeature[] {
  return [...verbs].flatMap(([verb, { count, judged, gerund }]) => {
    if (judged === 0) return [];
    const listed = NOUN_OF_VERB.get(verb);
    if (listed) return { verb, noun: listed, count: judged };
    if (
      judged < MIN_JUDGED ||
      judged < MIN_JUDGED_SHARE * count ||
      EMPTY_VERBS.has(verb) ||
      strengthOf(verb, "VERB") >= 1
    )
      return [];
    const noun = candidates.get(verb)?.product === false ? verb : gerund;
    return noun ? { verb, noun, count: judged } : [];
  });
}
