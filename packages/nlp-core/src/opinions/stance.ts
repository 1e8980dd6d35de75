/** What the writer makes of an opinion word: says it, denies it, wishes for it, and so on. */
export type Stance =
  | "asserted"
  | "denied"
  | "remedied"
  | "reversed"
  | "excessive"
  | "notExcessive"
  | "sufficient"
  | "hedged"
  | "wished"
  | "expected"
  | "supposed";

// The strengths are on the lexicon's scale, and were set by reading errors on development data.
const OUTCOMES: Record<Stance, (valence: number) => number> = {
  asserted: (valence) => valence,
  // "Not bad" is fainter praise than "not good" is a complaint.
  denied: (valence) => (valence > 0 ? -1.1 : valence < 0 ? 0.8 : 0),
  remedied: (valence) => -0.9 * Math.sign(valence),
  reversed: (valence) => -valence,
  excessive: () => -1.1,
  // "Not too good" complains, but "not too big" and "not too sweet" approve.
  notExcessive: (valence) => (valence >= 1 ? -1 : 0.8),
  sufficient: (valence) => Math.max(valence, 0.8),
  hedged: (valence) => (valence >= 1 ? 0.7 : -0.9),
  wished: () => -1,
  expected: (valence) => -0.3 * valence,
  supposed: (valence) => 0.15 * valence,
};

/** The praise (above 0) or complaint (below) that a word of some valence comes to under a stance. */
export function outcomeOf(stance: Stance, valence: number): number {
  return OUTCOMES[stance](valence);
}
