// Arrays are addresses in the memory that src/vectors/word2vec.ts lays out. A row is one word's
// vector, padded to `rowBytes`, a multiple of 16.
import { addPairs, multiplyAdd } from "./lanes";
import { randomBelow } from "./random";

/** Room for one context word: six errors, each in four lanes, then the address of its row. */
const CONTEXT_BYTES: u32 = 112;
const ROW_ADDRESS: u32 = 96;

/** Fills `rows` with small random numbers, as the original word2vec does. */
export function scatterVectors(rows: u32, rowCount: u32, rowBytes: u32, dimensions: u32): void {
  for (let row: u32 = 0; row < rowCount; row++) {
    for (let at: u32 = 0; at < dimensions; at++) {
      store<f32>(rows + row * rowBytes + at * 4, (f32(randomBelow(65536)) / 32768 - 1) / f32(dimensions));
    }
  }
}

/** The logistic function, with exp(-x) taken as (1 - x / 64)^64. */
function logistic(x: v128): v128 {
  const one = f32x4.splat(1);
  let power = f32x4.pmax(f32x4.splat(0.75), multiplyAdd(x, f32x4.splat(-1.0 / 64), one));
  power = f32x4.mul(power, power);
  power = f32x4.mul(power, power);
  power = f32x4.mul(power, power);
  power = f32x4.mul(power, power);
  power = f32x4.mul(power, power);
  return f32x4.div(one, multiplyAdd(power, power, one));
}

function has(rows: v128, row: u32): bool {
  return v128.any_true(i32x4.eq(rows, i32x4.splat(row)));
}

/**
 * One gradient step for every context word against the same six output rows: the centre word's, then
 * five of noise. They are written out, and not looped over, so that all six stay in registers.
 */
function trainWindow(
  contexts: u32,
  end: u32,
  a: u32,
  b: u32,
  c: u32,
  d: u32,
  e: u32,
  f: u32,
  rowBytes: u32,
  rate: f32,
): void {
  // A row that was drawn twice learns once: the repeat gets no error, and is stored first.
  const firstRows = i32x4(a, b, c, d);
  const frontRates = f32x4(
    rate,
    b === a ? 0 : rate,
    c === a || c === b ? 0 : rate,
    has(i32x4(a, b, c, c), d) ? 0 : rate,
  );
  const backRates = f32x4(has(firstRows, e) ? 0 : -rate, has(firstRows, f) || f === e ? 0 : -rate, 0, 0);

  for (let context = contexts; context < end; context += CONTEXT_BYTES) {
    const row = load<u32>(context, ROW_ADDRESS);
    let dotA = f32x4.splat(0);
    let dotB = dotA;
    let dotC = dotA;
    let dotD = dotA;
    let dotE = dotA;
    let dotF = dotA;
    for (let at: u32 = 0; at < rowBytes; at += 16) {
      const input = v128.load(row + at);
      dotA = multiplyAdd(input, v128.load(a + at), dotA);
      dotB = multiplyAdd(input, v128.load(b + at), dotB);
      dotC = multiplyAdd(input, v128.load(c + at), dotC);
      dotD = multiplyAdd(input, v128.load(d + at), dotD);
      dotE = multiplyAdd(input, v128.load(e + at), dotE);
      dotF = multiplyAdd(input, v128.load(f + at), dotF);
    }
    const lastTwo = addPairs(dotE, dotF);
    const firstFour = addPairs(addPairs(dotA, dotB), addPairs(dotC, dotD));
    const front = f32x4.mul(f32x4.sub(f32x4(1, 0, 0, 0), logistic(firstFour)), frontRates);
    const back = f32x4.mul(logistic(addPairs(lastTwo, lastTwo)), backRates);
    v128.store(context, v128.shuffle<f32>(front, front, 0, 0, 0, 0), 0);
    v128.store(context, v128.shuffle<f32>(front, front, 1, 1, 1, 1), 16);
    v128.store(context, v128.shuffle<f32>(front, front, 2, 2, 2, 2), 32);
    v128.store(context, v128.shuffle<f32>(front, front, 3, 3, 3, 3), 48);
    v128.store(context, v128.shuffle<f32>(back, back, 0, 0, 0, 0), 64);
    v128.store(context, v128.shuffle<f32>(back, back, 1, 1, 1, 1), 80);
  }

  for (let at: u32 = 0; at < rowBytes; at += 16) {
    let outA = v128.load(a + at);
    let outB = v128.load(b + at);
    let outC = v128.load(c + at);
    let outD = v128.load(d + at);
    let outE = v128.load(e + at);
    let outF = v128.load(f + at);
    for (let context = contexts; context < end; context += CONTEXT_BYTES) {
      const address = load<u32>(context, ROW_ADDRESS) + at;
      const input = v128.load(address);
      let error = v128.load(context, 0);
      let moved = multiplyAdd(error, outA, input);
      outA = multiplyAdd(error, input, outA);
      error = v128.load(context, 16);
      moved = multiplyAdd(error, outB, moved);
      outB = multiplyAdd(error, input, outB);
      error = v128.load(context, 32);
      moved = multiplyAdd(error, outC, moved);
      outC = multiplyAdd(error, input, outC);
      error = v128.load(context, 48);
      moved = multiplyAdd(error, outD, moved);
      outD = multiplyAdd(error, input, outD);
      error = v128.load(context, 64);
      moved = multiplyAdd(error, outE, moved);
      outE = multiplyAdd(error, input, outE);
      error = v128.load(context, 80);
      moved = multiplyAdd(error, outF, moved);
      outF = multiplyAdd(error, input, outF);
      v128.store(address, moved);
    }
    v128.store(f + at, outF);
    v128.store(e + at, outE);
    v128.store(d + at, outD);
    v128.store(c + at, outC);
    v128.store(b + at, outB);
    v128.store(a + at, outA);
  }
}

