import { inverse, Matrix } from "ml-matrix";

/** Newton's method needs about ten; this only ends a fit that has no optimum. */
const maxSteps = 50;
/** Each step squares the error, so after one this small the fit is good to about eight decimals. */
const tolerance = 1e-4;

/** The probability that log-odds stand for. */
export function sigmoid(logOdds: number): number {
  return 1 / (1 + Math.exp(-logOdds));
}

/** The sum of the products of two lists of one length. */
export function weightedSum(weights: ArrayLike<number>, inputs: ArrayLike<number>): number {
  let sum = 0;
  for (let i = 0; i < weights.length; i++) sum += weights[i] * inputs[i];
  return sum;
}

/**
 * Logistic regression on a few inputs by Newton's method; an intercept is an input that is always 1.
 * It gives the maximum-likelihood fit or, with a `prior`, the most probable one under a normal prior.
 */
export function fitLogistic(
  rows: number[][],
  labels: boolean[],
  prior = { mean: rows[0].map(() => 0), precision: 1e-9 },
): { weights: number[]; standardErrors: number[] } {
  let weights = prior.mean.map(() => 0);
  for (let step = 1; ; step++) {
    const gradient = weights.map((weight, i) => prior.precision * (weight - prior.mean[i]));
    const hessian = Matrix.eye(weights.length).mul(prior.precision).to2DArray();
    for (let index = 0; index < rows.length; index++) {
      const row = rows[index];
      const probability = sigmoid(weightedSum(weights, row));
      const error = probability - Number(labels[index]);
      const variance = probability * (1 - probability);
      for (let i = 0; i < row.length; i++) {
        gradient[i] += error * row[i];
        for (let j = 0; j < row.length; j++) hessian[i][j] += variance * row[i] * row[j];
      }
    }
    const covariance = inverse(new Matrix(hessian));
    const change = covariance.mmul(Matrix.columnVector(gradient)).to1DArray();
    // A full step from far away can overshoot and never come back.
    const largest = Math.max(...change.map(Math.abs));
    weights = weights.map((weight, i) => weight - change[i] / Math.max(1, largest / 2));
    if (largest < tolerance || step === maxSteps) return { weights, standardErrors: covariance.diag().map(Math.sqrt) };
  }
}
