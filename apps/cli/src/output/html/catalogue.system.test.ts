import { createHash } from "node:crypto";
import { statSync } from "node:fs";
import { join } from "node:path";
import { expect, it } from "vitest";
import { productOf, times } from "../../analysis/insights/insights.fixture.js";
import { analyzeRows, bagReviews, scratchFolder } from "../shop.fixture.js";
import { expectFound, reportOpener } from "./browse.fixture.js";
import { createHtmlOutput } from "./index.js";

const folder = scratchFolder();
const report = join(folder, "report.html");
const open = reportOpener();

it("searches products, opens one and compares two", async () => {
  const others = ["City tote", "City satchel"].flatMap((product) =>
    [1, 2, 3, 4].map((n) => ({ id: product + n, product, text: `The strap of bag ${n} is terrible.` })),
  );
  analyzeRows(folder, [...bagReviews, ...others], ["--html", report]);
  const page = await open(report);
  await page.getByRole("link", { name: "All 3 products" }).click();
  await page.getByLabel("Compare Trail bag").check();
  await page.getByLabel("Search products").fill("TOTE city");
  await page.getByText("1 found").waitFor();
  await page.getByLabel("Compare City tote").check();
  await page.getByRole("link", { name: "Compare 2 products" }).click();

  const cells = (name: string) => page.getByRole("row", { name: new RegExp(`^${name}`) }).getByRole("cell");
  await cells("strap").first().waitFor();
  expect(await cells("strap").allTextContents()).toEqual(["0%33%", "100%0%"]);
  expect(await cells("zipper").allTextContents()).toEqual(["15%0%", "not mentioned"]);
  await page.getByRole("button", { name: "strap: negative in 4 reviews" }).click();
  await expectFound(page, 4);
  await page.getByRole("button", { name: "Close" }).click();

  await page.getByRole("link", { name: "City tote" }).click();
  await page.getByRole("heading", { name: "City tote" }).waitFor();
  await page.goBack();
  await page.getByRole("heading", { name: "2 products side by side" }).waitFor();
});

it("keeps markup in reviews, names and columns as text", async () => {
  const markup = `</script><img src=x onerror="alert(1)"><script>alert(2)</script>`;
  const { input, products } = analyzeRows(folder, bagReviews, []);
  // The reader strips tags from reviews, so these are handed straight to the report, which must not rely on that.
  const columns = { text: [markup] };
  const output = createHtmlOutput(report, { input: { ...input, columns }, files: ["a.csv"], productCount: 2 });
  const review = () => ({ id: markup, title: markup, text: markup });
  const reviews = { ...productOf(times(360, () => ({}))), review };
  for (const id of [markup, "constructor"]) {
    output.add({ result: { ...products[0], id }, reviews, qualities: new Float64Array(360) });
  }
  output.finish();

  const page = await open(report);
  expect(await page.locator("h1").textContent()).toBe(markup);
  expect(await page.locator("footer").textContent()).toContain(markup);
  await page.getByRole("button", { name: "360 reviews", exact: true }).click();
  await expectFound(page, 360);
  expect(new Set(await page.locator("article :is(h3, .text, bdi)").allTextContents())).toEqual(new Set([markup]));
  await page.keyboard.press("Escape");
  await page.getByRole("link", { name: "All 2 products" }).click();
  await page.getByRole("link", { name: markup }).waitFor();
  expect(await page.locator("img, #report script").count()).toBe(0);
  expect(await page.locator("meta[http-equiv]").getAttribute("content")).toMatch(
    /^default-src 'none'; script-src 'sha256-/,
  );
});

/** Writes a report of 100,000 reviews whose text hardly compresses. */
function writeLargeReport(productCount: number) {
  const { input, products } = analyzeRows(folder, bagReviews, []);
  const reviewCount = 100_000 / productCount;
  const run = { input: { ...input, rows: 100_000, reviews: 100_000 }, files: ["large.csv"], productCount };
  const output = createHtmlOutput(report, run);
  const records = productOf(times(reviewCount, () => ({ opinions: ["+strap"] })));
  for (let place = 0; place < Math.min(productCount, output.limit ?? Infinity); place++) {
    const noise = (index: number) => createHash("shake256", { outputLength: 300 }).update(`${place} ${index}`);
    output.add({
      result: { ...products[0], id: `P${place}`, reviewCount, selected: [] },
      reviews: { ...records, review: (index) => ({ id: `${index}`, text: noise(index).digest("base64") }) },
      qualities: new Float64Array(reviewCount),
    });
  }
  output.finish();
  expect(statSync(report).size).toBeLessThan(10_000_000);
}

it("stays under 10 MB for one huge product, and says that it shows a sample", async () => {
  writeLargeReport(1);
  const page = await open(report);
  await page.getByRole("button", { name: "100,000 reviews" }).click();
  expect(await page.getByRole("status").innerText()).toMatch(/in a sample of [\d,]+\. .* count all 100,000/);
});

it("stays under 10 MB for thousands of products, and says which it leaves out", async () => {
  writeLargeReport(20_000);
  const page = await open(report);
  await page.getByRole("link", { name: "All 20,000 products" }).click();
  await page.getByText(/only the [\d,]+ most reviewed have a page, and only 10,000 are listed/).waitFor();
  await page.getByLabel("Search products").fill("P9999");
  expect(await page.getByLabel("Compare P9999").isDisabled()).toBe(true);
});
