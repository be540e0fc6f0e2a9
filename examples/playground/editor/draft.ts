// A draft is the level's own JSON, so whatever the editor has no control for passes through it unchanged.
import { createGame, type Cell, type FullLevel, type LayerMap, type Level } from "tilefall";

/** Characters by row and column. */
export type Grid = readonly (readonly string[])[];

/** The draft's fields, with its preset's in the gaps. It works on a draft with errors too. */
export function filled(draft: Level): FullLevel {
  return { ...createGame({ preset: draft.preset, stage: draft.stage ?? 1 }).level, ...draft } as FullLevel;
}

/** A draft's rows have one character a cell, because `parseLevel` has the library write them. */
export const gridOf = (rows: LayerMap["rows"]): Grid => (rows as readonly string[]).map((row) => Array.from(row));

export const rowsOf = (grid: Grid): string[] => grid.map((row) => row.join(""));

export const sizeOf = (grid: Grid): { width: number; height: number } => ({
  width: grid[0]?.length ?? 0,
  height: grid.length,
});

export const resized = (grid: Grid, width: number, height: number, blank: string): Grid =>
  Array.from({ length: height }, (_, row) => Array.from({ length: width }, (_, col) => grid[row]?.[col] ?? blank));

export const withCell = (grid: Grid, { col, row }: Cell, char: string): Grid =>
  grid.map((line, at) => (at === row ? line.map((old, place) => (place === col ? char : old)) : line));

/** What a cell holds until it is painted. */
export const blankOf = (draft: Level): string => (filled(draft).input === "drop" ? "." : "?");

export function boardOf(draft: Level): Grid {
  const { board } = filled(draft);
  return "width" in board ? resized([], board.width, board.height, blankOf(draft)) : gridOf(board);
}

export function resize(draft: Level, width: number, height: number): Level {
  const inside = ({ col, row }: Cell): boolean => col < width && row < height;
  const { layers, portals } = draft;
  return {
    ...draft,
    board: rowsOf(resized(boardOf(draft), width, height, blankOf(draft))),
    ...(layers && {
      layers: layers.map((map) => ({ ...map, rows: rowsOf(resized(gridOf(map.rows), width, height, ".")) })),
    }),
    ...(portals && { portals: portals.filter(({ from, to }) => inside(from) && inside(to)) }),
  };
}

/** A stage belongs to its preset, and the unpainted cells of a well are empty where those of a board are dealt. */
export function withPreset(draft: Level, preset: string): Level {
  const { stage, ...next } = { ...draft, preset };
  const [was, now] = [blankOf(draft), blankOf(next)];
  if (draft.board === undefined || was === now) return next;
  return { ...next, board: rowsOf(boardOf(draft)).map((row) => row.replaceAll(was, now)) };
}
