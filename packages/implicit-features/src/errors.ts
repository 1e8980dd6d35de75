/** An error that the caller can fix: `code` is stable, and the message says what to do. */
export function fixable(code: string, message: string): Error {
  return Object.assign(new Error(message), { code });
}
