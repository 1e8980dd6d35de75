let state: u64 = 0;

export function seedRandom(seed: u32): void {
  state = seed;
}

/** A uniform integer below `bound`, from the high bits of Knuth's 64-bit linear congruential generator. */
export function randomBelow(bound: u32): u32 {
  state = state * ((u64(0x5851f42d) << 32) | 0x4c957f2d) + 1;
  return u32(((state >> 32) * bound) >> 32);
}
