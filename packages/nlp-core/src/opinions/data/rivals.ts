// Model-written from general knowledge of how reviewers bring up other products. Each list is comma-separated.

/** Words before a product that the writer has had. */
export const owners = "my, our, her, his";

/** Words that mark a product as another one. */
export const marks = "old, older, previous, prior, former, last, other, competing";

/** Those marks that after "the" only pick one of several. */
export const ordinals = "last, other";

/** Words that stand in for a product's name. */
export const standIns = "one, ones, brand, model, unit, pair";

/** Words that make another product the yardstick, and not the topic. */
export const comparers = "than, as, like, unlike";

/** Words that open a clause about the product just named. */
export const relatives = "which, that";

/** Words that bring the talk back to the product under review. */
export const returns = "this, these, here, new, now, ;";
