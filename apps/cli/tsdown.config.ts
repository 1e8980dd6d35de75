import license from "rollup-plugin-license";
import { defineConfig } from "tsdown";

// Every devDependency that the source imports is bundled: the five libraries, so that the tarball installs alone, and
// small packages that would otherwise slow each start.
export default defineConfig({
  entry: ["src/index.ts", "src/browser.ts", "src/main.ts", "src/thread.ts"],
  tsconfig: "../../tsconfig.json",
  fixedExtension: false,
  dts: { entry: ["src/index.ts", "src/browser.ts"] },
  // Otherwise a chunk that the browser entry shares imports node:module.
  outputOptions: { polyfillRequire: false },
  copy: ["../../packages/nlp-core/LICENSE-*"],
  plugins: [license({ thirdParty: { output: "dist/LICENSE-BUNDLED" } })],
  logLevel: "warn",
});
