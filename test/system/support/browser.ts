import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import { chromium, type Browser, type BrowserContextOptions, type Page } from "playwright-core";
import { preview } from "vite";
import { inject } from "vitest";
import siteConfig from "../../../examples/vite.config.js";
import { PATIENCE } from "./patience.js";

/** The program that a variable of the environment names, or else the first of `names` on PATH. */
function findBrowser(variable: string, names: string[]): string {
  const folders = (process.env.PATH ?? "").split(delimiter);
  const found =
    process.env[variable] ||
    names.flatMap((name) => folders.map((folder) => join(folder, name))).find((path) => existsSync(path));
  if (!found) throw new Error(`No ${names[0]} on PATH. Install it, or set ${variable} to the path of its executable.`);
  return found;
}

export const findChromium = () => findBrowser("CHROMIUM", ["chromium", "chromium-browser", "google-chrome"]);

export const findFirefox = () => findBrowser("FIREFOX", ["firefox", "firefox-esr"]);

/** With these, Chromium makes no requests of its own. */
export const QUIET = [
  ...["--disable-background-networking", "--disable-component-update", "--disable-sync", "--disable-quic"],
  ...["--no-first-run", "--disable-gpu"],
];

/** Starts a headless Chromium. Close it when done. */
export const launchBrowser = (extraArgs: string[] = []): Promise<Browser> =>
  chromium.launch({ executablePath: findChromium(), args: [...QUIET, ...extraArgs] });

/** Serves the built examples on loopback. `url` ends in a slash. */
export async function serveSite(): Promise<{ url: string; close: () => Promise<void> }> {
  // Served from a subfolder, as on most static hosts, so that an absolute address in a page fails.
  const server = await preview({
    configFile: false,
    appType: "mpa",
    plugins: siteConfig.plugins,
    base: "/site/",
    build: { outDir: inject("site") },
    preview: { host: "127.0.0.1", port: 0 },
  });
  return { url: server.resolvedUrls!.local[0]!, close: () => server.close() };
}

/** Opens a blank page with storage of its own. `errors` collects console errors and uncaught exceptions. */
export async function openPage(
  browser: Browser,
  options: BrowserContextOptions = {},
): Promise<{ page: Page; errors: string[] }> {
  const page = await browser.newPage(options);
  page.setDefaultTimeout(PATIENCE);
  await page.addInitScript(timePresses);
  const errors: string[] = [];
  page.on("console", (message) => {
    if (message.type() === "error") errors.push(`${message.text()} (${message.location().url})`);
  });
  page.on("pageerror", (error) => errors.push(error.stack ?? error.message));
  return { page, errors };
}

/** Gives some input, and waits for its event. A page may hear of a touch only after the browser has confirmed it. */
export async function untilHeard(page: Page, type: string, input: () => Promise<void>): Promise<void> {
  const ear = await page.evaluateHandle(
    (type) => ({
      heard: new Promise<void>((resolve) => addEventListener(type, () => resolve(), { once: true, capture: true })),
    }),
    type,
  );
  await input();
  await ear.evaluate(({ heard }) => heard);
}

/** Runs in the page. Keeps the editor's bot from playing 300 games after each edit. */
export function withoutBot(): void {
  Worker.prototype.postMessage = () => {};
}

/**
 * Runs in the page, so that the speed of the machine does not decide what is a double click. Presses seem to come a
 * second apart, or all at once after `hurryPresses`.
 */
export function timePresses(): void {
  let now = 0;
  addEventListener("pointerdown", () => void (now += window.isHurried ? 0 : 1000), { capture: true });
  Object.defineProperty(Event.prototype, "timeStamp", { get: () => now, configurable: true });
}

export function hurryPresses(): void {
  window.isHurried = true;
}
