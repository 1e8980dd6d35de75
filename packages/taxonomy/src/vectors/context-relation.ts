import { dot } from "../arithmetic.js";
import { invalidArgument } from "../errors.js";

/**
 * How alike the contexts of two words are: the cosine of their vectors, and 0 if either is all zeros.
 *
 * Equation 6 of Zhang, Weng and Ni (2019).
 */
export function contextRelation(a: ArrayLike<number>, b: ArrayLike<number>): number {
  if (a.length !== b.length) throw invalidArgument("The two vectors", "of one length");
  const lengths = Math.sqrt(dot(a, a) * dot(b, b));
  return lengths === 0 ? 0 : dot(a, b) / lengths;
}
