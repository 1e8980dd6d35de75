/** The threshold is searched from 0 to 1 in this many steps. */
const steps = 100;

/** Algorithm 2 of Dosoula et al.: the positions of the categories that a sentence gets for its scores. */
export function assignCategories(scores: number[], several: boolean, threshold: number): number[] {
  const contenders = several ? scores.map((_, category) => category) : [scores.indexOf(Math.max(...scores))];
  return contenders.filter((category) => scores[category] > threshold);
}

/** The threshold for `assignCategories` with the best F1 on labelled sentences, found in one pass over them. */
export function trainThreshold(scores: number[][], several: boolean[], labels: number[][]): number {
  // Entry i counts the contenders for which i / steps is the highest threshold that they exceed.
  const [said, right] = [new Int32Array(steps), new Int32Array(steps)];
  let gold = 0;
  for (const [row, own] of scores.entries()) {
    gold += labels[row].length;
    for (const category of assignCategories(own, several[row], 0)) {
      const nearest = Math.round(own[category] * steps);
      const step = own[category] > nearest / steps ? nearest : nearest - 1;
      said[step]++;
      if (labels[row].includes(category)) right[step]++;
    }
  }
  let best = { threshold: 0, f1: -1 };
  for (let step = steps - 1, saidAbove = 0, rightAbove = 0; step >= 0; step--) {
    saidAbove += said[step];
    rightAbove += right[step];
    const f1 = (2 * rightAbove) / (saidAbove + gold);
    // Of equals the lowest, because unseen sentences score lower than those that were counted.
    if (f1 >= best.f1) best = { threshold: step / steps, f1 };
  }
  return best.threshold;
}
