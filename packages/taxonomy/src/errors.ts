/** Gives an error the stable code by which callers tell it from others. */
export function withCode<Kind extends Error>(code: string, error: Kind): Kind & { code: string } {
  return Object.assign(error, { code });
}

/** The error for an argument that is not what `expected` describes. */
export function invalidArgument(name: string, expected: string): TypeError {
  return withCode("invalid-argument", new TypeError(`${name} must be ${expected}.`));
}

/** Throws unless every option is a whole number of at least 1. */
export function checkCounts(options: Record<string, number>): void {
  for (const [name, value] of Object.entries(options)) {
    if (!Number.isInteger(value) || value < 1) throw invalidArgument(name, `a whole number from 1 up, not ${value}`);
  }
}

/** Throws unless every option is a finite number above 0. */
export function checkPositive(options: Record<string, number>): void {
  for (const [name, value] of Object.entries(options)) {
    if (!Number.isFinite(value) || value <= 0) throw invalidArgument(name, `a number above 0, not ${value}`);
  }
}
