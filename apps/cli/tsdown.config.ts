import { defineConfig } from "tsdown";

// The five libraries are bundled, so that the CLI's tarball installs alone.
export default defineConfig({
  entry: ["src/index.ts", "src/browser.ts", "src/main.ts", "src/thread.ts"],
  tsconfig: "../../tsconfig.json",
  fixedExtension: false,
  dts: false,
  logLevel: "warn",
});
