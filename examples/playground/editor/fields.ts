import { hasStages } from "tilefall";
import { h, panel } from "../ui/dom.js";
import { control } from "./form/control.js";
import { hintFor } from "./form/hints.js";
import { numberInput } from "./form/inputs.js";
import { group, type Part } from "./form/parts.js";
import type { Place } from "./form/place.js";
import type { Desk } from "./model/desk.js";
import { filled, sizeOf } from "./model/draft.js";
import { LEVEL, schemaOf, valueAt } from "./model/schema.js";
import { withField, withSize } from "./model/sheet.js";

const BASICS = ["name", "preset", "stage", "board", "colors", "moves", "target", "goals"];

/** A field that is named nowhere comes last, under "More". */
const SECTIONS = {
  "Painted tiles": ["layers"],
  Scenes: ["scenes"],
  Script: ["script"],
  "Shape and flow": ["tiling", "gravity", "refill", "slide", "throughHoles", "compress", "walls", "portals", "inlets"],
  "Moves and matches": ["input", "whenStuck", "clears", "mustMatch", "match", "weights"],
  "Special pieces": ["tapSpecials", "specials"],
  "Kinds of its own": ["kinds"],
  Score: ["scoring", "stars", "finale"],
  "Real time and rising rows": ["pace", "time", "rise"],
  "Falling pieces": ["piece", "hiddenRows", "clock", "pieceSpecial"],
  "First pieces and shapes": ["pieces", "shapes"],
};

const NOTES: Partial<Record<string, string>> = { "Real time and rising rows": "Times are in ticks, 60 to a second." };

function placeOf(desk: Desk, field: string): Place {
  return {
    path: [field],
    schema: schemaOf(LEVEL, field),
    required: LEVEL.required.includes(field),
    desk,
    hintFor,
    get: () => valueAt(filled(desk.draft), [field]),
    set: (value, gesture) => desk.change((sheet) => withField(sheet, field, value), gesture),
  };
}

function side(desk: Desk, name: "width" | "height"): Part {
  const place: Place = {
    ...placeOf(desk, name),
    schema: LEVEL.properties.board.properties[name],
    required: true,
    strict: true,
    get: () => sizeOf(desk.draft)[name],
    set: (length) => desk.change((sheet) => withSize(sheet, { ...sizeOf(sheet.level), [name]: length })),
  };
  // Not while typing, or the board would leap to 1 on the way to 12.
  return numberInput(place, "", true);
}

/** A panel that is folded until it is wanted. */
function section(title: string, ...parts: Part[]): Part {
  const note = NOTES[title];
  const content = group("record", note !== undefined && h("p", "quiet", note), ...parts);
  return group(h("details", "panel", h("summary", {}, h("h2", {}, title))), content);
}

/** A control for every field of a level. */
export function createFields(desk: Desk): Part[] {
  const all = Object.keys(LEVEL.properties);
  const controls = (...fields: string[]): Part[] =>
    fields.filter((field) => all.includes(field)).map((field) => control(placeOf(desk, field)));
  const row = (...parts: Part[]): Part => group("inline", ...parts);
  const stage = row(...controls("stage"));
  const showStage = (): void => {
    stage.element.hidden = !hasStages(desk.draft.preset) && desk.draft.stage === undefined;
    stage.update();
  };
  const placed = [...BASICS, ...Object.values(SECTIONS).flat()];
  const sections = Object.entries({ ...SECTIONS, More: all.filter((field) => !placed.includes(field)) });
  return [
    group(
      panel("Rules"),
      row(...controls("name", "preset")),
      { element: stage.element, update: showStage },
      row(side(desk, "width"), side(desk, "height"), ...controls("colors")),
      row(...controls("moves", "target")),
      ...controls("goals"),
    ),
    ...sections
      .filter(([, fields]) => fields.some((field) => all.includes(field)))
      .map(([title, fields]) => section(title, ...controls(...fields))),
  ];
}
