import { existsSync, readdirSync, readFileSync } from "node:fs";
import { setTimeout as sleep } from "node:timers/promises";
import { describe, expect, test } from "vitest";
import { example, manyReviews, run, scratchFolder, start } from "../cli.fixture.js";
import { resultSchema } from "../result/result.js";

const file = scratchFolder();

test("the terminal view names the columns, draws the tree and shows the picks", async () => {
  const { stdout, code } = await run("analyze", example, "-k", "3");
  expect(code).toBe(0);
  expect(stdout).toContain("rating=rating, helpful=helpful_votes");
  expect(stdout).toMatch(/^vacuum +\d+/m);
  expect(stdout).toMatch(/─ suction +\d+ +\d+ ░+│█+ \d+/);
  expect(stdout).toMatch(/^Rising +charger/m);
  expect(stdout.match(/^ +Adds /gm)).toHaveLength(3);
  expect(stdout).not.toContain("\x1b");
});

test.each([[[]], [["--paper"]]])("the JSON follows its schema and repeats byte for byte, with %j", async (flags) => {
  const [first, second] = await Promise.all([1, 2].map(() => run("analyze", example, "--json", "--details", ...flags)));
  expect(second.stdout).toBe(first.stdout);
  const json = JSON.parse(first.stdout);
  expect(resultSchema.parse(json)).toEqual(json);
  expect(first.stdout.match(/"(quality|certainty|share)":0\.\d{5}/)).toBeNull();
  expect(json.products[0].reviews).toHaveLength(160);
  expect(json.products[0].selected).toHaveLength(5);
});

test("standard input gives what the file gives", async () => {
  const piped = start("analyze", "-", "--json");
  piped.child.stdin.end(readFileSync(example));
  expect((await piped.done).stdout).toBe((await run("analyze", example, "--json")).stdout);
});

test("a saved domain gives the result that learning it gave", async () => {
  const learned = await run("analyze", example, "--json", "--details", "--save-domain", file("saved.json"));
  const applied = await run("analyze", example, "--json", "--details", "--domain", file("saved.json"));
  expect(applied).toEqual({ stdout: learned.stdout, stderr: "", code: 0 });
});

test("an edited domain may have a comment, and the comma that a deleted line leaves", async () => {
  const domain = `{"formatVersion": 1, "domains": [{"features": [ // only these
    {"name": "vacuum", "parent": null}, {"name": "battery", "parent": "vacuum"},
  ]}]}`;
  const { stdout } = await run("analyze", example, "--json", "--domain", file("edited.json", domain));
  expect(JSON.parse(stdout).products[0].features.map(({ name }) => name)).toEqual(["vacuum", "battery"]);
});

test("the report may go in the folder that --csv makes, and carries the licences of its code", async () => {
  await run("analyze", example, "--csv", file("out/tables"), "--html", file("out/report.html"));
  const report = readFileSync(file("out/report.html"), "utf8");
  expect(report).toMatch(/preact[^/]*Permission is hereby granted/);
  expect(report).toMatch(/d3-scale[^/]*Permission to use/);
});

test("a very long title, id or word fills no screens", async () => {
  const row = { id: "7".repeat(900), title: "ab".repeat(100_000), text: `The lid is great${"!".repeat(40_000)}` };
  const { stdout } = await run("analyze", file("endless.jsonl", `${JSON.stringify(row)}\n`));
  expect(stdout).toContain("+lid");
  expect(stdout.split("\n").length).toBeLessThan(40);
});

test("control characters in a review or a product's name do nothing to the terminal", async () => {
  const row = { product: "a\x1b]0;x\x07\x9b2J", text: "The battery is \x1b[31mgreat\x9b0m\r and the lid is bad." };
  const path = file("control.jsonl", `${JSON.stringify(row)}\n`);
  for (const flags of [[], ["--json"]]) {
    const { stdout } = await run("analyze", path, ...flags);
    expect(stdout).toContain("battery");
    expect(stdout.replaceAll("\n", "")).not.toMatch(/\p{Cc}/u);
  }
});

