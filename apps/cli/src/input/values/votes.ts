import { spelledNumbers } from "../data/verdicts.js";

// A separator before exactly three digits groups thousands, as votes are whole. In "[3, 5]" or "3 of 5" the first counts.
const count = /^(?:[[(]\s*|helpful\W*)?(\d{1,3}(?:[,.'’ \u00a0\u202f]\d{3})+(?!\d)|\d+)(?:[.,](\d{1,2}))?(k\b)?/i;

/** The helpful votes in a cell such as "7", "1,204", "1.2K", "[3, 5]" or "One person found this helpful". */
export function parseVotes(cell: string): number | undefined {
  if (/^\d{1,9}$/.test(cell)) return Number(cell);
  const pair = /^\[\s*(\d+)\s*,\s*\d+\s*\]$/.exec(cell);
  if (pair) return Number(pair[1]);
  const [, whole, fraction = "0", thousands] = count.exec(cell) ?? [];
  if (!whole) return /^no one\b/i.test(cell) ? 0 : spelledNumbers.get(cell.split(" ", 1)[0].toLowerCase());
  const votes = Number(`${whole.replace(/\D/g, "")}.${fraction}`);
  if (thousands) return Math.round(votes * 1000);
  return Number.isSafeInteger(votes) ? votes : undefined;
}
