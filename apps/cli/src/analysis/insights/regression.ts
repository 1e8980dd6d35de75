import { inverse, Matrix } from "ml-matrix";

/** A fitted coefficient with its standard error. */
export interface Effect {
  value: number;
  error: number;
}

/** The ridge penalty. It weighs as one review with no effect, and keeps columns that always coincide solvable. */
const penalty = 1;

function sumAt(values: Float64Array, rows: number[]): number {
  let sum = 0;
  for (let index = 0; index < rows.length; index++) sum += values[rows[index]];
  return sum;
}

/** XᵀWX for a 0/1 matrix X given as the rows that are set in each column. */
function crossProducts(columns: number[][], weights: Float64Array): Matrix {
  const products = new Matrix(columns.length, columns.length);
  const column = new Float64Array(weights.length);
  columns.forEach((rows, a) => {
    for (const row of rows) column[row] = weights[row];
    for (let b = a; b < columns.length; b++) {
      const sum = sumAt(column, columns[b]);
      products.set(a, b, sum).set(b, a, sum);
    }
    for (const row of rows) column[row] = 0;
  });
  return products;
}

/**
 * Ridge regression of the outcomes at `rows` on 0/1 columns, each given as those of the rows where it is 1, and an
 * intercept. It takes time in proportion to the columns times the ones in them.
 *
 * Each error is the larger of the classical one and White's (1980). The first is too small for a column whose rows
 * vary more than the rest, and the second for a few rows that happen to agree.
 */
export function regress(outcomes: Float64Array, rows: number[], columns: number[][]): Effect[] {
  const design = [rows, ...columns];
  const ridge = Matrix.eye(design.length, design.length, penalty).set(0, 0, 0);
  const bread = inverse(crossProducts(design, new Float64Array(outcomes.length).fill(1)).add(ridge));
  const values = bread.mmul(Matrix.columnVector(design.map((column) => sumAt(outcomes, column)))).getColumn(0);

  const residuals = outcomes.slice();
  design.forEach((column, index) => {
    for (const row of column) residuals[row] -= values[index];
  });
  const correction = rows.length / (rows.length - design.length);
  const squares = residuals.map((residual) => residual * residual * correction);
  const variance = sumAt(squares, rows) / rows.length;
  const robust = bread.mmul(crossProducts(design, squares)).mmul(bread);

  return values
    .map((value, index) => ({
      value,
      error: Math.sqrt(Math.max(variance * bread.get(index, index), robust.get(index, index))),
    }))
    .slice(1);
}
