import { levels } from "../catalog.js";
import { button } from "../ui/buttons.js";
import { field, h, messageOf, panel } from "../ui/dom.js";
import { remark, warn } from "../ui/notices.js";
import type { Desk } from "./desk.js";
import type { Part } from "./fields.js";
import { formatLevel, parseLevel, readText } from "./level-text.js";
import { NEW_LEVEL } from "./saved.js";

/** The ways in and out of the editor: the example levels, files, and the JSON itself. */
export function createFiles(desk: Desk): Part {
  const text = h("textarea", { spellcheck: false });
  const picker = h("input", { type: "file", accept: ".json,.jsonc,application/json", hidden: true });
  const samples = [{ title: "A new level", level: NEW_LEVEL }, ...levels];
  const options = samples.map(({ title }) => h("option", {}, title));
  const sample = h("select", {}, h("option", { hidden: true }, "Choose…"), ...options);
  const update = (): void => void (text.value = formatLevel(desk.draft));

  async function open(source: string, read: () => string | Promise<string>): Promise<void> {
    try {
      // A file with errors is left in the box, where it can be mended and applied.
      text.value = await read();
      desk.change(parseLevel(text.value));
      remark("Opened. Undo brings back the level before it.");
    } catch (error) {
      warn(`${source} was not opened, and your level is unchanged.\n${messageOf(error)}`);
    }
  }

  function download(): void {
    const href = URL.createObjectURL(new Blob([formatLevel(desk.draft)], { type: "application/json" }));
    const name =
      desk.draft.name
        ?.toLowerCase()
        .match(/[\p{L}\p{N}]+/gu)
        ?.join("-")
        .slice(0, 60) ?? "level";
    h("a", { href, download: `${name}.json` }).click();
    setTimeout(() => URL.revokeObjectURL(href), 60_000);
  }

  picker.onchange = () => {
    const [file] = picker.files ?? [];
    if (file) void open(file.name, () => readText(file));
    // So that choosing the same file again, once it is mended, counts as a change.
    picker.value = "";
  };
  sample.onchange = () => {
    const chosen = samples[sample.selectedIndex - 1];
    sample.selectedIndex = 0;
    if (chosen) void open(chosen.title, () => formatLevel(chosen.level));
  };

  const element = panel(
    "File",
    field("Start from", sample),
    h(
      "div",
      "buttons",
      button("up", "Import", () => picker.click()),
      button("down", "Export", download),
      picker,
    ),
    field("JSON", text),
    button("check", "Apply JSON", () => void open("The JSON", () => text.value)),
  );
  return { element, update };
}
