// The editor in a page of Playwright.
import type { BrowserContextOptions, Page } from "playwright-core";
import type { Level } from "tilefall";
import { expect } from "vitest";
import { withoutBot } from "./browser.js";
import { usePlayground } from "./playground.js";

export const field = (page: Page, name: string) =>
  page.getByLabel(name, { exact: true }).and(page.locator("input, select, textarea"));

export const draftOf = async (page: Page) => JSON.parse(await field(page, "JSON").inputValue());

export const problemsOf = (page: Page) => page.getByRole("list", { name: "Problems" }).textContent();

export const upload = (page: Page, buffer: Buffer) =>
  page.locator("input[type=file]").setInputFiles({ name: "level.json", mimeType: "application/json", buffer });

/** Serves the site for one test file, and returns a function that opens the editor on a level. */
export function useEditor() {
  const { open } = usePlayground();
  return async (level: Level, options?: BrowserContextOptions, { hasBot = false } = {}) => {
    const page = await open("#edit", options, (page) => hasBot || page.addInitScript(withoutBot));
    await upload(page, Buffer.from(JSON.stringify(level)));
    await expect.poll(() => draftOf(page)).toEqual(level);
    return page;
  };
}
