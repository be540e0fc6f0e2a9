// Makes the control for any value from its schema.
import { words } from "../../art/names.js";
import { button, type IconName } from "../../ui/buttons.js";
import { h } from "../../ui/dom.js";
import { isRecord, schemaOf, type Schema } from "../model/schema.js";
import { labelOf, nameOf, plainly } from "../words.js";
import { checkbox, jsonInput, numberInput, select, textInput } from "./inputs.js";
import { group, keyed, type Part } from "./parts.js";
import { converted, inner, itemsOf, type Place } from "./place.js";

/** How many items of a list are shown at first. */
const PAGE = 50;

function leastOf(schema: Schema): unknown {
  const { type = [], required = [], minimum = 0 } = schema;
  if (schema.default ?? schema.enum) return schema.default ?? schema.enum?.[0];
  if (type.includes("object")) return Object.fromEntries(required.map((key) => [key, leastOf(schemaOf(schema, key))]));
  return type.includes("string") ? "" : type.includes("array") ? [] : minimum;
}

const newValue = (place: Place): unknown => place.hintFor(place)?.start?.(place) ?? leastOf(place.schema);

/** A box for a record or a list, under its name unless it is one of many. */
export function frame({ path, schema, outer }: Place, className: string): HTMLElement {
  const title = (!outer || outer.schema.properties) && h("span", "title", labelOf(path));
  const about = !outer && schema.description !== undefined && h("p", "quiet", plainly(schema.description));
  const element = h("div", { className, role: "group", tabIndex: -1 }, title, about);
  element.dataset.path = JSON.stringify(path);
  return element;
}

export const smallButton = (icon: IconName, text: string, action: () => void, variant = "round"): HTMLButtonElement =>
  Object.assign(button(icon, text, action, `small ${variant}`), { ariaLabel: text });

const isWide = ({ items, properties }: Schema): number => Number((items ?? properties) !== undefined);

/** Lists and records come last, so that the small fields share a line. */
export const fieldsOf = (place: Place, ...without: string[]): Part[] =>
  Object.entries(place.schema.properties ?? {})
    .filter(([key]) => !without.includes(key))
    .sort(([, a], [, b]) => isWide(a) - isWide(b))
    .map(([key]) => control(inner(place, key)));

/** A record that may be absent, but not empty, is switched on and off. */
function record(place: Place): Part {
  const { required = [], type = [] } = place.schema;
  if (place.required || required.length === 0) return group(frame(place, "record"), ...fieldsOf(place));
  const off = type.includes("null") ? null : undefined;
  const isOn = converted(place, { show: isRecord, keep: (on) => (on ? newValue(place) : off) });
  return keyed("record", { key: isOn.get, build: () => [checkbox(isOn), ...(isOn.get() ? fieldsOf(place) : [])] });
}

interface ListOptions {
  readonly item?: (place: Place) => Part;
  /** Its items can be moved. */
  readonly ordered?: boolean;
  /** Its items are added on the board. */
  readonly painted?: boolean;
  readonly add?: () => void;
  /** Removes or moves items. `order` has the old index of each that stays. */
  readonly arrange?: (order: number[]) => void;
}

export function list(place: Place, options: ListOptions = {}): Part {
  const items = (): readonly unknown[] => itemsOf(place);
  const set = (next: readonly unknown[]): void =>
    place.set(next.length > 0 || !place.outer || place.required ? next : undefined);
  const {
    item: controlOf = control,
    ordered = false,
    painted = false,
    add = () => set([...items(), newValue(inner(place, items().length))]),
    arrange = (order: number[]) => set(order.map((index) => items()[index])),
  } = options;

  function row(_: unknown, index: number): Part {
    const item = inner(place, index);
    const name = nameOf(item.path).toLowerCase();
    const order = [...items().keys()];
    const raise = (): void => arrange(order.toSpliced(index - 1, 2, index, index - 1));
    const buttons = [
      smallButton("close", `Remove ${name}`, () => arrange(order.toSpliced(index, 1))),
      ordered && index > 0 && smallButton("up", `Move up ${name}`, raise),
    ];
    return group("item", h("span", "quiet", String(index + 1)), controlOf(item), h("div", "stack", ...buttons));
  }

  function adder(): HTMLElement {
    const next = inner(place, items().length);
    const text = `Add ${labelOf(next.path).replace(/ \d+$/, "").toLowerCase()}`;
    const disabled = items().length >= (place.schema.maxItems ?? Infinity);
    return Object.assign(smallButton("plus", text, add, "add"), { disabled });
  }

  let most = PAGE;
  function showMore(): void {
    most += PAGE;
    rows.update();
  }

  const rows = keyed("stack", {
    key: () => [items().length, most],
    build: () => [
      ...items().slice(0, most).map(row),
      items().length > most
        ? smallButton("down", `Show more of ${items().length}`, showMore, "add")
        : !painted && adder(),
    ],
  });
  return group(frame(place, "list"), rows);
}

function controlByType(place: Place): Part {
  const { type = [], enum: values, properties } = place.schema;
  const has = (name: string): boolean => type.includes(name);
  if (values) return select(place, () => values.map((value) => [value, words(String(value))]), "usual");
  if (has("boolean")) return checkbox(place);
  if (has("integer") || has("number")) return numberInput(place);
  if (has("object") && properties) return record(place);
  if (has("array")) return list(place);
  return has("string") ? textInput(place) : jsonInput(place);
}

export const control = (place: Place): Part => (place.hintFor(place)?.control ?? controlByType)(place);
