import { afterEach, expect, test, vi } from "vitest";
import { scratchFolder } from "../cli.fixture.js";
import { loadEncoder } from "./load.js";

const path = scratchFolder();
afterEach(() => vi.doUnmock("@huggingface/transformers"));

test.each([
  ["no such thing", /neither a folder nor/],
  [path(), /lacks config.json, tokenizer.json/],
])("%s is no encoder", async (name, message) => {
  await expect(loadEncoder(name)).rejects.toMatchObject({
    code: "unknown-encoder",
    message: expect.stringMatching(message),
  });
});

test("a runtime that does not load gets the command that installs it", async () => {
  vi.doMock("@huggingface/transformers", () => Promise.reject(new Error("absent")));
  await expect(loadEncoder(true)).rejects.toMatchObject({
    code: "encoder-package-missing",
    message: expect.stringContaining("npm install @huggingface/transformers"),
  });
});
