// The package ships no types. These cover what is used of it.
declare module "ml-logistic-regression" {
  import type { Matrix } from "ml-matrix";

  export default class LogisticRegression {
    constructor(options: { numSteps: number; learningRate: number });
    classifiers: { weights: Matrix }[];
    train(inputs: Matrix, classes: Matrix): void;
  }
}
