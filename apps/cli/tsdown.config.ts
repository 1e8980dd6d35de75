import { pathToFileURL } from "node:url";
import license from "rollup-plugin-license";
import { defineConfig } from "tsdown";

/** The language detector's table is a megabyte of object literals, which load three times as fast when they are JSON. */
const languageTableAsJson = {
  name: "language-table-as-json",
  async load(id: string): Promise<string | undefined> {
    if (!/[\\/]eld[\\/]src[\\/]ngrams[\\/]/.test(id)) return undefined;
    const { ngramsData } = await import(pathToFileURL(id).href);
    return `export const ngramsData = JSON.parse(${JSON.stringify(JSON.stringify(ngramsData))});`;
  },
};

// Every devDependency that the source imports is bundled: the five libraries, so that the tarball installs alone, and
// small packages that would otherwise slow each start.
export default defineConfig({
  entry: ["src/index.ts", "src/browser.ts", "src/main.ts", "src/thread.ts"],
  tsconfig: "../../tsconfig.json",
  fixedExtension: false,
  dts: { entry: ["src/index.ts", "src/browser.ts"] },
  // Under "node", a chunk that the browser entry shares would import node:module.
  platform: "neutral",
  inputOptions: { external: [/^node:/], resolve: { mainFields: ["module", "main"] } },
  // Apart from the code, the word tables are plain ASCII, which V8 holds at one byte a character.
  outputOptions: {
    codeSplitting: { groups: [{ name: (id) => /nlp-core.*generated[\\/](\w+)/.exec(id)?.[1] ?? null }] },
  },
  copy: ["../../packages/nlp-core/LICENSE-*"],
  plugins: [languageTableAsJson, license({ thirdParty: { output: "dist/LICENSE-BUNDLED" } })],
  logLevel: "warn",
});
