// The controls for single values.
import { field, h, setChildren } from "../../ui/dom.js";
import { readJson } from "../model/level-text.js";
import { same } from "../model/schema.js";
import { labelOf, nameOf, plainly, rangeOf } from "../words.js";
import type { Part } from "./parts.js";
import type { Place } from "./place.js";
import { looseTyping } from "./typing.js";

type Typed = HTMLInputElement | HTMLTextAreaElement;

export type Choice = readonly [value: unknown, text: string];

function labeled({ path, schema }: Place, control: HTMLElement, update: () => void): Part {
  control.ariaLabel = nameOf(path);
  const element =
    typeof path.at(-1) === "number" ? h("div", "field", control) : field(schema.title ?? labelOf(path), control);
  element.classList.toggle("wordy", (schema.title ?? "").length > 12);
  element.dataset.path = JSON.stringify(path);
  element.title = plainly(schema.description ?? "");
  return { element, update };
}

/**
 * `read` throws what is wrong with a text. The text then stays in the control, with that as its `validationMessage`,
 * until it is mended or undone, or the value changes by other means.
 */
function typed(
  place: Place,
  control: Typed,
  write: (value: unknown) => string,
  read: () => unknown,
  late = false,
): Part {
  const { desk } = place;
  let shown: { id: string; value: unknown } | undefined;
  /** What the value was before the present typing. */
  let start: { value: unknown } | undefined;
  let isSetting = false;

  function show(): void {
    control.value = write(place.get());
    control.setCustomValidity("");
    looseTyping.delete(control);
    start = undefined;
  }

  function set(value: unknown): void {
    isSetting = true;
    if (same(value, start?.value)) desk.abandon(control);
    if (!same(value, place.get())) place.set(value, control);
    isSetting = false;
  }

  function take(commit: boolean): void {
    if (!start) desk.endGesture();
    const { value: before } = (start ??= { value: place.get() });
    try {
      const value = read();
      control.setCustomValidity("");
      if (commit) set(value);
    } catch (error) {
      if (!(error instanceof RangeError)) throw error;
      // The 1 on the way from 12 to nothing was never meant.
      if (control.type === "number") set(before);
      const kept = place.get();
      control.setCustomValidity(error.message + (typeof kept === "number" ? `. It is still ${kept}` : ""));
    }
    const isSettled = !control.validity.customError && (desk.isAmid(control) || control.value === write(before));
    if (isSettled) looseTyping.delete(control);
    else looseTyping.set(control, { sheet: desk.sheet, takeBack });
  }

  function takeBack(): void {
    if (start && !desk.isAmid(control)) set(start.value);
    show();
    control.scrollIntoView({ block: "nearest" });
  }

  function update(): void {
    const now = { id: desk.id, value: place.get() };
    if (!isSetting && !same(now, shown)) show();
    shown = now;
  }

  control.oninput = () => take(!late);
  control.onchange = () => {
    if (late) take(true);
    // An emptied field shows the value that the game then has.
    if ((late || control.value === "") && !control.validity.customError) show();
  };
  control.onblur = () => {
    start = undefined;
    if (!control.validity.customError) looseTyping.delete(control);
  };
  return labeled(place, control, update);
}

/** With `late`, the number is set only once it is typed in full. */
export function numberInput(place: Place, none = "none", late = false): Part {
  const { type = [], minimum, maximum } = place.schema;
  const placeholder = typeof place.schema.default === "number" ? String(place.schema.default) : none;
  const step = type.includes("integer") ? "1" : "any";
  const control = h("input", { type: "number", min: String(minimum), max: String(maximum), step, placeholder });
  function read(): unknown {
    control.setCustomValidity("");
    const isEmpty = control.value === "";
    if (control.validity.badInput || (isEmpty && place.required) || (place.strict && !control.validity.valid))
      throw new RangeError(`must be ${rangeOf(place.schema)}`);
    return isEmpty ? (type.includes("null") ? null : undefined) : control.valueAsNumber;
  }
  return typed(place, control, (value) => (typeof value === "number" ? String(value) : ""), read, late);
}

/** `flawOf` holds a text back, and the text is then set only once it is typed in full. */
export function textInput(place: Place, flawOf?: (text: string) => string | undefined): Part {
  const control = h("input", { spellcheck: false, autocapitalize: "off" });
  function read(): unknown {
    const flaw = flawOf?.(control.value);
    if (flaw) throw new RangeError(flaw);
    return control.value || (place.required ? "" : undefined);
  }
  return typed(place, control, (value) => (typeof value === "string" ? value : ""), read, flawOf !== undefined);
}

export function jsonInput(place: Place): Part {
  const control = h("textarea", { spellcheck: false, rows: 2, placeholder: "JSON" });
  function read(): unknown {
    const { value, slip } = control.value.trim() ? readJson(control.value) : {};
    if (slip) throw new RangeError(`is not saved yet, because ${slip}`);
    return value;
  }
  return typed(place, control, (value) => (value === undefined ? "" : JSON.stringify(value)), read);
}

export function checkbox(place: Place): Part {
  const control = h("input", { type: "checkbox", onchange: () => place.set(control.checked) });
  const part = labeled(place, control, () => (control.checked = place.get() === true));
  part.element.classList.add("tick");
  return part;
}

/** `none` is the text for no value. A value that is not among the choices is shown all the same. */
export function select(place: Place, choicesOf: () => readonly Choice[], none = "none"): Part {
  const control = h("select", { onchange: () => place.set(choices[control.selectedIndex]?.[0]) });
  let choices: Choice[] = [];
  function update(): void {
    const value = place.get();
    const isOptional = !place.required && (place.path.length > 1 || value === undefined);
    const next: Choice[] = [...(isOptional ? [[undefined, none] as const] : []), ...choicesOf()];
    if (!next.some(([choice]) => same(choice, value)))
      next.push([value, JSON.stringify(value ?? "").replaceAll('"', "")]);
    if (!same(next, choices)) setChildren(control, ...next.map(([, text]) => h("option", {}, text)));
    choices = next;
    control.selectedIndex = choices.findIndex(([choice]) => same(choice, value));
  }
  return labeled(place, control, update);
}
