const actsOnTerminal = /[\p{Cc}\p{Zl}\p{Zp}\p{Bidi_Control}]+/gu;

/** Text as one line that a terminal only shows: no escape sequence, line break or change of direction survives. */
export function printable(text: string): string {
  return text.replace(actsOnTerminal, " ");
}
