import type { Level } from "tilefall";
import { levels, presets, titleOf } from "../catalog.js";
import { button } from "../ui/buttons.js";
import { field, h, messageOf, panel, setChildren } from "../ui/dom.js";
import { remark } from "../ui/notices.js";
import type { Part } from "./form/parts.js";
import { flawOfText } from "./inspect.js";
import { NEW_LEVEL, type Desk } from "./model/desk.js";
import { formatLevel, readJson, readText } from "./model/level-text.js";
import { isRecord, same } from "./model/schema.js";
import { textOf, withLevel, withText, type Sheet } from "./model/sheet.js";
import { shelf } from "./model/shelf.js";

/** A file with mistakes opens too, so that it can be mended. */
async function readSheet(file: File): Promise<Sheet> {
  const text = await readText(file);
  if (!isRecord(readJson(text).value)) throw new Error(flawOfText(text));
  return withText({ level: { preset: NEW_LEVEL.preset, name: file.name.slice(0, 100) } }, text).sheet;
}

function download(text: string, name: string): void {
  const href = URL.createObjectURL(new Blob([text], { type: "application/json" }));
  const stem =
    name
      .toLowerCase()
      .match(/[\p{L}\p{N}]+/gu)
      ?.join("-")
      .slice(0, 60) ?? "level";
  h("a", { href, download: `${stem}.json` }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

function exportSheet(sheet: Sheet): void {
  const { level, base } = sheet;
  download(textOf(sheet), level.name ?? "level");
  if (!base) return;
  if (!same(base, level)) download(formatLevel(level), `${level.name ?? "level"} as painted`);
  remark("The JSON was exported as you typed it, with its mistake.");
}

function samplePicker(open: (level: Level) => void): HTMLSelectElement {
  const games = presets.map(({ title, level }) => ({ title, level: { name: `My ${title} level`, ...level } }));
  const groups = { New: [{ title: "A new level", level: NEW_LEVEL }], Examples: levels, Games: games };
  const options = Object.entries(groups).map(([label, samples]) =>
    h("optgroup", { label }, ...samples.map(({ title }) => h("option", {}, title))),
  );
  const picker = h("select", { ariaLabel: "Start from" }, h("option", { hidden: true }, "Choose…"), ...options);
  picker.onchange = () => {
    const chosen = Object.values(groups).flat()[picker.selectedIndex - 1];
    picker.selectedIndex = 0;
    if (chosen) open(chosen.level);
  };
  return picker;
}

/** The levels that are kept, and the ways in and out: examples and files. `refresh` follows other tabs. */
export function createLevels(desk: Desk): Part & { refresh: () => void } {
  const chooser = h("select", { ariaLabel: "Open level" });
  const picker = h("input", { type: "file", accept: ".json,.jsonc,application/json", hidden: true });
  const failure = h("p", { className: "failure", role: "alert", hidden: true });
  let shown: unknown;

  function open(sheet: Sheet): void {
    desk.open(sheet);
    remark("Opened as a new level. Undo goes back to the one before.");
  }

  function refresh(): void {
    const entries = new Map(shelf.list().map(({ id, sheet }) => [id, sheet])).set(desk.id, desk.sheet);
    const seen: string[] = [];
    const options = [...entries].map(([value, { level }]) => {
      const title = titleOf(level);
      const count = seen.filter((other) => other === title).length;
      seen.push(title);
      return h("option", { value }, count > 0 ? `${title} (${count + 1})` : title);
    });
    setChildren(chooser, ...options.toSorted((a, b) => a.text.localeCompare(b.text, "en", { numeric: true })));
    chooser.value = desk.id;
  }

  function update(): void {
    const key = [desk.id, titleOf(desk.draft)];
    failure.hidden = true;
    if (!same(key, shown)) refresh();
    shown = key;
  }

  chooser.onchange = () => {
    const sheet = shelf.read(chooser.value);
    if (sheet) desk.open(sheet, chooser.value);
  };
  picker.onchange = () => {
    const [file] = picker.files ?? [];
    // So that choosing the same file again, once it is mended, counts as a change.
    picker.value = "";
    if (!file) return;
    readSheet(file).then(open, (error: unknown) => {
      Object.assign(failure, { hidden: false, textContent: `${file.name} was not opened: ${messageOf(error)}` });
    });
  };
  const copy = (): void =>
    open({ ...withLevel(desk.sheet, { ...desk.draft, name: `${titleOf(desk.draft)} copy` }), isSample: undefined });
  const remove = (): void => {
    remark(`${titleOf(desk.draft)} is deleted. Undo brings it back.`);
    desk.remove();
  };

  const element = panel(
    "Levels",
    h(
      "div",
      "inline",
      field("Open level", chooser),
      field(
        "Start from",
        samplePicker((level) => open({ level: { ...level, $schema: undefined }, isSample: true })),
      ),
    ),
    h(
      "div",
      "buttons",
      button("plus", "Copy", copy, "small"),
      button("close", "Delete", remove, "small"),
      button("up", "Import", () => picker.click(), "small"),
      button("down", "Export", () => exportSheet(desk.sheet), "small"),
      picker,
    ),
    failure,
  );
  return { element, update, refresh };
}
