import { existsSync, readdirSync, readFileSync, symlinkSync } from "node:fs";
import { dirname, join } from "node:path";
import { describe, expect, test } from "vitest";
import { example, scratchFolder } from "../apps/cli/src/cli.fixture.js";
import { readReviews } from "../apps/cli/src/input/read.js";
import { examplesIn, printedInNode } from "./example.fixture.js";
import { libraries, root, sh } from "./stranger.fixture.js";

const docs = readdirSync(join(root, "docs")).filter((name) => name.endsWith(".md"));
const manuals = ["README.md", "apps/cli/README.md", ...docs.map((name) => `docs/${name}`)];
const pages = [...manuals, "apps/benchmark/README.md", ...libraries.map((name) => `packages/${name}/README.md`)];

// A folder with every package in reach, and the files that the examples name.
const file = scratchFolder();
const { reviews } = await readReviews(example);
const quoted = (text) => `"${text.replaceAll('"', '""')}"`;
const labelsOf = (text) => ["battery", "suction", "price"].filter((word) => text.includes(word)).join("|");
symlinkSync(join(root, "apps/benchmark/node_modules"), file("node_modules"));
file("package.json", '{ "type": "module" }');
file("reviews.csv", readFileSync(example, "utf8"));
file("labelled.csv", `text,categories\n${reviews.map(({ text }) => `${quoted(text)},${labelsOf(text)}\n`).join("")}`);
file("export.csv", `Q7,Q8\n${reviews.map(({ text, title = "" }) => `${quoted(text)},${quoted(title)}\n`).join("")}`);

// The libraries' examples run in libraries.test.ts, and the commands that install in cli.test.ts.
describe.each(manuals)("%s", (page) => {
  const commands = examplesIn(page, "sh").flatMap((block) => block.match(/^(cat .*\| )?reviewsift .*/gm) ?? []);
  for (const command of commands) {
    test(command, () => expect(sh(file(), command)).resolves.toBeTypeOf("string"));
  }
  for (const [index, code] of examplesIn(page, "js").entries()) {
    test(`program ${index + 1} prints`, async () => expect(await printedInNode(file(), code)).not.toBe(""));
  }
  test("has only well-formed JSON", () => {
    for (const json of examplesIn(page, "json")) expect(() => JSON.parse(json)).not.toThrow();
  });
});

test.each(pages)("%s links only to files that exist", (page) => {
  const links = [...readFileSync(join(root, page), "utf8").matchAll(/\]\((?!https?:)([^)#]+)/g)].map(
    ([, link]) => link,
  );
  expect(links.filter((link) => !existsSync(join(root, dirname(page), link)))).toEqual([]);
});
