import { pathToFileURL } from "node:url";
import type { Browser, BrowserContextOptions, Page } from "playwright-core";
import { afterAll, beforeAll, expect, onTestFinished } from "vitest";
import { launchChromium } from "./chromium.fixture.js";

/** Gives a way to open reports. A test fails if its page makes a request, raises a dialog or logs an error. */
export function reportOpener(): (path: string, options?: BrowserContextOptions) => Promise<Page> {
  let browser: Browser;
  beforeAll(async () => {
    browser = await launchChromium();
  });
  afterAll(() => browser.close());

  return async (path, options) => {
    const { href } = pathToFileURL(path);
    const page = await browser.newPage({ offline: true, ...options });
    const incidents: string[] = [];
    page.on("request", (request) => /^(blob|data):/.test(request.url()) || incidents.push(request.url()));
    page.on("console", (message) => incidents.push(message.text()));
    page.on("pageerror", (error) => incidents.push(error.message));
    page.on("dialog", (dialog) => incidents.push(dialog.message()));
    onTestFinished(async () => {
      await page.close();
      expect(incidents).toEqual([href]);
    });
    await page.goto(href);
    await page.waitForSelector("h1");
    return page;
  };
}

/** Waits for the open explorer to say that it has found so many reviews. */
export async function expectFound(page: Page, count: number): Promise<void> {
  const status = page.getByRole("dialog").getByRole("status");
  await expect.poll(() => status.innerText(), { timeout: 10_000 }).toMatch(new RegExp(`^${count} reviews?`));
}
