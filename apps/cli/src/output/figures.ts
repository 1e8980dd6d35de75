/** A whole number with commas between the thousands. Intl would add a tenth to the time of a small run. */
export function figure(count: number): string {
  return `${count}`.replace(/\B(?=(\d{3})+$)/g, ",");
}

/** A count with its noun: "1 review", "1,204 reviews". */
export function counted(count: number, noun: string): string {
  return `${figure(count)} ${noun}${count === 1 ? "" : "s"}`;
}
