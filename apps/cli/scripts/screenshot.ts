// Saves the first screen of the bundled example's report as docs/report.png. Build first.
import { execFileSync } from "node:child_process";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { launchChromium } from "../src/output/html/chromium.fixture.js";

const cli = join(import.meta.dirname, "..");
const folder = mkdtempSync(join(tmpdir(), "reviewsift-"));
const report = join(folder, "report.html");
execFileSync(process.execPath, ["bin/reviewsift.js", "analyze", "examples/vacuum.csv", "--html", report], { cwd: cli });

const browser = await launchChromium();
const page = await browser.newPage({ viewport: { width: 1280, height: 1032 } });
await page.goto(pathToFileURL(report).href);
await page.waitForSelector("h1");
await page.screenshot({ path: join(cli, "../../docs/report.png") });
await browser.close();
rmSync(folder, { recursive: true });
