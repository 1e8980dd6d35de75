import { affinities, type Role, roles } from "./data/grammar.js";
import type { Entry } from "./lexicon.js";

const AFFINITIES = Float64Array.from(roles.flatMap((first) => roles.map((second) => affinities[first]?.[second] ?? 0)));

const flags = (...chosen: Role[]): boolean[] => roles.map((role) => chosen.includes(role));
const IS_LOOKED_THROUGH = flags("adverb", "not");
const IS_NOUN = flags("noun", "nouns");
const IS_PRESENT = flags("verb", "verbs");
const IS_PREDICATE = flags("verb", "verbs", "ed", "be", "have", "modal");
const IS_BOUNDARY = flags("stop", "pause", "and", "subordinator");
const [STOP, AND] = [roles.indexOf("stop"), roles.indexOf("and")];

// On the scale of the affinities.
const FIRST_VERB = 0.7;
const SECOND_VERB = -1.5;
const PARALLEL = 1;

/**
 * The likeliest reading of each word, from left to right. A reading is scored by how common it is for the word, by how
 * well it follows the one just chosen, and by how well the next word's best reading would follow it.
 */
export function chooseReadings(entries: Entry[]): Entry["readings"] {
  const chosen: Entry["readings"] = [];
  let previous = STOP;
  let beforePrevious = STOP;
  let hasVerb = false;
  for (let at = 0; at < entries.length; at++) {
    const { readings } = entries[at];
    let best = readings[0];
    let bestScore = Number.NEGATIVE_INFINITY;
    for (let i = 0; readings.length > 1 && i < readings.length; i++) {
      const { role, prior } = readings[i];
      let score =
        prior + affinity(previous, role) + bestNext(IS_LOOKED_THROUGH[role] ? previous : role, entries, at + 1);
      // "The dryer works", but "it has two heat controls".
      if (IS_NOUN[previous] && IS_PRESENT[role]) score += hasVerb ? SECOND_VERB : FIRST_VERB;
      // "Small and light", but "sound and light".
      if (previous === AND && role === beforePrevious) score += PARALLEL;
      if (score > bestScore) {
        best = readings[i];
        bestScore = score;
      }
    }
    chosen.push(best);
    if (IS_LOOKED_THROUGH[best.role]) continue;
    hasVerb = IS_PREDICATE[best.role] || (hasVerb && !IS_BOUNDARY[best.role]);
    beforePrevious = previous;
    previous = best.role;
  }
  return chosen;
}

function affinity(first: number, second: number): number {
  return AFFINITIES[first * roles.length + second];
}

/** The score of the best reading of the word at `at`, after a word of the given role. */
function bestNext(role: number, entries: Entry[], at: number): number {
  // One adverb is looked past, so that "do" is an auxiliary in "do not buy".
  const isAdverb =
    at < entries.length && entries[at].readings.length === 1 && IS_LOOKED_THROUGH[entries[at].readings[0].role];
  const next = isAdverb && IS_PREDICATE[role] ? at + 1 : at;
  if (next >= entries.length) return affinity(role, STOP);
  let best = Number.NEGATIVE_INFINITY;
  const { readings } = entries[next];
  for (let i = 0; i < readings.length; i++) {
    const score = readings[i].prior + AFFINITIES[role * roles.length + readings[i].role];
    if (score > best) best = score;
  }
  return best;
}
