import type { Candidates } from "./candidates.js";
import { strengthOf } from "./judgement.js";
import type { VerbUsage } from "./survey.js";
import { cues, nounOfVerb } from "./vocabulary.js";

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
    const listed = nounOfVerb.get(verb);
    if (listed) return { verb, noun: listed, count: judged };
    if (
      judged < MIN_JUDGED ||
      judged < MIN_JUDGED_SHARE * count ||
      cues.emptyVerbs.has(verb) ||
      strengthOf(verb, "VERB") >= 1
    )
      return [];
    const noun = candidates.get(verb)?.product === false ? verb : gerund;
    return noun ? { verb, noun, count: judged } : [];
  });
}
