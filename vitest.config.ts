import { fileURLToPath } from "node:url";
import { defineConfig } from "vitest/config";
import tsconfig from "./tsconfig.json" with { type: "json" };

// Tests read sibling packages from source, through the same `paths` as the type checker.
const alias = Object.entries(tsconfig.compilerOptions.paths).map(([name, [path]]) => ({
  find: new RegExp(`^${name.replace("*", "([^/]+)")}$`),
  replacement: fileURLToPath(new URL(path.replace("*", "$$1"), import.meta.url)),
}));

export default defineConfig({
  resolve: { alias },
  test: {
    // Generous, because these limits only catch hangs: speed belongs to the benchmarks.
    testTimeout: 120_000,
    hookTimeout: 900_000,
    projects: [
      {
        extends: true,
        test: { name: "unit", include: ["{packages,apps}/*/src/**/*.test.ts"], exclude: ["**/*.system.test.ts"] },
      },
      {
        extends: true,
        test: { name: "system", include: ["{packages,apps}/*/src/**/*.system.test.ts", "tests/**/*.test.ts"] },
      },
    ],
  },
});