function drawNoise(noise: u32, noiseCount: u32): u32 {
  return load<u32>(noise + randomBelow(noiseCount) * 4);
}

/**
 * Skip-gram with negative sampling over sentences `from` to `to`. `keep` is each word's chance in 65,536 to
 * survive subsampling, `kept` has room for the longest sentence, and `contexts` for two windows of words.
 */
export function trainSentences(
  tokens: u32,
  starts: u32,
  from: u32,
  to: u32,
  keep: u32,
  noise: u32,
  noiseCount: u32,
  inputs: u32,
  outputs: u32,
  kept: u32,
  contexts: u32,
  rowBytes: u32,
  window: i32,
  rate: f32,
): void {
  for (let sentence = from; sentence < to; sentence++) {
    const last = load<u32>(starts + sentence * 4, 4);
    let length = 0;
    for (let token = load<u32>(starts + sentence * 4); token < last; token++) {
      const word = load<u32>(tokens + token * 4);
      store<u32>(kept + length * 4, word * rowBytes);
      length += i32(randomBelow(65536) < load<u32>(keep + word * 4));
    }
    if (length < 2) continue;

    for (let centre = 0; centre < length; centre++) {
      const reach = 1 + i32(randomBelow(window));
      let end = contexts;
      for (let other = max(0, centre - reach); other <= min(length - 1, centre + reach); other++) {
        store<u32>(end, inputs + load<u32>(kept + other * 4), ROW_ADDRESS);
        end += u32(other !== centre) * CONTEXT_BYTES;
      }
      trainWindow(
        contexts,
        end,
        outputs + load<u32>(kept + centre * 4),
        outputs + drawNoise(noise, noiseCount) * rowBytes,
        outputs + drawNoise(noise, noiseCount) * rowBytes,
        outputs + drawNoise(noise, noiseCount) * rowBytes,
        outputs + drawNoise(noise, noiseCount) * rowBytes,
        outputs + drawNoise(noise, noiseCount) * rowBytes,
        rowBytes,
        rate,
      );
    }
  }
}
