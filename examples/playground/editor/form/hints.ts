// The fields that mean more than their type says. Any other field gets its control from the schema alone.
import { words } from "../../art/names.js";
import { colorName } from "../../art/palette.js";
import { presets } from "../../catalog.js";
import { ARROWS, colorsOf, drawRows, flowOf, reader, sizeOf } from "../model/draft.js";
import { falls, isSpecial, SCORING } from "../model/kinds.js";
import { isList, valueAt } from "../model/schema.js";
import { fieldsOf, frame, list } from "./control.js";
import { goalsInput } from "./goals.js";
import { numberInput, select } from "./inputs.js";
import { group, keyed, type Part } from "./parts.js";
import { newPiece, pieceInput, shapesInput } from "./pieces.js";
import { converted, inner, itemsOf, type Hint, type Place } from "./place.js";
import { scenesInput } from "./scenes.js";
import { scriptInput } from "./script.js";
import { kindInput, layerInput, ownKindsInput, settings, tileInput } from "./tiles.js";
import { nextSpeed, paceInput, riseInput } from "./timing.js";

const color = (place: Place): Part =>
  select(place, () => colorsOf(place.desk.draft).map((one) => [one, colorName(one)]), "any");

/** People count columns and rows from 1. */
function coordinate(place: Place): Part {
  const { minimum = 0, maximum = 0 } = place.schema;
  const counted = converted(place, { show: (kept) => Number(kept) + 1, keep: (shown) => shown - 1 });
  return numberInput({
    ...counted,
    schema: { ...place.schema, minimum: minimum + 1, maximum: maximum + 1 },
    strict: true,
  });
}

function weights(place: Place): Part {
  const even = place.schema.type?.includes("null") ? null : undefined;
  const all = converted(place, {
    show: (kept) => colorsOf(place.desk.draft).map((one) => valueAt(kept, [one]) ?? 1),
    keep: (shown) => (shown.every((weight) => weight === 1) ? even : shown),
  });
  const one = (_: unknown, index: number): Part =>
    numberInput({ ...inner(all, index), path: [...place.path, colorName(index)] });
  return group(
    frame(place, "list"),
    keyed("record", { key: () => itemsOf(all).length, build: () => itemsOf(all).map(one) }),
  );
}

/** Which figure makes which piece: one kind, or several to draw from. */
function specialRule(place: Place): Part {
  const kinds = converted(inner(place, "kind"), {
    show: (kept) => [kept].flat(),
    keep: (shown) => (shown.length === 1 ? shown[0] : shown),
  });
  const data = settings({ ...place, schema: { properties: { data: {} } } }, () => String(itemsOf(kinds)[0]));
  return group(frame(place, "record"), ...fieldsOf(place, "kind", "data"), list(kinds), data);
}

/** One direction, or the map that the arrow brushes paint. A map is kept while a direction is tried. */
function gravity(place: Place): Part {
  const { desk } = place;
  const ways = converted(place, {
    show: (kept) => (isList(kept) ? "painted" : (kept ?? "down")),
    keep: (way) =>
      way === "painted"
        ? drawRows(sizeOf(desk.draft), reader(desk.sheet.aside?.gravity ?? flowOf(desk.draft), "v"))
        : way === "down"
          ? undefined
          : way,
  });
  return select(ways, () => [...Object.keys(ARROWS), "none", "painted"].map((way) => [way, way]));
}

const cell = (col: number, row: number): object => ({ col, row });

/** By the end of a path, in which `*` is any item of a list. The longest that fits is taken. */
const HINTS: Readonly<Record<string, Hint>> = {
  preset: { control: (place) => select(place, () => presets.map(({ id, title }) => [id, title])) },
  scoring: { control: (place) => select(place, () => SCORING.map((rule) => [rule, words(rule)])) },
  color: { control: color },
  weights: { control: weights },
  col: { control: coordinate },
  row: { control: coordinate },
  kind: { control: kindInput },
  kinds: { control: ownKindsInput },
  layers: { control: (place) => list(place, { item: layerInput, painted: true }) },
  pick: { control: (place) => numberInput(place, "all") },
  goals: { control: goalsInput },
  script: { control: scriptInput },
  scenes: { control: scenesInput },
  specials: { control: (place) => list(place, { ordered: true }) },
  "specials.*": { control: specialRule, start: () => ({ figure: "line", size: 4, kind: "bomb" }) },
  "kind.*": { control: (place) => kindInput(place, falls), start: () => "bomb" },
  "finale.*": { control: (place) => kindInput(place, isSpecial), start: () => "stripedRow" },
  "stars.*": { start: ({ desk }) => (desk.draft.stars?.at(-1) ?? 0) + 5000 },
  "portals.*": { start: () => ({ from: cell(1, 1), to: cell(2, 2) }) },
  "walls.*": { start: () => ({ from: cell(1, 1), to: cell(2, 1) }) },
  gravity: { control: gravity },
  pieces: { control: (place) => list(place, { ordered: true }) },
  "pieces.*": { control: pieceInput, start: newPiece },
  shapes: { control: shapesInput },
  "shapes.*": { control: pieceInput, start: () => "XX/X." },
  pieceSpecial: { start: () => ({ kind: "chainBlock", every: 10 }) },
  "pieceSpecial.kind": { control: (place) => kindInput(place, falls) },
  pace: { control: paceInput },
  time: { control: (place) => numberInput({ ...place, schema: { ...place.schema, title: "Time limit, in ticks" } }) },
  rise: { control: riseInput },
  clock: { start: () => ({ fallTicks: 45, sweepTicks: 15, lockTicks: 30 }) },
  lockTicks: { control: (place) => numberInput(place, "none") },
  "speeds.*": { start: nextSpeed },
  "data.kinds": { control: list },
  "data.kinds.*": { control: (place) => tileInput(place, falls) },
  "data.makes": { control: tileInput },
};

export function hintFor({ path }: Place): Hint | undefined {
  const keys = path.map((key) => (typeof key === "number" ? "*" : key));
  return keys.map((_, from) => valueAt(HINTS, [keys.slice(from).join(".")]) as Hint | undefined).find(Boolean);
}
