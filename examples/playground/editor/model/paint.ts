import type { Cell, Layer, LayerMap, Level, TileSpec } from "tilefall";
import { rectangle, sameCell } from "../../board/field.js";
import {
  blankOf,
  boardOf,
  cellsIn,
  drawRows,
  filled,
  flowOf,
  measure,
  placedLists,
  reader,
  rowsOf,
  sizeOf,
  union,
  withLists,
  type Rows,
  type Size,
} from "./draft.js";
import { sizeOfTile, specimenOf } from "./kinds.js";
import { isList, same, valueAt } from "./schema.js";

const ONE: Size = { width: 1, height: 1 };

/** Rows that are short of the board's size are filled up with `blank`. */
function withChar(draft: Level, rows: string | Rows, at: Cell, char: string, blank = "."): Rows {
  const old = reader(rows, blank);
  return drawRows(union(sizeOf(draft), measure(rows)), (cell) => (sameCell(cell, at) ? char : old(cell)));
}

export const isMarked = ({ rows }: LayerMap): boolean => /[^.#]/.test(rowsOf(rows).join(""));

/** A tile of a map. One that is `byChance` is in a map that picks some of its cells. */
export type Mark = TileSpec & { readonly byChance?: boolean };

const marksIn = ({ legend, pick }: LayerMap, chars: string[]): Mark[] =>
  chars.flatMap((char) => legend[char] ?? []).map((spec) => (pick === undefined ? spec : { ...spec, byChance: true }));

export const marksOf = (draft: Level): Mark[] =>
  filled(draft).layers.flatMap((map) => marksIn(map, Object.keys(map.legend)));

/** The cells on which a map has marked a tile that reaches into an area. A big tile is marked at its top left. */
function anchorsIn(draft: Level, { rows, legend }: LayerMap, at: Cell, area: Size): Cell[] {
  const charAt = reader(rows);
  const reach = Object.values(legend)
    .map((spec) => sizeOfTile(draft, spec))
    .reduce(union, ONE);
  const corner = { col: Math.max(0, at.col - reach.width + 1), row: Math.max(0, at.row - reach.height + 1) };
  return rectangle(at.col + area.width - corner.col, at.row + area.height - corner.row, corner).filter((cell) => {
    const { width, height } = sizeOfTile(draft, legend[charAt(cell)]);
    return charAt(cell) !== "." && cell.col + width > at.col && cell.row + height > at.row;
  });
}

export const marksAt = (draft: Level, at: Cell, area = ONE): Mark[] =>
  filled(draft).layers.flatMap((map) => marksIn(map, anchorsIn(draft, map, at, area).map(reader(map.rows))));

/** Takes the tiles that pass `test` off an area, and drops the maps that this leaves empty. */
function strip(draft: Level, at: Cell, test: (spec?: TileSpec) => boolean, area = ONE): Level {
  const before = filled(draft).layers;
  const layers = before.flatMap((map) => {
    const charAt = reader(map.rows);
    const gone = anchorsIn(draft, map, at, area).filter((cell) => test(map.legend[charAt(cell)]));
    const stripped = { ...map, rows: gone.reduce((rows, cell) => withChar(draft, rows, cell, "."), map.rows) };
    return gone.length === 0 || isMarked(stripped) ? stripped : [];
  });
  return same(layers, before) ? draft : { ...draft, layers };
}

const write = (draft: Level, at: Cell, char: string): Level => ({
  ...draft,
  board: withChar(draft, boardOf(draft), at, char, "?"),
});

/** Puts a cell back as it was before any painting. */
export function erase(draft: Level, at: Cell): Level {
  const isElsewhere = (item: unknown): boolean => !cellsIn(item).some((cell) => sameCell(cell, at));
  const lists = placedLists(draft).map(([field, items]) => [field, items.filter(isElsewhere)] as const);
  return write(
    withLists(
      strip(draft, at, () => true),
      lists,
    ),
    at,
    blankOf(draft)(at),
  );
}

/** Writes one character of the board notation. */
export function paintCell(draft: Level, at: Cell, char: string): Level {
  if (char === "#") return write(erase(draft, at), at, char);
  const hides = (spec?: TileSpec): boolean => {
    const specimen = spec && specimenOf(draft, spec.kind);
    return specimen?.layer === "piece" && (char === "." || specimen.tile.color === null);
  };
  return write(strip(draft, at, hides), at, char);
}

/** Tiles that are alike share a map. */
function mark(draft: Level, at: Cell, { byChance = false, ...spec }: Mark): Level {
  const { layers } = filled(draft);
  for (const [index, map] of layers.entries()) {
    const char = Object.keys(map.legend).find((key) => same(map.legend[key], spec));
    if (char && byChance === (map.pick !== undefined) && ".#".includes(reader(map.rows)(at))) {
      return { ...draft, layers: layers.with(index, { ...map, rows: withChar(draft, map.rows, at, char) }) };
    }
  }
  const char = /[a-z]/i.exec(spec.kind)?.[0] ?? "x";
  const map = { rows: withChar(draft, [], at, char), legend: { [char]: spec }, ...(byChance && { pick: 1 }) };
  return { ...draft, layers: [...layers, map] };
}

/** Puts a tile on its layer, in place of what is there, with the piece or the floor that it cannot do without. */
export function paintTile(draft: Level, pointed: Cell, tile: Mark): Level {
  const [{ layer, tile: usual }, size, board] = [specimenOf(draft, tile.kind), sizeOfTile(draft, tile), sizeOf(draft)];

  const at = {
    col: Math.min(pointed.col, board.width - size.width),
    row: Math.min(pointed.row, board.height - size.height),
  };
  const isOn = (wanted: Layer) => (other?: TileSpec) =>
    other !== undefined && specimenOf(draft, other.kind).layer === wanted;
  const under = reader(boardOf(draft), "#")(at);
  const there = marksAt(draft, at, size);
  if (under !== "#" && there.some((other) => same(other, tile))) return draft;

  const needsPiece = layer === "cover" || (usual.color !== null && tile.color === undefined && !tile.byChance);
  const char = needsPiece && "#.".includes(under) ? "?" : under === "#" ? blankOf(draft)(at) : under;
  // Writing the board fixes its size, so that the maps still fit it in another game.
  const painted = mark(write(strip(draft, at, isOn(layer), size), at, char), at, tile);
  if (layer !== "ground" || there.some(isOn("floor"))) return painted;
  return rectangle(size.width, size.height, at).reduce((level, cell) => mark(level, cell, { kind: "jelly" }), painted);
}

export function paintFlow(draft: Level, at: Cell, arrow: string): Level {
  const rows = withChar(draft, flowOf(draft), at, arrow, "v");
  return { ...draft, gravity: /[<>^]/.test(rows.join("")) ? rows : undefined };
}

/** Adds a portal or the like to its list, or takes off the one that is on the same cells. */
export function toggle(draft: Level, field: string, item: unknown): Level {
  const list = valueAt(filled(draft), [field]);
  const items = isList(list) ? list : [];
  const placeOf = (one: unknown): unknown =>
    cellsIn(one)
      .map(({ col, row }) => `${col},${row}`)
      .sort();
  const others = items.filter((other) => !same(placeOf(other), placeOf(item)));
  return withLists(draft, [[field, others.length < items.length ? others : [...items, item]]]);
}
