/** A vector on one side of a direction: 1 or -1. */
export interface SidedVector {
  vector: Float32Array;
  side: number;
}

// Unit vectors need a large rate. Stopping this early keeps the direction close to the difference of the two sides'
// means, which is all the regularisation that it needs.
const RATE = 40;
const STEPS = 20;

/** How far a vector reaches along a direction. */
export function project(vector: ArrayLike<number>, direction: ArrayLike<number>): number {
  let sum = 0;
  for (let i = 0; i < vector.length; i++) sum += vector[i] * direction[i];
  return sum;
}

/**
 * The direction along which a vector's reach is the log odds of its being on side 1: logistic regression by gradient
 * descent. Each group counts as much as any other, however few its vectors.
 */
export function fitDirection(groups: SidedVector[][]): number[] {
  const filled = groups.filter((group) => group.length > 0);
  const direction = new Float64Array(filled[0][0].vector.length);
  for (let step = 0; step < STEPS; step++) {
    const before = direction.slice();
    for (const group of filled) {
      for (const { vector, side } of group) {
        const pull = (RATE * side) / (1 + Math.exp(side * project(vector, before))) / group.length / filled.length;
        for (let i = 0; i < vector.length; i++) direction[i] += pull * vector[i];
      }
    }
  }
  return Array.from(direction, (weight) => Number(weight.toFixed(2)) || 0);
}
