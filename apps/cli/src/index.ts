export { InputError, UsageError } from "./errors.js";
export type { Review, Section } from "./review.js";
