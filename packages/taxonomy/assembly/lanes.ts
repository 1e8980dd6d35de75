/** a × b + c in each lane. Not fused, so that every processor rounds it alike. */
export function multiplyAdd(a: v128, b: v128, c: v128): v128 {
  return f32x4.add(f32x4.mul(a, b), c);
}

/** The sums of neighbouring lanes: a0 + a1, a2 + a3, b0 + b1, b2 + b3. */
export function addPairs(a: v128, b: v128): v128 {
  return f32x4.add(v128.shuffle<f32>(a, b, 0, 2, 4, 6), v128.shuffle<f32>(a, b, 1, 3, 5, 7));
}
