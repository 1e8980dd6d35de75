import { readFileSync } from "node:fs";
import { join } from "node:path";
import { beforeAll, describe, expect, test } from "vitest";
import { z } from "zod";
import { example, manyReviews, run, scratchFolder } from "../apps/cli/src/cli.fixture.js";
import { checkTypes, examplesIn, printedInBrowser, printedInNode } from "./example.fixture.js";
import { manifestOf, newProject, pack, root, sh, unusedDependencies } from "./stranger.fixture.js";

const scratch = scratchFolder();
const large = scratch("large.jsonl", await manyReviews(9000));
const expected = (await run("analyze", large, "--json", "--threads", "1", "--html", scratch("report.html"))).stdout;
const report = readFileSync(scratch("report.html"), "utf8");

async function expectMainJob(project) {
  const printed = await sh(project, `reviewsift analyze "${large}" --json --threads 2 --html report.html`);
  expect(printed === expected).toBe(true);
  expect(readFileSync(join(project, "report.html"), "utf8") === report).toBe(true);
}

test("installed from a git URL, the command line does the main job", async () => {
  await expectMainJob(await newProject(scratch("from-git"), `git+file://${root}`));
}, 900_000);

test("the root declares what the command line needs, since a git URL installs the root", () => {
  const [{ dependencies, optionalDependencies }, cli] = [manifestOf("."), manifestOf("apps/cli")];
  expect(cli).toMatchObject({ dependencies, optionalDependencies });
  expect(Object.keys(dependencies)).toEqual(Object.keys(cli.dependencies));
});

describe("installed from its tarball, the command line", () => {
  let project, tarball;
  beforeAll(async () => {
    tarball = await pack("apps/cli", scratch());
    project = await newProject(scratch("from-tarball"), tarball);
  });

  test("does the main job", () => expectMainJob(project));

  test("passes publint, and brings only what it uses", async () => {
    await sh(root, `publint run --strict "${tarball}"`);
    expect(unusedDependencies("apps/cli", join(project, "node_modules/reviewsift/dist"))).toEqual([]);
  });

  test.each([
    ["--encoder", /npm install @huggingface\/transformers/],
    ["--queue redis://127.0.0.1:1", /npm install bullmq ioredis/],
    ["--vector-engine word2vec", /Install gcc and make/],
  ])("says what %s lacks", async (flag, message) => {
    await expect(sh(project, `reviewsift analyze "${example}" ${flag}`)).rejects.toThrow(message);
  });

  test("ships schemas that its result and its domains follow", async () => {
    const result = await sh(project, `reviewsift analyze "${example}" --json --details --save-domain domain.json`);
    const domain = readFileSync(join(project, "domain.json"), "utf8");
    for (const [name, text] of Object.entries({ result, domain })) {
      const path = join(project, `node_modules/reviewsift/dist/schemas/${name}.json`);
      const schema = z.fromJSONSchema(JSON.parse(readFileSync(path, "utf8")));
      expect([schema.safeParse(JSON.parse(text)).error, schema.safeParse({}).success]).toEqual([undefined, false]);
    }
  });

  test("has analyze, typed, and the same in Chromium", async () => {
    const [code] = examplesIn("apps/cli/README.md", "js");
    expect(await checkTypes(project, "reviewsift")).toBe("");
    expect(await printedInBrowser(project, code)).toBe(await printedInNode(project, code));
  });
});
