import type { Level } from "tilefall";
import { presets } from "../catalog.js";
import { field, h, panel } from "../ui/dom.js";
import type { Desk } from "./desk.js";
import { boardOf, filled, resize, sizeOf, withPreset } from "./draft.js";
import { LARGEST } from "./saved.js";

/** A part of the editor that follows the draft. */
export interface Part {
  readonly element: HTMLElement;
  readonly update: () => void;
}

export function createFields(desk: Desk): Part {
  const name = h("input");
  const preset = h("select", {}, ...presets.map(({ id, title }) => h("option", { value: id }, title)));
  const number = (max?: number): HTMLInputElement =>
    h("input", { type: "number", min: "1", ...(max ? { max: String(max), required: true } : { placeholder: "none" }) });
  const [width, height, colors, moves, target] = [number(LARGEST), number(LARGEST), number(26), number(), number()];

  const edit = (control: HTMLElement, fields: () => Partial<Level>): void => {
    control.oninput = () => desk.change({ ...desk.draft, ...fields() }, control);
  };
  const optional = ({ value }: HTMLInputElement): number | null => (value === "" ? null : Number(value));
  edit(name, () => ({ name: name.value }));
  edit(colors, () => ({ colors: Number(colors.value) }));
  edit(moves, () => ({ moves: optional(moves) }));
  edit(target, () => ({ target: optional(target) }));
  preset.onchange = () => desk.change(withPreset(desk.draft, preset.value));
  // Not while typing: on the way to 12, the board would be cut to 1.
  width.onchange = height.onchange = () => {
    if (width.reportValidity() && height.reportValidity()) {
      desk.change(resize(desk.draft, width.valueAsNumber, height.valueAsNumber));
    }
  };

  function update(): void {
    const level = filled(desk.draft);
    const size = sizeOf(boardOf(desk.draft));
    const values = [
      [name, level.name],
      [preset, level.preset],
      [width, size.width],
      [height, size.height],
      [colors, level.colors],
      [moves, level.moves],
      [target, level.target],
    ] as const;
    for (const [control, value] of values) {
      // A number that is being typed is left as it is written.
      const typing = control === document.activeElement && Number(control.value) === Number(value);
      if (!typing && control.value !== value) control.value = String(value ?? "");
    }
  }

  const element = panel(
    "Rules",
    h("div", "inline", field("Name", name), field("Game", preset)),
    h("div", "inline", field("Width", width), field("Height", height), field("Colors", colors)),
    h("div", "inline", field("Moves", moves), field("Target score", target)),
  );
  return { element, update };
}
