// As much of the context as the built-in special pieces use, so that a game of those carries no more.
import type { Context } from "../../api/context.js";
import { checkCell, checkLayer, formatCell } from "../../board/board.js";
import { cellsWithin } from "../../board/geometry.js";
import type { Grid } from "../../board/grid.js";
import { tileOn, updateTile } from "../../board/tiles.js";
import { badArgument, checkInteger } from "../../core/errors.js";
import { freezeJson } from "../../core/json.js";
import type { Cell, CountdownTile, Layer, Tile } from "../../core/types.js";
import { isLike, writtenKindOf } from "../../kernel/contracts/catalog.js";
import { drawBelow } from "../../kernel/live/chance.js";
import type { Live } from "../../kernel/live/live.js";
import { hasMasks, isMovable } from "../../kernel/live/masks.js";
import { isStruck } from "../layers/hits.js";
import { lend } from "../layers/lend.js";
import { changeTile } from "../layers/make-tile.js";

export type BasicContext = Pick<
  Context,
  | "cells"
  | "cellsByColor"
  | "area"
  | "line"
  | "tileAt"
  | "kindOf"
  | "isLike"
  | "isMovable"
  | "isHit"
  | "draw"
  | "change"
>;

/** A symbol key, and not a WeakMap, so that it survives `{ ...context }`. Registered, so that both builds find it. */
const LIVE = /* @__PURE__ */ Symbol.for("tilefall.live");

/** The game behind a context, for a built-in kind that would be slow through it. */
export const liveOf = (context: BasicContext): Live => (context as unknown as { [LIVE]: Live })[LIVE];

/** Charges a mechanic's budget for a costly call, counted in ordinary uses of the context. */
export type Spend = (uses: number) => void;

interface CellReaders {
  readonly find: (at: Cell) => number;
  readonly open: (at: Cell) => number;
  readonly filled: (at: Cell, layer: Layer) => number;
}

/**
 * Turn a hook's cell into the grid's. `find` throws unless it is given a cell, `open` unless that is on the board, and
 * `filled` unless it also has a tile on the layer.
 */
export function cellReaders(grid: Grid): CellReaders {
  const find = (at: Cell): number => grid.find(checkCell("cell", at));
  const open = (at: Cell): number => {
    const cell = find(at);
    if (grid.isOpen(cell)) return cell;
    throw new Error(`${formatCell(at)} is a hole or off the board`);
  };
  const filled = (at: Cell, layer: Layer): number => {
    const cell = open(at);
    if (tileOn(grid, cell, checkLayer(layer))) return cell;
    throw new Error(`${formatCell(at)} has no ${layer}`);
  };
  return { find, open, filled };
}

const everyCellOf = ({ grid, rules }: Live): Cell[] => freezeJson(Array.from(rules.cells, (cell) => grid.at(cell)));

/**
 * `cause` is the name of the part that uses the context. A built-in part has no `spend`, and gets no copy of a tile or
 * of the list of cells, so it must change neither.
 */
export function createBasicContext(live: Live, cause: string, spend?: Spend): BasicContext {
  const { grid, rules } = live;
  const { level, catalog } = rules;
  const { find, filled } = cellReaders(grid);
  const within = (at: Cell, across: number, along: number): Cell[] => {
    const cells = cellsWithin(grid, checkCell("cell", at), across, along);
    spend?.(cells.length >> 4);
    return cells.map((cell) => grid.at(cell));
  };

  return {
    ...{ [LIVE]: live },
    cells() {
      spend?.(rules.cells.length >> 4);
      const everyCell = live.own(everyCellOf);
      if (hasMasks(rules)) return everyCell.filter((at) => grid.isOpen(grid.find(at)));
      return spend ? [...everyCell] : everyCell;
    },
    cellsByColor() {
      const { cells } = rules;
      spend?.(cells.length >> 4);
      const lists: Cell[][] = [];
      while (lists.length < level.colors) lists.push([]);
      for (let place = 0; place < cells.length; place++) {
        const cell = cells[place]!;
        const color = grid.hasPiece(cell) ? tileOn(grid, cell)!.color : null;
        if (color !== null) lists[color]?.push(grid.at(cell));
      }
      return lists;
    },
    area: (at, radius) => within(at, checkInteger("radius", radius, 0), radius),
    line(at, axis, radius = 0) {
      if (!["row", "column"].includes(axis)) badArgument("axis", '"row" or "column"', axis);
      checkInteger("radius", radius, 0);
      return axis === "row" ? within(at, Infinity, radius) : within(at, radius, Infinity);
    },
    tileAt(at, layer = "piece") {
      const tile = tileOn(grid, find(at), checkLayer(layer));
      return tile && spend ? lend(tile) : tile;
    },
    kindOf: (tile) => writtenKindOf(catalog, tile),
    isLike: (tile: Tile | undefined, kind: string): tile is CountdownTile => isLike(catalog, tile, kind),
    isMovable: (at) => isMovable(live, find(at)),
    isHit: (at) => isStruck(live, find(at)),
    draw: (bound) => drawBelow(live, checkInteger("bound", bound, 1, 0x100000000)),
    change(at, change, layer = "piece") {
      const cell = filled(at, layer);
      updateTile(grid, cell, layer, changeTile(catalog, tileOn(grid, cell, layer)!, change), cause);
    },
  };
}
