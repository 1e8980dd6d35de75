import { dot, type Linear, type Sparse } from "./sparse.js";

// Both chosen by cross-validation on training data.
const passes = 3;
const smoothing = 2;

/**
 * How well each term tells a category from the rest: the size of its log-count ratio, after Wang and
 * Manning (2012). Counts are smoothed towards the category's own frequency, which keeps it fair to a rare one.
 */
export function termRelevance(rows: Sparse[], labels: boolean[], size: number): Float64Array {
  const [inside, outside] = [new Float64Array(size), new Float64Array(size)];
  let [insideTotal, outsideTotal] = [1, 1];
  for (const [row, { ids }] of rows.entries()) {
    const counts = labels[row] ? inside : outside;
    for (let at = 0; at < ids.length; at++) counts[ids[at]]++;
    if (labels[row]) insideTotal += ids.length;
    else outsideTotal += ids.length;
  }
  const share = insideTotal / (insideTotal + outsideTotal);
  return inside.map((count, id) =>
    Math.abs(Math.log((count / share + smoothing) / (outside[id] / (1 - share) + smoothing))),
  );
}

/**
 * A linear support vector machine with squared hinge loss, by dual coordinate descent (Hsieh et al., 2008).
 * `freedom` says for each entry how far its weight may stray from zero. Rows should come in random order.
 */
export function fitSvm(rows: Sparse[], labels: boolean[], freedom: Float64Array, cost: number): Linear {
  const weights = new Float64Array(freedom.length);
  const duals = new Float64Array(rows.length);
  const slack = 1 / (2 * cost);
  // The bias is held back only enough to keep the steps stable.
  const biasFreedom = slack / 4;
  let bias = 0;
  for (let pass = 0; pass < passes; pass++) {
    for (let row = 0; row < rows.length; row++) {
      const sign = labels[row] ? 1 : -1;
      const gradient = sign * (dot(weights, rows[row]) + bias) - 1 + slack * duals[row];
      if (duals[row] === 0 && gradient >= 0) continue;
      const { ids, values } = rows[row];
      let curvature = slack + biasFreedom;
      for (let at = 0; at < ids.length; at++) curvature += freedom[ids[at]] * values[at] * values[at];
      const step = Math.max(-duals[row], -gradient / curvature);
      duals[row] += step;
      bias += sign * step * biasFreedom;
      for (let at = 0; at < ids.length; at++) weights[ids[at]] += sign * step * freedom[ids[at]] * values[at];
    }
  }
  return { bias, weights };
}
