import { mkdirSync, writeFileSync } from "node:fs";
import { availableParallelism, cpus, totalmem } from "node:os";
import { join } from "node:path";
import { type PlotOptions, plot } from "@observablehq/plot";
import { parseHTML } from "linkedom";
import { markdownTable } from "markdown-table";
import type { Section } from "./suite.js";

function table({ rows, digits = 1 }: Section): string {
  const columns = [...new Set(rows.flatMap((row) => Object.keys(row)))];
  const cell = (value: string | number = ""): string =>
    typeof value === "number" && !Number.isInteger(value) ? value.toFixed(digits) : String(value);
  return markdownTable([columns, ...rows.map((row) => columns.map((column) => cell(row[column])))]);
}

/** A plot as a standalone SVG file. A legend would be HTML, so suites label their marks directly. */
function svg(options: PlotOptions): string {
  const element = plot({ ...options, document: parseHTML("<html></html>").document });
  element.setAttribute("xmlns", "http://www.w3.org/2000/svg");
  element.setAttribute("style", "background:white;color:black");
  return element.outerHTML;
}

/** Writes a suite's results into `folder` as NAME.json, NAME.md and its plots, and returns the Markdown. */
export function writeReport(folder: string, name: string, sections: Section[]): string {
  mkdirSync(folder, { recursive: true });
  const machine = `${availableParallelism()} cores of ${cpus()[0]?.model.trim()}, ${Math.round(totalmem() / 2 ** 30)} GiB, Node ${process.version}`;
  const blocks = [`# ${name}`, machine];
  for (const [index, section] of sections.entries()) {
    blocks.push(`## ${section.title}`);
    if (section.method) blocks.push(section.method);
    blocks.push(table(section), ...(section.failures ?? []).map((failure) => `**Failed:** ${failure}`));
    if (section.plot) {
      const image = `${name}-${index + 1}.svg`;
      writeFileSync(join(folder, image), svg(section.plot));
      blocks.push(`![${section.title}](${image})`);
    }
  }
  const markdown = `${blocks.join("\n\n")}\n`;
  const figures = sections.map(({ plot: _, ...section }) => section);
  writeFileSync(join(folder, `${name}.md`), markdown);
  writeFileSync(
    join(folder, `${name}.json`),
    `${JSON.stringify({ suite: name, machine, sections: figures }, null, 2)}\n`,
  );
  return markdown;
}
