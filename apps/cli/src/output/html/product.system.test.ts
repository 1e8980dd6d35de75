import { readFileSync } from "node:fs";
import { join } from "node:path";
import type { Page } from "playwright-core";
import { beforeAll, expect, it } from "vitest";
import type { ProductResult } from "../../result/result.js";
import { analyzeRows, bagReviews, scratchFolder } from "../shop.fixture.js";
import { expectFound, reportOpener } from "./browse.fixture.js";

const folder = scratchFolder();
const report = join(folder, "report.html");
const open = reportOpener();
const section = (page: Page, name: string | RegExp) => page.getByRole("region", { name });

let product: ProductResult;
beforeAll(() => {
  [product] = analyzeRows(folder, bagReviews, ["--html", report]).products;
});

it("answers the four questions with the figures of the JSON", async () => {
  const page = await open(report);
  expect(await page.locator("h1").innerText()).toBe("Trail bag");
  expect(await section(page, "Ratings").innerText()).toContain(product.insights.ratings?.mean.toFixed(1));
  expect(await section(page, "What they love").innerText()).toMatch(
    /Strap\s+120 reviews · 33%\s+The strap is wonderful/,
  );
  expect(await section(page, "What they complain about").innerText()).toMatch(/Weight\s+72.*Zipper\s+53.*Pocket\s+36/s);
  const [{ estimate, low, high }] = product.insights.fixFirst.map(({ starsLost }) => starsLost);
  expect(await section(page, "What to fix first").getByRole("listitem").allInnerTexts()).toEqual([
    expect.stringMatching(`Zipper[^]+−${estimate.toFixed(2)} ★\\s+${low.toFixed(2)} to ${high.toFixed(2)}`),
  ]);
  expect(await section(page, "Rising complaints").innerText()).toMatch(/Zipper\s+since 1 Oct 2023\s+4% → 49%/);
});

it("shows the picks whole, and marks what is only implied", async () => {
  const picks = section(await open(report), /reviews? to read/);
  expect(await picks.locator("article .text").allTextContents()).toEqual(product.selected.map(({ text }) => text));
  expect(await picks.locator('article mark[data-implies="weight"]').first().textContent()).toContain("heavy");
  expect(await picks.locator("article mark.positive:not([data-implies])").allTextContents()).toContain("strap");
});

it("leads from a parent's number to its sentences, and filters them", async () => {
  const page = await open(report);
  await page.getByRole("button", { name: "pocket: negative in 80 reviews" }).click();
  await expectFound(page, 80);
  const explorer = page.getByRole("dialog");
  await explorer.getByLabel("Include the features under it").uncheck();
  await expectFound(page, 36);
  expect(new Set(await explorer.locator(".text").allTextContents())).toEqual(new Set(["The pocket is awful."]));
  await explorer.getByRole("button", { name: "Whole review" }).first().click();
  expect(await explorer.locator(".text").first().textContent()).toContain("I took this bag");

  await explorer.getByLabel("Feature", { exact: true }).selectOption("zipper");
  await explorer.getByLabel("From").fill("2023-10-01");
  await expectFound(page, 43);
  await explorer.getByLabel("Search").fill("USELESS");
  await expectFound(page, 22);
  await explorer.getByLabel("Rating").selectOption("2 stars");
  const left = bagReviews.slice(273).filter(({ text, rating }) => text.includes("useless") && rating === 2);
  await expectFound(page, left.length);
  await explorer.getByLabel("Opinion").selectOption("Praise");
  await expectFound(page, 0);
});

it("leads from a rating to its reviews", async () => {
  const page = await open(report);
  await page.getByRole("button", { name: /^1 star:/ }).click();
  await expectFound(page, bagReviews.filter(({ rating }) => rating === 1).length);
});

it("works by keyboard alone", async () => {
  const page = await open(report);
  const zipper = section(page, "Every feature").getByRole("button", { name: "zipper", exact: true });
  await page.getByRole("button", { name: "Features under pocket" }).press("Enter");
  await zipper.waitFor({ state: "detached" });
  await page.keyboard.press("Space");
  await zipper.press("Enter");
  await expectFound(page, 53);
  await page.keyboard.press("Escape");
  await page.getByRole("dialog").waitFor({ state: "detached" });
  expect(await page.locator(":focus").textContent()).toBe("zipper");

  await page.getByLabel("Feature to chart").focus();
  await page.keyboard.type("s");
  for (const key of ["Tab", "ArrowLeft"]) await page.keyboard.press(key);
  expect(await page.locator(":focus").getAttribute("aria-label")).toBe(
    "Nov 2023: 10 praise and 0 complain, of 30 reviews",
  );
  await page.keyboard.press("Enter");
  await expectFound(page, 10);
});

it("fits a small phone, follows a dark theme, and prints light", async () => {
  const page = await open(report, { viewport: { width: 320, height: 640 }, colorScheme: "dark" });
  const scheme = () => page.evaluate(() => getComputedStyle(document.documentElement).colorScheme);
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(320);
  expect(await scheme()).toBe("dark");
  await page.emulateMedia({ media: "print" });
  expect(await scheme()).toBe("light");
});

it("leaves out what needs ratings or dates", async () => {
  const bare = join(folder, "bare.html");
  analyzeRows(
    folder,
    bagReviews.map(({ text }) => ({ text })),
    ["--html", bare],
  );
  const page = await open(bare);
  expect(await page.locator("h1").innerText()).toBe("Reviews in reviews.jsonl");
  expect(await page.locator("body").innerText()).not.toMatch(/★|fix first|rising|over time|NaN|undefined/i);
  await page.getByRole("button", { name: "strap: positive in 120 reviews" }).click();
  await expectFound(page, 120);
  expect(await page.locator("dialog label > span").allInnerTexts()).toEqual(["Feature", "Opinion", "Search"]);
});

it("makes sense of one review with no feature", async () => {
  const single = join(folder, "single.html");
  analyzeRows(folder, [{ text: "Thank you very much.", rating: 5, date: "2023-01-01" }], ["--html", single]);
  const text = await (await open(single)).locator("body").innerText();
  expect(text).toContain("No feature stands out for praise.");
  expect(text).not.toMatch(/NaN|undefined|Infinity/);
});

it("is the same bytes each run", () => {
  analyzeRows(folder, bagReviews, ["--html", "again.html"]);
  expect(readFileSync(join(folder, "again.html")).equals(readFileSync(report))).toBe(true);
});
