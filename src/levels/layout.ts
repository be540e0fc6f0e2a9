// Builds the board that a level describes, from its rows and its layers.
import { formatCell } from "../core/board.js";
import { quote } from "../core/errors.js";
import type { Grid } from "../core/grid.js";
import { isList, placeOf } from "../core/json.js";
import { DEAL, EMPTY, HOLE } from "../core/keys.js";
import { setTile, tileOn } from "../core/tiles.js";
import { toGrid } from "../core/transfer.js";
import type { FullLevel, LayerMap, TileSpec } from "../engine/level.js";
import { kindOf, type Catalog } from "../engine/rules.js";
import { makeTile, specProblem } from "../engine/make-tile.js";
import { boardOfRows } from "../notation/board.js";
import { charOf, LEVEL_SIGNS, readRows } from "../notation/rows.js";

export interface Layout {
  readonly grid: Grid;
  /** The cells whose pieces get their color in the deal. */
  readonly toDeal: Set<number>;
}

function rowsOf({ board, input }: FullLevel): number[][] {
  if (isList(board)) return readRows(board, "bad-level", "board", LEVEL_SIGNS);
  const { width, height } = board;
  return Array.from({ length: height }, () => new Array<number>(width).fill(input === "drop" ? EMPTY : DEAL));
}

/** Puts a tile of a layer map on the board, or says why it cannot go there. */
function put({ grid, toDeal }: Layout, catalog: Catalog, cell: number, spec: TileSpec): string | undefined {
  const { layer, colored } = kindOf(catalog, spec);
  const there = grid.layers[layer][cell];
  const color = tileOn(grid, cell)?.color ?? null;
  if (grid.keys[cell] === HOLE) return "is on a hole";
  if (there) return `shares the ${layer} layer with ${there.kind}`;
  if (colored && color === null && !(layer === "piece" && toDeal.has(cell))) {
    return "needs a color. Write one on the board";
  }
  const id = (layer === "piece" && grid.ids[cell]) || grid.nextId++;
  setTile(grid, cell, layer, { id, ...makeTile(catalog, spec, () => color) });
  if (layer === "piece" && !colored) toDeal.delete(cell);
  return undefined;
}

function* addLayer(
  layout: Layout,
  catalog: Catalog,
  { rows, legend }: LayerMap,
  index: number,
): Generator<string, void, void> {
  const { width, height } = layout.grid;
  const name = `layers[${index}]`;
  const broken = new Set<string>();
  for (const [char, spec] of Object.entries(legend)) {
    const isSign = /^[^\s.,;/]$/u.test(char);
    const problem = isSign && spec ? specProblem(catalog, spec) : "a key must be one character, and none of . , ; /";
    if (problem === undefined) continue;
    yield `${placeOf(`${name}.legend`, char)}: ${problem}`;
    broken.add(char);
  }
  if (rows.length !== height) return yield `${name}.rows has ${rows.length} rows, but the board is ${height} high`;

  for (let row = 0; row < height; row++) {
    const chars = Array.from(rows[row] ?? "");
    const place = `${name}.rows[${row}]`;
    if (chars.length !== width) {
      yield `${place} has ${chars.length} cells, but the board is ${width} wide`;
      continue;
    }
    for (const [col, char] of chars.entries()) {
      const cell = layout.grid.index(col, row);
      // People copy the board to start a layer, holes and all.
      if (char === "." || broken.has(char) || (char === "#" && !legend[char] && !layout.grid.isOpen(cell))) continue;
      const spec = legend[char];
      const problem = spec && put(layout, catalog, cell, spec);
      if (spec && problem !== undefined) yield `${place}: ${spec.kind} at ${formatCell({ col, row })} ${problem}`;
      if (spec) continue;
      yield `${place} has ${quote(char)}, which is not in the legend`;
      broken.add(char);
    }
  }
}

export function layoutOf(level: FullLevel, catalog: Catalog, problems: string[]): Layout {
  const rows = rowsOf(level);
  const grid = toGrid(boardOfRows(rows));
  const layout = { grid, toDeal: new Set<number>() };
  rows.forEach((keys, row) => {
    const stray = keys.find((key) => key >= level.colors);
    if (stray !== undefined)
      problems.push(
        `board row ${row}: ${charOf(stray)} is not among the level's ${level.colors} colors. Write ? for a tile to deal`,
      );
    keys.forEach((key, col) => key === DEAL && layout.toDeal.add(grid.index(col, row)));
  });
  level.layers.forEach((layer, index) => {
    for (const problem of addLayer(layout, catalog, layer, index)) if (problems.length < 1000) problems.push(problem);
  });
  const bare = grid.cells().find((cell) => grid.layers.cover[cell] && !grid.hasPiece(cell));
  if (bare !== undefined) problems.push(`layers: the cover at ${formatCell(grid.at(bare))} has no piece under it`);
  if (grid.cells().length === 0) problems.push("board has only holes");
  return layout;
}