describe("a catalogue", async () => {
  const rows = ["A", "B", "B", "C", "C", "C", "D"].map((id, n) => `${id},The strap is great and I have ${n} more.`);
  const path = file("catalogue.csv", `product,text\n${rows.join("\n")}\n`);

  test("shows the most reviewed product and says how to see the others", async () => {
    const { stdout } = await run("analyze", path);
    expect(stdout).toMatch(/^Product: C\n3 reviews/m);
    expect(stdout).toMatch(/3 more products[\s\S]*2 reviews {2}B[\s\S]*--product ID/);
  });

  test("is a product a line under --jsonl, and --product gives that product's line", async () => {
    const lines = (await run("analyze", path, "--jsonl")).stdout.trimEnd().split("\n");
    expect(lines.map((line) => JSON.parse(line).id)).toEqual(["C", "B", "A", "D"]);
    expect((await run("analyze", path, "--jsonl", "--product", "B")).stdout).toBe(`${lines[1]}\n`);
  });
});

describe("a large file", async () => {
  const path = file("many.jsonl", await manyReviews(9000));

  test("gives the same bytes on any number of threads", async () => {
    const runs = ["1", "3"].map((threads) => run("analyze", path, "--json", "--details", "--threads", threads));
    const [one, three] = await Promise.all(runs);
    expect(JSON.parse(one.stdout).products.map(({ reviews }) => reviews.length)).toEqual([3000, 3000, 3000]);
    expect(three.stdout === one.stdout).toBe(true);
  });

  test("ends quietly when its reader leaves", async () => {
    const { child, done } = start("analyze", path, "--json", "--details");
    let stderr = "";
    child.stderr.on("data", (data) => (stderr += data));
    child.stdout.once("data", () => child.stdout.destroy());
    await done.catch(() => {});
    const code = child.exitCode ?? (await new Promise((resolve) => child.on("exit", resolve)));
    expect([code, stderr]).toEqual([0, ""]);
  });

  test("still writes its files when its reader leaves", async () => {
    const { child, done } = start("analyze", path, "--json", "--details", "--csv", file("unread"));
    child.stdout.once("data", () => child.stdout.destroy());
    await done.catch(() => {});
    expect(child.exitCode ?? (await new Promise((resolve) => child.on("exit", resolve)))).toBe(0);
    await run("analyze", path, "--csv", file("read"));
    const picksIn = (folder) => readFileSync(file(`${folder}/picks.csv`), "utf8");
    expect(picksIn("unread")).toBe(picksIn("read"));
  });

  test("leaves no half-written file after Ctrl-C", async () => {
    const drafts = () => readdirSync(file()).filter((name) => name.includes("stopped"));
    const { child, done } = start("analyze", path, "--json", "--details", "--save-domain", file("stopped.json"));
    // A reader that reads nothing keeps the run from finishing.
    child.stdout.removeAllListeners("readable").pause();
    while (drafts().length === 0) await sleep(5);
    child.kill("SIGINT");
    done.catch(() => {});
    expect(await new Promise((resolve) => child.on("exit", resolve))).toBe(130);
    expect(drafts()).toEqual([]);
  });
});

test.each([
  [[], 2, /missing required argument/],
  [[example, "--colour"], 2, /unknown option '--colour'/],
  [[example, "-k", "0"], 2, /whole number of 1 or more/],
  [[example, "--threads", "two"], 2, /whole number of 1 or more/],
  [[example, "--details"], 2, /Add --json/],
  [[example, "--save-domain", example], 2, /Will not write over .*vacuum\.csv/],
  [[example, "--queu=redis://:secret@127.0.0.1"], 2, /redis:\/\/\*\*\*@127/],
  [[file("absent.csv")], 1, /absent\.csv/],
  [[file("empty.csv", "")], 1, /empty\.csv/],
  [[file("numbers.csv", "a,b\n1,2\n")], 1, /--column text=/],
  [[example, "--product", "kettle"], 1, /No product has the id "kettle"/],
  [[example, "--domain", file("broken.json", '{\n  "formatVersion": 1,,\n}')], 1, /broken\.json.*line 2/],
  [[example, "--domain", file("absent.json")], 1, /absent\.json: there is no such file/],
  [[file("absent.csv"), "--save-domain", file("no/folder.json")], 1, /its folder does not exist/],
  [[file("absent.csv"), "--html", file()], 1, /it is a folder/],
])("analyze %j fails with its cause and no stack trace", async (args, exitCode, message) => {
  const { stdout, stderr, code } = await run("analyze", ...args);
  expect(stderr).toMatch(message);
  expect(stderr).not.toMatch(/^\s+at |secret/m);
  expect([code, stdout, existsSync(example)]).toEqual([exitCode, "", true]);
});

test.each(["analyze", "train", "detect", "evaluate", "worker"])("%s --help has an example", async (command) => {
  expect((await run(command, "--help")).stdout).toMatch(new RegExp(`Examples?:\\n +reviewsift ${command} `));
});
