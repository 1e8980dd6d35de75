import { readdirSync } from "node:fs";
import { join } from "node:path";
import { beforeAll, describe, expect, test } from "vitest";
import { scratchFolder } from "../apps/cli/src/cli.fixture.js";
import { checkTypes, examplesIn, printedInBrowser, printedInNode } from "./example.fixture.js";
import { libraries, newProject, pack, root, sh, unusedDependencies } from "./stranger.fixture.js";

const scratch = scratchFolder();

describe.each(libraries)("@reviewsift/%s, installed alone from its tarball", (name) => {
  const folder = `packages/${name}`;
  const examples = examplesIn(`${folder}/README.md`, "js");
  let project, tarball;

  beforeAll(async () => {
    tarball = await pack(folder, scratch());
    const needed = name === "implicit-features" ? [await pack("packages/nlp-core", scratch())] : [];
    project = await newProject(scratch(name), ...needed, tarball);
  });

  test("passes publint, and has its licence, changelog and README", async () => {
    await sh(root, `publint run --strict "${tarball}"`);
    const files = readdirSync(join(project, "node_modules/@reviewsift", name));
    expect(files).toEqual(expect.arrayContaining(["LICENSE", "CHANGELOG.md", "README.md"]));
  });

  test("brings only the dependencies that it uses", () => {
    expect(unusedDependencies(folder, join(project, "node_modules/@reviewsift", name, "dist"))).toEqual([]);
  });

  test("has types for all that it exports", async () => {
    await expect(checkTypes(project, `@reviewsift/${name}`)).resolves.toBe("");
  });

  test("runs its README's examples, and the first one alike in Chromium", async () => {
    const printed = [];
    for (const code of examples) printed.push(await printedInNode(project, code));
    expect(printed).not.toContain("");
    expect(await printedInBrowser(project, examples[0])).toBe(printed[0]);
  });
});
