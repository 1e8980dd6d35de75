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
  copy: ["../../packages/nlp-core/LICENSE-*"],
  plugins: [license({ thirdParty: { output: "dist/LICENSE-BUNDLED" } })],
  logLevel: "warn",
});
