import { execFile } from "node:child_process";
import { existsSync } from "node:fs";
import { mkdtemp, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { delimiter, join } from "node:path";
import { fileURLToPath } from "node:url";
import { promisify } from "node:util";
import { chromium, type Browser, type BrowserContextOptions, type Page } from "playwright-core";
import { preview } from "vite";

const examples = fileURLToPath(new URL("../../../examples", import.meta.url));

function findChromium(): string {
  if (process.env.CHROMIUM) return process.env.CHROMIUM;
  const folders = (process.env.PATH ?? "").split(delimiter);
  const found = ["chromium", "chromium-browser", "google-chrome"]
    .flatMap((name) => folders.map((folder) => join(folder, name)))
    .find((path) => existsSync(path));
  if (!found) throw new Error("No Chromium on PATH. Install it, or set CHROMIUM to the path of its executable.");
  return found;
}

/** Starts a headless Chromium that makes no requests of its own. Close it when done. */
export function launchBrowser(extraArgs: string[] = []): Promise<Browser> {
  const quiet = ["--disable-background-networking", "--disable-component-update", "--disable-sync", "--disable-quic"];
  return chromium.launch({
    executablePath: findChromium(),
    args: [...quiet, "--no-first-run", "--disable-gpu", ...extraArgs],
  });
}

/** Builds the examples into a temporary folder and serves it on loopback. `url` ends in a slash. */
export async function serveSite(): Promise<{ url: string; close: () => Promise<void> }> {
  const vite = join(examples, "node_modules/vite/bin/vite.js");
  if (!existsSync(vite)) throw new Error("The examples are not installed. Run `npm ci --prefix examples`.");
  const outDir = await mkdtemp(join(tmpdir(), "tilefall-site-"));
  const remove = () => rm(outDir, { recursive: true, force: true });
  try {
    // A process of its own, because the test runner's NODE_ENV would make this a development build.
    await promisify(execFile)(process.execPath, [vite, "build", "--outDir", outDir, "--configLoader", "runner"], {
      cwd: examples,
      env: { ...process.env, NODE_ENV: "production" },
    });
  } catch (error) {
    await remove();
    throw error;
  }
  // Served from a subfolder, as on most static hosts, so that an absolute address in a page fails.
  const server = await preview({
    configFile: false,
    appType: "mpa",
    base: "/site/",
    build: { outDir },
    preview: { host: "127.0.0.1", port: 0 },
  });
  return { url: server.resolvedUrls!.local[0]!, close: () => server.close().then(remove) };
}

/** Opens a blank page with storage of its own. `errors` collects console errors and uncaught exceptions. */
export async function openPage(
  browser: Browser,
  options: BrowserContextOptions = {},
): Promise<{ page: Page; errors: string[] }> {
  const page = await browser.newPage(options);
  const errors: string[] = [];
  page.on("console", (message) => {
    if (message.type() === "error") errors.push(`${message.text()} (${message.location().url})`);
  });
  page.on("pageerror", (error) => errors.push(error.stack ?? error.message));
  return { page, errors };
}
