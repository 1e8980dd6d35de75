import LogisticRegression from "ml-logistic-regression";
import { Matrix } from "ml-matrix";

/** Enough to reach the maximum-likelihood fit to three decimals on standardised inputs. */
const numSteps = 80;
/** Over the number of rows. Four standardised inputs bend the mean loss by at most 1, so steps up to 2 are stable. */
const rate = 2;
/** Log-odds outside the range in which the classifier's threshold is searched. */
const certain = 4;

/** Fits the coefficients of Equation 2 by maximum likelihood: the constant, then one for each trait. */
export function fitSeveral(traits: number[][], several: boolean[]): number[] {
  if (new Set(several).size < 2) return [several[0] ? certain : -certain, ...traits[0].map(() => 0)];
  const inputs = new Matrix(traits);
  const means = inputs.mean("column");
  const spreads = inputs.standardDeviation("column").map((spread) => spread || 1);
  // The package has no intercept of its own.
  const ones = several.map(() => 1);
  inputs.subRowVector(means).divRowVector(spreads).addColumn(0, ones);

  const regression = new LogisticRegression({ numSteps, learningRate: rate / traits.length });
  regression.train(inputs, Matrix.columnVector(several.map(Number)));
  // Its first classifier is the one that scores class 1.
  const [constant, ...standardised] = regression.classifiers[0].weights.to1DArray();
  const slopes = standardised.map((weight, at) => weight / spreads[at]);
  return [slopes.reduce((sum, slope, at) => sum - slope * means[at], constant), ...slopes];
}
