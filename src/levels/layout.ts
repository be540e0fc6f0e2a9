// Builds the board that a level describes, from its rows and its layers.
import type { FullLevel } from "../api/level.js";
import { Key } from "../board/keys.js";
import { boardOfRows } from "../board/notation.js";
import { charOf, LEVEL_SIGNS, readRows } from "../board/rows.js";
import { toPlainGrid } from "../board/transfer.js";
import { isList } from "../core/json.js";
import { conflict, wrongValue, type Problem } from "../core/problems.js";
import type { Catalog } from "../kernel/contracts/catalog.js";
import type { Traits } from "../kernel/contracts/input.js";
import type { Layout, Part } from "../kernel/contracts/part.js";

/** The keys of the board, whether the level gives its rows or its size. */
export function rowsOf(level: FullLevel, traits: Traits, parts: readonly Part[]): number[][] {
  const { board } = level;
  if (isList(board)) return readRows(board, "bad-level", ["board"], LEVEL_SIGNS);
  const { width, height } = board;
  const usual: readonly [number, number] = [0, traits.fillsBoard ? 0 : height];
  const [top, end] = parts.reduce((rows, part) => part.dealtRows?.(level, height, traits) ?? rows, usual);
  return Array.from({ length: height }, (_, row) =>
    new Array<number>(width).fill(row >= top && row < end ? Key.Deal : Key.Empty),
  );
}

/** `whole` has every mark of every map. `beforePicks` lacks the maps with `pick`, whose tiles depend on the seed. */
export function layoutOf(
  level: FullLevel,
  traits: Traits,
  parts: readonly Part[],
  catalog: Catalog,
  problems: Problem[],
): { whole: Layout; beforePicks: Layout } {
  const rows = rowsOf(level, traits, parts);
  const grid = toPlainGrid(boardOfRows(rows));
  const layout = { grid, toDeal: new Set<number>() };
  rows.forEach((keys, row) => {
    const stray = keys.findIndex((key) => key >= level.colors);
    if (stray >= 0) {
      const message = `board row ${row}: ${charOf(keys[stray]!)} is not among the level's ${level.colors} colors. Write ? for a tile to deal`;
      problems.push(conflict(["board", row], message, { col: stray, row }));
    }
    keys.forEach((key, col) => key === Key.Deal && layout.toDeal.add(grid.index(col, row)));
  });
  const beforePicks = parts.reduce((laid, part) => part.addMaps?.(laid, catalog, problems) ?? laid, layout);
  if (grid.cells().length === 0) problems.push(wrongValue(["board"], "board has only holes"));
  return { whole: layout, beforePicks };
}
