import type { Period, Timeline } from "../../../result/insights.js";
import type { Listing } from "../contents.js";

const days = new Intl.DateTimeFormat("en-GB", { day: "numeric", month: "short", year: "numeric", timeZone: "UTC" });
const months = new Intl.DateTimeFormat("en-GB", { month: "short", year: "numeric", timeZone: "UTC" });

/** "12%", or "0.4%" where whole numbers would say too little. */
export function percent(share: number): string {
  return `${Number((share * 100).toFixed(share < 0.01 ? 1 : 0))}%`;
}

/** "3 Apr 2024" */
export function day(date: string): string {
  return days.format(new Date(date));
}

const periodNames: Record<Timeline["unit"], (date: string) => string> = {
  day,
  week: day,
  month: (date) => months.format(new Date(date)),
  quarter: (date) => `Q${Math.ceil(Number(date.slice(5, 7)) / 3)} ${date.slice(0, 4)}`,
  year: (date) => date.slice(0, 4),
};

/** The name of the unit that holds a date: "Q2 2024". */
export function unitName(date: string, unit: Timeline["unit"]): string {
  return periodNames[unit](date);
}

/** "Q2 2024", or "Q4 2023 – Q2 2024" for a period of several units. */
export function periodName({ from, to }: Period, unit: Timeline["unit"]): string {
  return [...new Set([unitName(from, unit), unitName(to, unit)])].join(" – ");
}

/** What to call a product, whose id may be a bare number. */
export function productName({ id, name }: Pick<Listing, "id" | "name">): string {
  if (name) return name;
  return /^\d+$/.test(id) ? `Product ${id}` : id;
}
