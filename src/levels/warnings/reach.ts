// The cells that refills and matches can reach.
import { footprintOf } from "../../board/footprint.js";
import { neighborsOf } from "../../board/geometry.js";
import type { Grid } from "../../board/grid.js";
import { Key } from "../../board/keys.js";
import { setTile, tileOn } from "../../board/tiles.js";
import { copyGrid } from "../../board/transfer.js";
import type { PlacedTile, Tile } from "../../core/types.js";
import { kindOf } from "../../kernel/contracts/catalog.js";
import type { Rules } from "../../kernel/contracts/rules.js";
import { Live } from "../../kernel/live/live.js";
import { settle } from "../../kernel/turn/settle.js";
import { enterScene } from "../../parts/scenes/progress.js";

/** Whether a tile is there for good: no hit takes it, and it is not of a user's mechanic with a hook that might. */
function isLasting({ catalog, mechanics }: Rules, tile: Tile): boolean {
  const kind = kindOf(catalog, tile);
  const mechanic = mechanics.find(({ name }) => name === catalog.kinds.get(tile.kind)?.owner.name);
  const hasHook = (owner: object): boolean => Object.values(owner).some((field) => typeof field === "function");
  return kind.indestructible === true && !(mechanic && [mechanic, kind].some(hasHook));
}

/** The board once everything that can be cleared has gone, and it or one of its scenes has refilled. */
function refilled(rules: Rules, scene?: number): Grid {
  const live = new Live(rules);
  const { grid } = live;
  copyGrid(grid, rules.layout);
  for (const cell of rules.cells) {
    for (const layer of ["piece", "cover"] as const) {
      const tile = tileOn(grid, cell, layer);
      if (tile && !isLasting(rules, tile)) setTile(grid, cell, layer, undefined);
    }
  }
  live.random.seed(0);
  live.turn.wave = 1;
  if (scene !== undefined) enterScene(live, scene);
  settle(live, true);
  return grid;
}

/** The cells that stay empty then, in every scene that has them. */
export function unfillableCells(rules: Rules): number[] {
  const { scenes = [] } = rules.level;
  const grids = scenes.length > 0 ? scenes.map((_, scene) => refilled(rules, scene)) : [refilled(rules)];
  return Array.from(rules.cells).filter(
    (cell) => grids.some(({ keys }) => keys[cell] === Key.Empty) && !grids.some((grid) => grid.hasPiece(cell)),
  );
}

/** Whether no piece that can match will ever be in a cell. */
export type IsDead = (cell: number) => boolean;

export function deadCellsOf(rules: Rules, unfillable: readonly number[]): IsDead {
  const staysEmpty = new Set(unfillable);
  const { level, layout, input } = rules;
  const getsPieces = level.refill || input.traits.fillsBoard === true;
  // What hangs can drop, or be pushed out of the top row.
  const canDrop = (cell: number): boolean => input.traits.hangs === true && (layout.row(cell) > 0 || !!level.rise);
  return (cell) => {
    const piece = tileOn(layout, cell);
    return piece ? isLasting(rules, piece) && !canDrop(cell) : !getsPieces || staysEmpty.has(cell);
  };
}

export const cellsOf = ({ layout }: Rules, { tile, at }: PlacedTile): number[] =>
  footprintOf(layout, layout.find(at), tile);

export function isWalledIn(rules: Rules, placed: PlacedTile, isDead: IsDead): boolean {
  const own = new Set(cellsOf(rules, placed));
  return Array.from(own).every((cell) =>
    neighborsOf(rules.layout, cell).every((other) => own.has(other) || isDead(other)),
  );
}
