// The cells that a field or a problem is about.
import type { Cell, Level, Problem } from "tilefall";
import { rectangle } from "../board/field.js";
import { boardOf, cellsIn, cellsWith, filled, flowOf, sizeOf } from "./model/draft.js";
import { valueAt, type Path } from "./model/schema.js";
import { pictureOf, shownScenes } from "./picture.js";
import { CELL } from "./words.js";

/** The cells that a field, or an item in it, is about. */
export function cellsOf(draft: Level, path: Path): Cell[] {
  const [field, index, part, key] = path;
  const map = field === "layers" && typeof index === "number" ? filled(draft).layers[index] : undefined;
  const row = field === "board" ? index : part === "rows" ? key : undefined;
  if (typeof row === "number") return rectangle(sizeOf(draft).width, 1, { col: 0, row });

  const scene = field === "scenes" && typeof index === "number" ? shownScenes(draft)[index] : undefined;
  if (scene) return rectangle(scene.width, scene.height, scene.at);
  if (map) return cellsWith(map.rows, part === "legend" && key !== undefined ? [String(key)] : Object.keys(map.legend));
  return index === undefined || field === "meta" ? [] : cellsIn(valueAt(draft, path.slice(0, 2)));
}

/** What keeps a piece from entering a well. */
function cellsInEntry(draft: Level): Cell[] {
  const { field, sprites } = pictureOf(draft);
  const pieces = sprites.filter(({ layer }) => layer === "piece").map(({ x, y }) => ({ col: x, row: y }));
  return [...cellsWith(boardOf(draft), ["#"]), ...pieces].filter(({ row }) => row < field.entryRows);
}

/** The cells that stand in the way of a field as a whole. */
function cellsAgainst(draft: Level, field: Path[number] | undefined): Cell[] {
  if (field === "gravity") return filled(draft).tiling === "hex" ? cellsWith(flowOf(draft), ["<", ">"]) : [];
  if (field === "rise") return cellsWith(boardOf(draft), ["#"]);
  return field === "board" ? cellsInEntry(draft) : [];
}

export function cellsAtFault(draft: Level, { path, code, message, at }: Problem): Cell[] {
  if (at) return [at];
  // The scene's outline shows it.
  if (path[0] === "scenes") return [];
  const named = [...message.matchAll(CELL)].map(([, col, row]) => ({ col: Number(col), row: Number(row) }));
  if (named.length > 0) return named;
  if (path.length > 1) return cellsOf(draft, path);
  return code === "conflict" ? cellsAgainst(draft, path[0]) : [];
}
