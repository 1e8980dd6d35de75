import { dot, sum } from "../arithmetic.js";

/**
 * How alike each feature is to each of the core, the most mentioned ones: row i, column j. Features come
 * most mentioned first, so the first rows form a square. Keeping to the core keeps the cost linear.
 */
export type Likeness = Float32Array[];

/** What is known of a feature, as weights of named traits. */
export type Profile = Map<string, number>;

function unit(vector: Float32Array): Float32Array {
  const length = Math.sqrt(dot(vector, vector)) || 1;
  return vector.map((value) => value / length);
}

/** Cosines of vectors after their mean over the core is taken away. A feature without a vector is like none. */
export function vectorLikeness(vectors: (Float32Array | undefined)[], coreSize: number): Likeness {
  const units = vectors.map((vector) => vector && unit(vector));
  const core = units.slice(0, coreSize).filter((vector) => vector !== undefined);
  const mean = core[0]?.map((_, at) => sum(core.map((vector) => vector[at])) / core.length);
  const centred = units.map((vector) => mean && vector && unit(vector.map((value, at) => value - mean[at])));
  return centred.map((vector) => {
    const row = new Float32Array(coreSize);
    for (let column = 0; vector && column < coreSize; column++) {
      const other = centred[column];
      if (other) row[column] = dot(vector, other);
    }
    return row;
  });
}

/** The inner product of two profiles. */
export function overlap(a: Profile, b: Profile): number {
  let total = 0;
  for (const [trait, weight] of a) total += weight * (b.get(trait) ?? 0);
  return total;
}

/** Inner products of profiles, found through an index of the core's traits. */
export function profileLikeness(profiles: Profile[], coreSize: number): Likeness {
  const holders = new Map<string, { columns: number[]; weights: number[] }>();
  profiles.slice(0, coreSize).forEach((profile, column) => {
    profile.forEach((weight, trait) => {
      const held = holders.get(trait) ?? { columns: [], weights: [] };
      if (held.columns.push(column) === 1) holders.set(trait, held);
      held.weights.push(weight);
    });
  });
  return profiles.map((profile) => {
    const row = new Float32Array(coreSize);
    profile.forEach((own, trait) => {
      const held = holders.get(trait);
      for (let at = 0; held && at < held.columns.length; at++) row[held.columns[at]] += own * held.weights[at];
    });
    return row;
  });
}

/**
 * A likeness in standard deviations from what the two features' own averages predict.
 * That makes kinds of evidence comparable, and stops a vague word from being like all others.
 */
export function standardize(likeness: Likeness): Likeness {
  const coreSize = likeness[0].length;
  const means = likeness.map((row, index) =>
    index < coreSize ? (sum(row) - row[index]) / (coreSize - 1) : sum(row) / coreSize,
  );
  const grandMean = sum(means.slice(0, coreSize)) / coreSize;
  const residuals = likeness.map((row, index) =>
    row.map((value, column) => value - means[index] - means[column] + grandMean),
  );
  const squares = residuals.slice(0, coreSize).map((row, index) => dot(row, row) - row[index] ** 2);
  const deviation = Math.sqrt(sum(squares) / (coreSize * (coreSize - 1)));
  // With no spread beyond rounding, as among three features or fewer, the evidence tells nothing apart.
  return residuals.map((row) => (deviation > 1e-4 ? row.map((value) => value / deviation) : row.fill(0)));
}
