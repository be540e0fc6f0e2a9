// Puts the tiles of a level's layer maps on its board.
import type { LayerMap, TileSpec } from "../../api/level.js";
import { formatCell, MAX_COLORS } from "../../board/board.js";
import { footprintOf } from "../../board/footprint.js";
import { Key } from "../../board/keys.js";
import { sizeSchema } from "../../board/schemas.js";
import { setTile, tileOn } from "../../board/tiles.js";
import { toBoard, toPlainGrid } from "../../board/transfer.js";
import { quote } from "../../core/errors.js";
import { formatPath, readJson } from "../../core/json.js";
import { conflict, wrongValue, type FieldPath, type Problem } from "../../core/problems.js";
import {
  anything,
  fields,
  list,
  MAX_PROBLEMS,
  record,
  text,
  textOrList,
  whole,
  type Schema,
} from "../../core/schema.js";
import type { Cell } from "../../core/types.js";
import { kindOf, type Catalog } from "../../kernel/contracts/catalog.js";
import type { Layout } from "../../kernel/contracts/part.js";
import { colorProblem, makeTile, specProblem } from "./make-tile.js";
import { ROOM_FOR_TILES } from "./save-size.js";

interface Draft extends Layout {
  /** What the tiles may still take of the size of a save. Each has a copy of its legend's data. */
  readonly budget: { room: number };
}

export function tileSchema(): Schema {
  return fields(
    { kind: text() },
    { color: whole(0, MAX_COLORS - 1), hits: whole(1, 1e9), size: sizeSchema(), data: anything },
  );
}

export function mapsSchema(): Schema {
  return list(fields({ rows: textOrList(), legend: record(tileSchema()) }, { pick: whole(0, 1e9) }), 256);
}

/** Puts a tile of a layer map on the board, or says why it cannot go there. */
function put(
  { grid, toDeal, budget }: Draft,
  catalog: Catalog,
  cell: number,
  spec: TileSpec,
  isPicked: boolean,
): string | undefined {
  const { layer, colored, size } = kindOf(catalog, spec);
  const cells = footprintOf(grid, cell, { size: spec.size ?? size });
  const there = cells.map((covered) => grid.layers[layer][covered]).find(Boolean);
  const color = spec.color ?? tileOn(grid, cell)?.color ?? null;
  if (grid.keys[cell] === Key.Hole) return "is on a hole";
  if (!cells.every((covered) => grid.isOpen(covered))) {
    return "reaches over a hole or the edge. Mark its top-left cell, or make it smaller";
  }
  if (there) return `shares the ${layer} layer with ${there.kind}`;
  if (isPicked && layer === "piece" && grid.keys[cell] === Key.Empty) toDeal.add(cell);
  if (colored && color === null && !(layer === "piece" && toDeal.has(cell))) {
    return "needs a color. Write one on the board";
  }
  const id = (layer === "piece" && grid.ids[cell]) || grid.nextId++;
  const tile = { id, ...makeTile(catalog, spec, () => color) };
  readJson([tile], "bad-level", "layers: the data of all tiles together", budget);
  setTile(grid, cell, layer, tile);
  if (layer === "piece" && (!colored || color !== null)) for (const covered of cells) toDeal.delete(covered);
  return undefined;
}

function* addLayer(
  layout: Draft,
  catalog: Catalog,
  { rows, legend, pick }: LayerMap,
  index: number,
): Generator<Problem, void, void> {
  const { width, height } = layout.grid;
  const problemAt = (inner: FieldPath, what: string, at?: Cell): Problem => {
    const path = ["layers", index, ...inner];
    return wrongValue(path, formatPath(path) + what, at);
  };
  const broken = new Set<string>();
  for (const [char, spec] of Object.entries(legend)) {
    const isSign = /^[^\s.,;/]$/u.test(char);
    const problem =
      isSign && spec
        ? (specProblem(catalog, spec) ?? colorProblem(catalog, spec))
        : "a key must be one character, and none of . , ; /";
    if (problem === undefined) continue;
    yield problemAt(["legend", char], `: ${problem}`);
    broken.add(char);
  }
  if (rows.length !== height)
    return yield problemAt(["rows"], ` has ${rows.length} rows, but the board is ${height} high`);

  for (let row = 0; row < height; row++) {
    const chars = Array.from(rows[row] ?? "");
    const place = ["rows", row];
    if (chars.length !== width) {
      yield problemAt(place, ` has ${chars.length} cells, but the board is ${width} wide`);
      // A map that was made for another board is one mistake, and not one in each row.
      if (Array.from(rows).every(({ length }) => length === rows[0]!.length)) return;
      continue;
    }
    for (const [col, char] of chars.entries()) {
      const cell = layout.grid.index(col, row);
      // People copy the board to start a layer, holes and all.
      if (char === "." || broken.has(char) || (char === "#" && !legend[char] && !layout.grid.isOpen(cell))) continue;
      const spec = legend[char];
      const problem = spec && put(layout, catalog, cell, spec, pick !== undefined);
      const at = { col, row };
      if (spec && problem !== undefined) yield problemAt(place, `: ${spec.kind} at ${formatCell(at)} ${problem}`, at);
      if (spec) continue;
      yield problemAt(place, ` has ${quote(char)}, which is not in the legend`, at);
      broken.add(char);
    }
  }
}

/** Puts every map on `whole`, and returns the layout as it was before the maps with `pick`. */
export function addMaps(whole: Layout, catalog: Catalog, problems: Problem[]): Layout {
  const { level } = catalog;
  const { grid } = whole;
  const layout = { ...whole, budget: { room: ROOM_FOR_TILES } };
  const addLayers = (arePicked: boolean): void =>
    level.layers.forEach((layer, index) => {
      if ((layer.pick !== undefined) !== arePicked) return;
      for (const problem of addLayer(layout, catalog, layer, index)) if (problems.push(problem) >= MAX_PROBLEMS) break;
    });
  addLayers(false);
  const hasPicks = level.layers.some(({ pick }) => pick !== undefined);
  const beforePicks = hasPicks ? { grid: toPlainGrid(toBoard(grid)), toDeal: new Set(layout.toDeal) } : whole;
  addLayers(true);
  const bare = grid.cells().find((cell) => grid.layers.cover[cell] && !beforePicks.grid.hasPiece(cell));
  if (bare !== undefined) {
    const at = grid.at(bare);
    problems.push(conflict(["layers"], `layers: the cover at ${formatCell(at)} has no piece under it`, at));
  }
  return beforePicks;
}
