/** A vector of which only the listed entries are not zero. */
export interface Sparse {
  ids: Int32Array;
  values: Float32Array;
}

/** A weight for each entry of a vector, and a constant. */
export interface Linear {
  bias: number;
  weights: ArrayLike<number>;
}

/** The weighted sum of a vector's entries, or of those from position `from` up to `to`. */
export function dot(weights: ArrayLike<number>, { ids, values }: Sparse, from = 0, to = ids.length): number {
  let sum = 0;
  for (let at = from; at < to; at++) sum += weights[ids[at]] * values[at];
  return sum;
}

/** The mean of several sets of weights for the same entries. */
export function meanLinear(all: Linear[]): Linear {
  const mean = { bias: 0, weights: new Float64Array(all[0].weights.length) };
  for (const { bias, weights } of all) {
    mean.bias += bias / all.length;
    for (let id = 0; id < weights.length; id++) mean.weights[id] += weights[id] / all.length;
  }
  return mean;
}

/** Shared by all dense vectors of one length. */
let everyId = new Int32Array();

/** A vector with all its entries listed. */
export function dense(values: Float32Array): Sparse {
  if (everyId.length !== values.length) everyId = Int32Array.from(values.keys());
  return { ids: everyId, values };
}
