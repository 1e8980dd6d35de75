import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { build } from "esbuild";
import { launchChromium } from "../apps/cli/src/output/html/chromium.fixture.js";
import { root, sh } from "./stranger.fixture.js";

/** Has console.log print JSON, which is the same in Node and in a browser. */
const logAsJson = `const log = console.log;
console.log = (...values) => log(JSON.stringify(values, (_, value) => (typeof value === "number" ? +value.toFixed(6) : value)));
`;

/** The code blocks of one language in a Markdown file of the project. */
export function examplesIn(page, language) {
  const blocks = readFileSync(join(root, page), "utf8").matchAll(
    new RegExp(`^\`\`\`${language}\\n([^]*?)^\`\`\``, "gm"),
  );
  return [...blocks].map(([, code]) => code);
}

/** What the type checker says of a package's declarations, and of whether they name what it exports at run time. */
export async function checkTypes(project, name) {
  const names = await printedInNode(project, `console.log(...Object.keys(await import("${name}")));`);
  const code = `import * as library from "${name}";
export const names: (keyof typeof library)[] = ${names};
// @ts-expect-error
library.noSuchExport;`;
  writeFileSync(join(project, "example.ts"), code);
  const tsc = join(root, "node_modules/.bin/tsc");
  return sh(project, `"${tsc}" --noEmit --strict --target es2023 --module nodenext example.ts`);
}

/** What some code prints under Node in a project. */
export function printedInNode(project, code) {
  writeFileSync(join(project, "example.js"), logAsJson + code);
  return sh(project, "node example.js");
}

/** What it prints in Chromium, once bundled. */
export async function printedInBrowser(project, code) {
  const { outputFiles } = await build({
    stdin: { contents: `${logAsJson + code}\nlog("done");`, resolveDir: project },
    bundle: true,
    format: "esm",
    platform: "browser",
    write: false,
  });
  const browser = await launchChromium();
  try {
    const page = await browser.newPage();
    let printed = "";
    const done = new Promise((resolve, reject) => {
      page.on("console", (message) => {
        if (message.text() === "done") resolve(printed);
        printed += `${message.text()}\n`;
      });
      page.on("pageerror", reject);
    });
    await page.addScriptTag({ content: outputFiles[0].text, type: "module" });
    return await done;
  } finally {
    await browser.close();
  }
}
