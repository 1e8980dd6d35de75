import { mkdtempSync, readdirSync, readFileSync, rmSync, statSync, symlinkSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { beforeEach, expect, test } from "vitest";
import { checkWritable, createWholeFile, refuseOverwrite } from "./write-file.js";

let folder = "";
beforeEach(() => {
  folder = mkdtempSync(join(tmpdir(), "whole-"));
  return () => rmSync(folder, { recursive: true });
});

test("the older file stays until the new one is whole, and keeps its permissions", () => {
  const path = join(folder, "out.txt");
  writeFileSync(path, "old", { mode: 0o600 });
  const file = createWholeFile(path);
  file.write("é".repeat(100_000));
  file.write("end");
  expect(readFileSync(path, "utf8")).toBe("old");
  file.commit();
  expect(readFileSync(path, "utf8")).toBe(`${"é".repeat(100_000)}end`);
  expect(statSync(path).mode & 0o777).toBe(0o600);
  expect(readdirSync(folder)).toEqual(["out.txt"]);
});

test("a missing folder is named as the cause", () => {
  expect(() => createWholeFile(join(folder, "no", "out.txt"))).toThrow(/out\.txt: its folder does not exist/);
});

test("an input is never an output, even through a link", () => {
  const [input, link, other] = ["in.csv", "link.csv", "other.html"].map((name) => join(folder, name));
  writeFileSync(input, "text");
  symlinkSync(input, link);
  expect(() => refuseOverwrite([link], [input])).toThrow(/an input of this run/);
  expect(() => refuseOverwrite([other, other], [input])).toThrow(/another output/);
  expect(() => refuseOverwrite([other], [input])).not.toThrow();
});

test("a place that cannot be written is told beforehand, and nothing is made", () => {
  writeFileSync(join(folder, "file"), "");
  expect(() => checkWritable(folder)).toThrow(/it is a folder/);
  expect(() => checkWritable(join(folder, "new", "out.txt"))).toThrow(/its folder does not exist/);
  expect(() => checkWritable(join(folder, "file", "out.txt"), { makesFolder: true })).toThrow(
    /not a (folder|directory)/,
  );
  checkWritable(join(folder, "new", "deep", "out.txt"), { makesFolder: true });
  expect(readdirSync(folder)).toEqual(["file"]);
});
