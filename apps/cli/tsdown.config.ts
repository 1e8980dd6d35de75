import license from "rollup-plugin-license";
import { defineConfig } from "tsdown";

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
  // Apart from the code, the word tables are plain ASCII, which loads in half the time and memory.
  outputOptions: {
    codeSplitting: { groups: [{ name: (id) => /nlp-core.*generated[\\/](\w+)/.exec(id)?.[1] ?? null }] },
  },
  copy: ["../../packages/nlp-core/LICENSE-*"],
  plugins: [license({ thirdParty: { output: "dist/LICENSE-BUNDLED" } })],
  logLevel: "warn",
});
