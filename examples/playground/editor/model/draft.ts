// A draft is the level's own JSON. It may break the rules, as long as the editor can show it.
import { createGame, presetNames, type Cell, type FullLevel, type Level } from "tilefall";
import { hasShape, isList, isRecord, LEVEL, valueAt } from "./schema.js";

export interface Size {
  readonly width: number;
  readonly height: number;
}

export type Rows = readonly string[];

const LARGEST = LEVEL.properties.board.properties.width.maximum;

const defaults = new Map<string, FullLevel>();

/** The fields that a draft has unless it sets them. */
export function defaultsOf({ preset, stage = 1 }: Level): FullLevel {
  const key = `${preset} ${stage}`;
  try {
    const level = defaults.get(key) ?? createGame({ preset, stage }).level;
    defaults.set(key, level);
    return level;
  } catch {
    return createGame({ preset }).level;
  }
}

/** Without the fields that are `undefined`. */
export const tidy = (draft: Level): Level => JSON.parse(JSON.stringify(draft)) as Level;

export const filled = (draft: Level): FullLevel => ({ ...defaultsOf(draft), ...draft }) as FullLevel;

export const colorsOf = (draft: Level): number[] =>
  Array.from({ length: Math.min(filled(draft).colors, LEVEL.properties.colors.maximum) }, (_, color) => color);

/** Rows however they were typed, with one character a cell. */
export const rowsOf = (rows: string | Rows): Rows =>
  [rows]
    .flat()
    .join("/")
    .split(/[\r\n/]/)
    .map((row) => row.replace(/[\s,;]/g, ""))
    .filter(Boolean);

const gridOf = (rows: string | Rows): string[][] => rowsOf(rows).map((row) => Array.from(row));

export const drawRows = ({ width, height }: Size, charAt: (at: Cell) => string): Rows =>
  Array.from({ length: height }, (_, row) => Array.from({ length: width }, (_, col) => charAt({ col, row })).join(""));

/** Looks up the cells of some rows. Past their edges it gives `beyond`. */
export function reader(rows: string | Rows, beyond = "."): (at: Cell) => string {
  const grid = gridOf(rows);
  return ({ col, row }) => grid[row]?.[col] ?? beyond;
}

export function measure(rows: string | Rows): Size {
  const grid = gridOf(rows);
  return { width: grid.reduce((most, { length }) => Math.max(most, length), 0), height: grid.length };
}

export const cellsWith = (rows: string | Rows, chars: readonly string[]): Cell[] =>
  gridOf(rows).flatMap((line, row) => line.flatMap((char, col) => (chars.includes(char) ? { col, row } : [])));

export const union = (a: Size, b: Size): Size => ({
  width: Math.max(a.width, b.width),
  height: Math.max(a.height, b.height),
});

export const isSized = (board: Level["board"]): board is Size => isRecord(board);

export function sizeOf(draft: Level): Size {
  const { board } = filled(draft);
  return isSized(board) ? board : measure(board);
}

/** Bubbles hang from the top, a board that rises is dealt only at its foot, and one that the player fills starts empty. */
function dealtRowsOf(draft: Level): [first: number, end: number] {
  const [{ input, rise }, { height }] = [filled(draft), sizeOf(draft)];
  const some = Math.floor((5 * height) / 12);
  if (input === "shoot") return [0, some];
  if (input === "drop" || input === "place") return [0, 0];
  return [rise ? height - Math.max(1, some) : 0, Infinity];
}

/** What each cell holds until it is painted. */
export function blankOf(draft: Level): (at: Cell) => string {
  const [first, end] = dealtRowsOf(draft);
  return ({ row }) => (row >= first && row < end ? "?" : ".");
}

/** The board in letters, whether it was given by its size or in digits. */
export function boardOf(draft: Level): Rows {
  const { board } = filled(draft);
  if (isSized(board)) return drawRows(board, blankOf(draft));
  return rowsOf(board).map((row) => row.toUpperCase().replace(/\d/g, (digit) => "ABCDEFGHIJ".charAt(Number(digit))));
}

export const colorOfSign = (sign: string): number | null => (/[A-Z]/.test(sign) ? sign.charCodeAt(0) - 65 : null);

export const ARROWS = { down: "v", up: "^", left: "<", right: ">" };

/** A level's gravity as a map, although it may be one direction. */
export function flowOf(draft: Level): Rows {
  const { gravity = "down" } = filled(draft);
  return typeof gravity === "string"
    ? drawRows(sizeOf(draft), () => (valueAt(ARROWS, [gravity]) as string | undefined) ?? "v")
    : gravity;
}

const isCell = (value: unknown): value is Cell =>
  isRecord(value) && typeof value.col === "number" && typeof value.row === "number";

/** The cells in a value, such as the two ends of a portal. */
export function cellsIn(value: unknown): Cell[] {
  if (isCell(value)) return [value];
  return isList(value) || isRecord(value) ? Object.values(value).flatMap(cellsIn) : [];
}

/** These name cells too, but do not go when a cell is erased or cut off. */
const UNPLACED = ["meta", "scenes", "script"];

/** The draft's lists of things that lie on cells, such as portals, by field. */
export const placedLists = (draft: Level): [string, readonly unknown[]][] =>
  Object.entries(draft).flatMap(([field, value]) =>
    !UNPLACED.includes(field) && isList(value) && cellsIn(value).length > 0 ? [[field, value]] : [],
  );

/** A list that is left empty is taken out, since no inlets at all would mean no refills. */
export const withLists = (draft: Level, lists: Iterable<readonly [string, readonly unknown[]]>): Level => ({
  ...draft,
  ...Object.fromEntries(Array.from(lists, ([field, items]) => [field, items.length > 0 ? items : undefined])),
});

export function isDraft(value: unknown): value is Level {
  const draft = value as Level;
  if (!hasShape(LEVEL, value) || !presetNames.some((name) => name === draft.preset)) return false;
  return [sizeOf(draft), ...(draft.layers ?? []).map(({ rows }) => measure(rows))].every(({ width, height }) =>
    [width, height].every((side) => Number.isInteger(side) && side >= 1 && side <= LARGEST),
  );
}
