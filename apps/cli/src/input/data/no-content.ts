// What platforms and people write where there is nothing to say. Model-written from general knowledge.

/** A whole text or title that says nothing. */
export const placeholder =
  /^(n\/a|na|nan|null|nil|none|undefined|#n\/a|#name\?|#value!|\[(deleted|removed)\]|no (negative|positive|comments?|title|text|review)|(one|two|three|four|five|[1-5]) stars?|there are no comments available for this review|this (guest|user) (didn['’]t|did not) leave a (comment|review))[.!]*$/i;

/** A pros or cons cell that only says that there are none. */
export const nothingToList =
  /^(no|non|nope|(absolutely |really )?(nothing|none)( (at all|really|much|so far|yet|to (say|report|mention|dislike|complain about)))?|no (cons|pros|complaints|negatives))[\s.!]*$/i;

/** What shops and scrapers put before a review's own words. */
export const boilerplateBefore =
  /^(?:(?:\[\[VIDEOID:\w+\]\]|The media could not be loaded\.|[1-5]\.0 out of 5 stars(?=\s?[A-Z]|$))\s?)+/;

/** What they put after them: the label of the link that unfolds a long review. */
export const boilerplateAfter = /(?:READ MORE|(?<=[.!?…\n] ?)Read more)$/;

/** Characters at the end of a text that `boilerplateAfter` needs to see. */
export const boilerplateReach = 12;

/** The label of a row that sums up the rows above it. */
export const totalsLabel = /^((grand |sub)?totals?|sum|count|avg|gesamt|summe)( (of )?(reviews|rows|ratings?))?\b/i;

/** The label of a row of averages, which can also be a whole review. */
export const averageLabel = /^(averages?|mean)( (ratings?|score))?\b/i;
