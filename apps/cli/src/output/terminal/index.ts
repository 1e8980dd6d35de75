import type { WriteStream } from "node:tty";
import truncate from "cli-truncate";
import { type Product, unnamedProduct } from "../../analysis/catalogue.js";
import { counted } from "../figures.js";
import type { Output, Run } from "../output.js";
import { printable } from "../printable.js";
import { drawProduct } from "./product.js";
import { drawReading } from "./reading.js";
import { type Screen, screenOf } from "./screen.js";

/** So many products are all shown. Of more, the most reviewed is shown and the next few are listed. */
const [mostShown, mostListed] = [3, 8];

function titleOf({ id, name }: { id: string; name?: string }, productCount: number): string {
  if (id === unnamedProduct) return productCount === 1 ? "All reviews" : "Reviews that name no product";
  return name && name !== id ? `${name} (${id})` : `Product: ${id}`;
}

function drawOthers(screen: Screen, others: Product[]): string[] {
  if (others.length === 0) return [];
  const { length } = counted(others[0].positions.length, "review");
  const lines = others.slice(0, mostListed).map(({ id, name = "", positions }) => {
    const line = `  ${counted(positions.length, "review").padStart(length)}  ${id}  ${name === id ? "" : name}`;
    return truncate(printable(line).trimEnd(), screen.width);
  });
  return [
    screen.dim("━".repeat(screen.width)),
    screen.bold(`${counted(others.length, "more product")}. The most reviewed, by id:`),
    ...lines,
    "See one with --product ID, or all with --html report.html.",
  ];
}

/** The view for a person at a terminal. */
export function createTerminalOutput(stream: WriteStream, run: Run, products: Product[]): Output {
  const screen = screenOf(stream);
  const limit = products.length <= mostShown ? products.length : 1;
  const blocks = [drawReading(screen, run)];
  return {
    limit,
    add({ result }) {
      blocks.push(...drawProduct(screen, titleOf(result, products.length), result));
    },
    finish() {
      blocks.push(drawOthers(screen, products.slice(limit)));
      const paragraphs = blocks.map((lines) => lines.join("\n").trimEnd()).filter(Boolean);
      stream.write(`${paragraphs.join("\n\n")}\n`);
    },
  };
}
