import { expect, test, vi } from "vitest";
import { word2vecPackageEngine } from "./word2vec-package.js";

vi.mock("node:module", () => ({
  createRequire: () => ({
    resolve() {
      throw new Error("Cannot find module");
    },
  }),
}));

test("says what to do when the package was not compiled", async () => {
  await expect(word2vecPackageEngine([["cord"]])).rejects.toMatchObject({
    code: "engine-unavailable",
    message: expect.stringContaining("Install gcc and make"),
  });
});
