// How ratings and counts are put in words. Model-written from general knowledge.

const numbers = ["one", "two", "three", "four", "five"];

/** The numbers that platforms spell out, as in "FIVE" or "One person found this helpful". */
export const spelledNumbers = new Map(numbers.map((word, index) => [word, index + 1]));

/** The ways to say that a reviewer recommends the product. */
export const recommends = /^(true|yes|y|recommend(ed|s)?|positive|thumbs up|👍|ja|wahr|oui|vrai)$/i;

/** The ways to say that a reviewer does not. */
export const recommendsNot = /^(false|no|n|-1|not[ _]recommended|negative|thumbs down|👎|nein|falsch|non|faux)$/i;

/** A count of helpful votes that says what it is. */
export const votesInWords = /found this( review)? (helpful|useful)\.?$/i;
