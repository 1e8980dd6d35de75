// Arrays are addresses in the memory that src/topics/lda.ts lays out. A row holds one float for
// each topic, padded to `rowBytes`, a multiple of 16.
import { addPairs, multiplyAdd } from "./lanes";
import { randomBelow } from "./random";

function increment(address: u32): void {
  store<f32>(address, load<f32>(address) + 1);
}

/** Whether a document is in a sample of one in `sparsity`. Fibonacci hashing spreads it evenly, with no period. */
function isSampled(document: u32, sparsity: u32): bool {
  return document * 0x9e3779b9 <= u32.MAX_VALUE / sparsity;
}

/** Gives each token of the sampled documents wholly to one random topic, and counts the result. */
export function assignTopics(
  tokens: u32,
  starts: u32,
  shares: u32,
  wordTopics: u32,
  totals: u32,
  rowBytes: u32,
  documentCount: u32,
  sparsity: u32,
  topicCount: u32,
): void {
  for (let document: u32 = 0; document < documentCount; document++) {
    if (!isSampled(document, sparsity)) continue;
    for (let token = load<u32>(starts + document * 4); token < load<u32>(starts + document * 4, 4); token++) {
      const topic = randomBelow(topicCount) * 4;
      increment(shares + token * rowBytes + topic);
      increment(wordTopics + load<u32>(tokens + token * 4) * rowBytes + topic);
      increment(totals + topic);
    }
  }
}

/**
 * One pass of collapsed variational Bayes (CVB0) over the sampled documents from `from` to `to`. A token's share
 * in a topic becomes proportional to (word's count + β)(document's count + α) / (topic's total), itself left out.
 * It then moves on by `overshoot` times that step, but not below zero.
 * `totals` include the prior and move once a document, which keeps the division out of the inner loop.
 * `scratch` holds three rows.
 */
export function sweepDocuments(
  tokens: u32,
  starts: u32,
  shares: u32,
  wordTopics: u32,
  totals: u32,
  rowBytes: u32,
  scratch: u32,
  from: u32,
  to: u32,
  sparsity: u32,
  alpha: f32,
  beta: f32,
  overshoot: f32,
): void {
  const zero = f32x4.splat(0);
  const one = f32x4.splat(1);
  const alphas = f32x4.splat(alpha);
  const retreat = f32x4.splat(-overshoot);
  const stride = f32x4.splat(1 + overshoot);
  const betas = f32x4.splat(beta);
  for (let document = from; document < to; document++) {
    if (!isSampled(document, sparsity)) continue;
    const first = load<u32>(starts + document * 4);
    const last = load<u32>(starts + document * 4, 4);

    // For each four topics, scratch holds the document's counts, the inverse totals and a token's new weights.
    for (let at: u32 = 0; at < rowBytes; at += 16) {
      let counts = alphas;
      for (let token = first; token < last; token++) {
        counts = f32x4.add(counts, v128.load(shares + token * rowBytes + at));
      }
      const total = v128.load(totals + at);
      v128.store(scratch + at * 3, counts);
      v128.store(scratch + at * 3, f32x4.div(one, total), 16);
      v128.store(totals + at, f32x4.sub(total, counts));
    }

    for (let token = first; token < last; token++) {
      const share = shares + token * rowBytes;
      const word = wordTopics + load<u32>(tokens + token * 4) * rowBytes;
      let sum = zero;
      for (let at: u32 = 0, own = scratch; at < rowBytes; at += 16, own += 48) {
        const old = v128.load(share + at);
        // Rounding can take a count a hair below zero.
        const inWord = f32x4.pmax(zero, f32x4.sub(v128.load(word + at), old));
        const inDocument = f32x4.pmax(alphas, f32x4.sub(v128.load(own), old));
        const weight = f32x4.mul(f32x4.mul(f32x4.add(inWord, betas), v128.load(own, 16)), inDocument);
        v128.store(word + at, inWord);
        v128.store(own, inDocument);
        v128.store(own, weight, 32);
        sum = f32x4.add(sum, weight);
      }
      sum = addPairs(sum, sum);
      const scale = f32x4.div(stride, addPairs(sum, sum));
      for (let at: u32 = 0, own = scratch; at < rowBytes; at += 16, own += 48) {
        const behind = f32x4.mul(retreat, v128.load(share + at));
        const next = f32x4.pmax(zero, multiplyAdd(v128.load(own, 32), scale, behind));
        v128.store(share + at, next);
        v128.store(word + at, f32x4.add(next, v128.load(word + at)));
        v128.store(own, f32x4.add(next, v128.load(own)));
      }
    }

    for (let at: u32 = 0; at < rowBytes; at += 16) {
      v128.store(totals + at, f32x4.add(v128.load(totals + at), v128.load(scratch + at * 3)));
    }
  }
}
