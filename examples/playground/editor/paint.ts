import type { Cell, LayerMap, Level, TileSpec } from "tilefall";
import { sameCell } from "../board/field.js";
import { blankOf, boardOf, gridOf, resized, rowsOf, sizeOf, withCell } from "./draft.js";
import { specimenOf } from "./specimen.js";

const charAt = (map: LayerMap, { col, row }: Cell): string => gridOf(map.rows)[row]?.[col] ?? ".";

const withChar = (map: LayerMap, at: Cell, char: string): LayerMap => ({
  ...map,
  rows: rowsOf(withCell(gridOf(map.rows), at, char)),
});

/** Takes the tiles that pass `test` off a cell, and drops the maps that this leaves empty. */
function strip(draft: Level, at: Cell, test: (spec: TileSpec) => boolean): Level {
  const layers = draft.layers?.flatMap((map) => {
    const spec = map.legend[charAt(map, at)];
    if (!spec || !test(spec)) return map;
    const stripped = withChar(map, at, ".");
    return gridOf(stripped.rows).some((row) => row.some((char) => char !== ".")) ? stripped : [];
  });
  return layers ? { ...draft, layers } : draft;
}

const write = (draft: Level, at: Cell, char: string): Level => ({
  ...draft,
  board: rowsOf(withCell(boardOf(draft), at, char)),
});

/** Puts a cell back as it was before any painting. */
export function erase(draft: Level, at: Cell): Level {
  const portals = draft.portals?.filter(({ from, to }) => !sameCell(from, at) && !sameCell(to, at));
  return write({ ...strip(draft, at, () => true), ...(portals && { portals }) }, at, blankOf(draft));
}

/** Writes one character of the board notation. */
export function paintCell(draft: Level, at: Cell, char: string): Level {
  if (char === "#") return write(erase(draft, at), at, char);
  const hides = (spec: TileSpec): boolean => {
    const { layer, tile } = specimenOf(spec);
    return layer === "piece" && (char === "." || tile.color === null);
  };
  return write(strip(draft, at, hides), at, char);
}

/** Puts a tile on its layer, in place of what is there. Tiles that are alike share a map. */
export function paintTile(draft: Level, at: Cell, spec: TileSpec): Level {
  const { layer } = specimenOf(spec);
  const board = boardOf(draft);
  const cleared = strip(draft, at, (other) => specimenOf(other).layer === layer);
  const opened = board[at.row]?.[at.col] === "#" ? write(cleared, at, blankOf(draft)) : cleared;
  const layers = opened.layers ?? [];
  for (const [index, map] of layers.entries()) {
    const char = Object.keys(map.legend).find((key) => JSON.stringify(map.legend[key]) === JSON.stringify(spec));
    if (char && charAt(map, at) === ".") return { ...opened, layers: layers.with(index, withChar(map, at, char)) };
  }
  const { width, height } = sizeOf(board);
  const char = spec.kind.charAt(0);
  const map = { rows: rowsOf(resized([], width, height, ".")), legend: { [char]: spec } };
  return { ...opened, layers: [...layers, withChar(map, at, char)] };
}
