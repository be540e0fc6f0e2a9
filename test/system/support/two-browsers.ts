// The built site in Chromium and in Firefox. Puppeteer drives them, because Playwright needs a Firefox of its own.
import { launch, type Page, type Viewport } from "puppeteer-core";
import { afterAll, afterEach, beforeAll, expect } from "vitest";
import { findChromium, findFirefox, QUIET, serveSite, timePresses } from "./browser.js";
import { PATIENCE } from "./patience.js";

export const BROWSERS = {
  Chromium: () =>
    launch({
      executablePath: findChromium(),
      args: [...QUIET, ...(process.getuid?.() === 0 ? ["--no-sandbox"] : [])],
      timeout: PATIENCE,
    }),
  Firefox: () =>
    launch({
      browser: "firefox",
      executablePath: findFirefox(),
      timeout: PATIENCE,
      // The site is served by address, so only Firefox's own requests would look up a name.
      extraPrefsFirefox: { "network.dns.disabled": true, "dom.w3c_touch_events.enabled": 1 },
    }),
};

interface TabOptions {
  readonly viewport?: Viewport;
  /** These run in each page before its own scripts. */
  readonly scripts?: readonly (() => void)[];
}

/** Returns a function that opens a tab. The tabs of one test share their storage, and an uncaught error fails it. */
export function useBrowser(name: keyof typeof BROWSERS) {
  const errors: string[] = [];
  let site, browser, context;

  beforeAll(async () => void ([site, browser] = await Promise.all([serveSite(), BROWSERS[name]()])));
  afterAll(() => Promise.all([browser?.close(), site?.close()]));
  afterEach(async () => {
    await context?.close();
    context = undefined;
    expect(errors.splice(0)).toEqual([]);
  });

  return async (address: string, { viewport = { width: 1200, height: 760 }, scripts = [] }: TabOptions = {}) => {
    context ??= await browser.createBrowserContext();
    const page: Page = await context.newPage();
    page.on("pageerror", (error) => errors.push(error.message));
    page.setDefaultTimeout(PATIENCE);
    for (const script of [timePresses, ...scripts]) await page.evaluateOnNewDocument(script);
    await page.setViewport(viewport);
    await page.goto(site.url + address);
    return page;
  };
}
