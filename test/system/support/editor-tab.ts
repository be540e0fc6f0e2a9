// The editor in a tab of Chromium or Firefox.
import { setTimeout as sleep } from "node:timers/promises";
import type { Page } from "puppeteer-core";

const named = (name: string) => `:is([aria-label="${name}"], [title="${name}"]):is(input, select, textarea, button, a)`;

export class EditorTab {
  constructor(readonly page: Page) {}

  /** Tabs hear of what another has stored a moment later. */
  storage = () => this.page.evaluate(() => ({ ...localStorage }));

  /** Scrolls to a control, and opens the panel that it is in. */
  async find(name: string) {
    const control = await this.page.waitForSelector(named(name));
    await control.evaluate((element) => {
      element.closest("details")?.setAttribute("open", "");
      element.scrollIntoView({ block: "center" });
    });
    return control;
  }

  async press(...names: string[]) {
    for (const name of names) await (await this.find(name)).click();
  }

  async chord(...keys: string[]) {
    for (const key of keys) await this.page.keyboard.down(key);
    for (const key of keys.toReversed()) await this.page.keyboard.up(key);
  }

  /** Types over what a control holds, and stays in it. */
  async type(name: string, text: string) {
    await (await this.find(name)).evaluate((control) => (control.focus(), control.select()));
    await (text ? this.page.keyboard.type(text) : this.page.keyboard.press("Backspace"));
  }

  async fill(name: string, text: string) {
    await this.type(name, text);
    await this.page.keyboard.press("Tab");
  }

  /** Types into the JSON box, over the first `old`. */
  async retype(old: string, text: string) {
    await (
      await this.find("JSON")
    ).evaluate((box, old) => {
      box.focus();
      box.setSelectionRange(box.value.indexOf(old), box.value.indexOf(old) + old.length);
    }, old);
    await this.page.keyboard.type(text);
  }

  async choose(name: string, text: string) {
    const select = await this.find(name);
    await select.select(
      await select.evaluate((e, text) => [...e.options].find((one) => one.text === text).value, text),
    );
  }

  value = (name: string) => this.page.$eval(named(name), (control) => control.value);

  level = async () => JSON.parse(await this.value("JSON"));

  texts = (selector: string) => this.page.$$eval(selector, (all) => all.map((one) => one.textContent));

  problems = () => this.texts(".problems li");

  levels = () => this.texts(`${named("Open level")} option`);

  /** Where the middle of a cell is. The frame takes a fifth of a cell on each side. */
  async pointOf(col: number, row: number) {
    const [width, height] = [Number(await this.value("Width")), Number(await this.value("Height"))];
    const { x, y, across, down } = await this.page.$eval(".board canvas", (canvas) => {
      canvas.scrollIntoView({ block: "nearest" });
      const { x, y, width, height } = canvas.getBoundingClientRect();
      return { x, y, across: width, down: height };
    });
    return { x: x + (across * (col + 0.7)) / (width + 0.4), y: y + (down * (row + 0.7)) / (height + 0.4) };
  }

  async paint(brush: string, ...cells: [number, number][]) {
    await this.press(brush);
    for (const cell of cells) {
      const { x, y } = await this.pointOf(...cell);
      await this.page.mouse.click(x, y);
    }
  }

  /** One cell is a tap, and two are a swipe. */
  async touch(from: [number, number], to = from) {
    // A touch is aimed by the last frame drawn, so the board must be in view and at rest before it is measured.
    await this.pointOf(...from);
    await this.rest();
    const [start, end] = [await this.pointOf(...from), await this.pointOf(...to)];
    // The page may hear of a touch only after the browser has confirmed it.
    const ear = await this.page.evaluateHandle(() => ({
      ended: new Promise((resolve) => {
        for (const type of ["pointerup", "pointercancel"]) addEventListener(type, () => resolve(type), { once: true });
      }),
    }));
    const finger = await this.page.touchscreen.touchStart(start.x, start.y);
    for (const share of to === from ? [] : [0.25, 0.5, 0.75, 1]) {
      await finger.move(start.x + share * (end.x - start.x), start.y + share * (end.y - start.y));
    }
    // A finger that is lifted in motion flings the page, which then slides away under the next tap.
    if (to !== from) await sleep(300);
    await finger.end();
    await ear.evaluate(({ ended }) => ended);
    await this.rest();
  }

  /** Waits until the page has not scrolled for ten frames. */
  rest = () =>
    this.page.evaluate(async () => {
      for (let still = 0; still < 10;) {
        const before = scrollY;
        await new Promise(requestAnimationFrame);
        still = scrollY === before ? still + 1 : 0;
      }
    });

  async playAndReturn() {
    await this.press("Play");
    await this.page.waitForSelector(".hud");
    await this.press("Back");
    await this.page.waitForSelector(".editor");
  }

  async reload() {
    await this.page.reload();
    await this.page.waitForSelector(".editor");
  }

  /** The text of each file that Export offers. */
  async export() {
    await this.page.evaluate(() => {
      window.offered = [];
      HTMLAnchorElement.prototype.click = function () {
        window.offered.push(fetch(this.href).then((file) => file.text()));
      };
    });
    await this.press("Export");
    return this.page.evaluate(() => Promise.all(window.offered));
  }

  async import(path: string) {
    const before = await this.value("Open level");
    await (await this.page.$("input[type=file]")).uploadFile(path);
    await this.page.waitForFunction(
      (s, before) => document.querySelector(s).value !== before,
      {},
      named("Open level"),
      before,
    );
  }
}
