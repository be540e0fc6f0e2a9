import {
  parseBoard,
  type Board,
  type Cell,
  type Layer,
  type Level,
  type Scene,
  type Tile,
  type TileSpec,
} from "tilefall";
import type { Sprite } from "tilefall/timeline";
import { lookIn } from "../art/level-looks.js";
import type { Look } from "../art/pen.js";
import { DEALT } from "../art/sprites.js";
import { fieldOf, rectangle, type Field } from "../board/field.js";
import { isHex, placeOf } from "../board/geometry.js";
import { boardOf, cellsWith, colorOfSign, drawRows, filled, reader, sizeOf, type Size } from "./model/draft.js";
import { sizeOfTile, specimenOf } from "./model/kinds.js";
import { spanOf } from "./model/scenes.js";

export interface Picture {
  readonly field: Field;
  readonly sprites: Sprite[];
  /** An empty board with no holes, on which any cell can be pointed at. */
  readonly grid: Board;
}

export const LAYERS: readonly Layer[] = ["ground", "fixture", "floor", "piece", "cover"];

/** How solid a tile looks that only chance will place. */
const BY_CHANCE = 0.55;

/** The tile that an entry of a legend makes, on a cell of some color. */
function tileOf(draft: Level, spec: TileSpec, color: number | null): Tile & { size: Size } {
  const { tile } = specimenOf(draft, spec.kind);
  // Some pictures have a dot for each hit, and a draft may ask for a billion.
  const hits = Math.min(spec.hits ?? tile.hits ?? 1, 99);
  return { ...tile, color: tile.color === null ? null : color, ...spec, hits, size: sizeOfTile(draft, spec) };
}

/** For an icon. A level's own kind wears its initials, to tell it from the kind that it is like. */
export function lookOf(draft: Level, spec: TileSpec): Look {
  const look = lookIn(draft, tileOf(draft, spec, 0));
  return look.kind === spec.kind ? look : { ...look, tag: spec.kind.slice(0, 2) };
}

/** A draft's scenes, each pushed onto the board, so that one with wrong numbers can be seen too. */
export function shownScenes(draft: Level): Scene[] {
  const board = sizeOf(draft);
  const onBoard = (col: number, row: number): Cell => ({
    col: Math.max(0, Math.min(Math.floor(col), board.width - 1)),
    row: Math.max(0, Math.min(Math.floor(row), board.height - 1)),
  });
  return (draft.scenes ?? []).map(({ at: { col, row }, width, height }) =>
    spanOf(onBoard(col, row), onBoard(col + width - 1, row + height - 1)),
  );
}

/** A draft as it is written, and not as it is dealt, so that one with errors can be seen too. */
export function pictureOf(draft: Level): Picture {
  const level = filled(draft);
  const [size, charAt] = [sizeOf(draft), reader(boardOf(draft), "#")];
  const cells = rectangle(size.width, size.height).filter((at) => charAt(at) !== "#");
  const colorAt = (at: Cell): number | null => colorOfSign(charAt(at));
  const keyOf = ({ col, row }: Cell, layer: Layer): string => `${col},${row},${layer}`;
  const spriteOf = (at: Cell, layer: Layer, tile: Tile, alpha = 1): Sprite => ({
    key: keyOf(at, layer),
    tile,
    layer,
    ...placeOf(level, at),
    scale: 1,
    alpha,
  });

  const taken = new Set<string>();
  const painted = level.layers.flatMap(({ rows, legend, pick }) => {
    const markAt = reader(rows);
    return cellsWith(rows, Object.keys(legend)).flatMap((at) => {
      const spec = legend[markAt(at)];
      if (!spec) return [];
      const { layer } = specimenOf(draft, spec.kind);
      const tile = tileOf(draft, spec, colorAt(at));
      for (const cell of rectangle(tile.size.width, tile.size.height, at)) taken.add(keyOf(cell, layer));
      return spriteOf(at, layer, tile, pick === undefined ? 1 : BY_CHANCE);
    });
  });
  const plain = cells
    .filter((at) => charAt(at) !== "." && !taken.has(keyOf(at, "piece")))
    .map((at) =>
      spriteOf(at, "piece", { id: 0, ...(charAt(at) === "?" ? DEALT : { kind: "plain", color: colorAt(at) }) }),
    );
  const sprites = [...plain, ...painted].sort((a, b) => LAYERS.indexOf(a.layer) - LAYERS.indexOf(b.layer));

  const grid = parseBoard(
    drawRows(size, () => "."),
    // A draft may have any text for its tiling, and a gravity that does not go with it.
    isHex(level) ? { tiling: level.tiling, gravity: "none" } : undefined,
  );
  return { grid, field: { ...fieldOf(level, grid), cells, gravity: level.gravity, walls: level.walls }, sprites };
}
