// Special pieces: lighting them, alone or in pairs, and firing them.
import { checkCell } from "../core/board.js";
import { BLANK, NOWHERE } from "../core/keys.js";
import { tileOn, updateTile } from "../core/tiles.js";
import type { Cell, Tile } from "../core/types.js";
import { claim, strike } from "./hit.js";
import { invoke, lend } from "./hooks.js";
import { type Live } from "./live.js";
import { kindOf } from "./rules.js";
import { changeTile } from "./make-tile.js";

/** A special piece that waits for its turn to fire. */
export interface Fuse {
  readonly tile: Tile;
  readonly cell: number;
  readonly center: number;
  readonly partner?: Tile;
  /** Where the partner is, if it is special too. */
  readonly partnerCell: number;
  /** It fires away from its cell, so it cannot stay. */
  readonly carried?: boolean;
  readonly source: number;
}

/** Whether a cell holds a special piece that a player can use. */
export function isSpecial({ grid, rules }: Live, cell: number): boolean {
  const tile = grid.rich && grid.canMove(cell) ? grid.layers.piece[cell] : undefined;
  return tile !== undefined && kindOf(rules.catalog, tile).fire !== undefined;
}

export function rankAt({ grid, rules }: Live, cell: number): number {
  return kindOf(rules.catalog, tileOn(grid, cell)!).rank ?? 0;
}

/**
 * Which of two pieces fires because they are swapped, if either does. Two specials always combine, and one that can
 * join no match fires with any colored piece.
 */
export function leaderOf(live: Live, first: number, second: number): number {
  const { keys } = live.grid;
  const [a, b] = [isSpecial(live, first), isSpecial(live, second)];
  if (a && b) return rankAt(live, second) > rankAt(live, first) ? second : first;
  if (a && keys[first] === BLANK && keys[second]! >= 0) return first;
  return b && keys[second] === BLANK && keys[first]! >= 0 ? second : NOWHERE;
}

/** Sets the piece at `cell` to fire in the next wave. A pair of specials fires from `center`. */
export function light(live: Live, cell: number, other: number, center: number): void {
  const { grid } = live;
  const isPair = other !== NOWHERE && isSpecial(live, other);
  const partner = other === NOWHERE ? undefined : tileOn(grid, other);
  const tile = tileOn(grid, cell)!;
  live.pending.push({
    tile,
    cell,
    center: isPair ? center : cell,
    partner,
    partnerCell: isPair ? other : NOWHERE,
    source: -1,
  });
}

export function fire(live: Live, { tile, cell, center, partner, partnerCell, carried }: Fuse): void {
  const { grid, rules } = live;
  const { log } = grid;
  const isThere = (piece: Tile | undefined, where: number): boolean =>
    grid.hasPiece(where) && grid.ids[where] === piece?.id;
  // A mechanic may have taken the piece away since it was hit.
  if (!isThere(tile, cell)) return;
  claim(live, cell);

  // The event comes first, so that what the hook does can name it as its source.
  const shown: Cell[] = [];
  const at = grid.at(center);
  log?.emit("triggered", { tile, at, cells: shown });
  const source = log ? (log.source = log.events.length - 1) : -1;

  const { part, owner } = rules.catalog.kinds.get(tile.kind)!;
  const blast = invoke(live, owner, (context) => {
    const { cells, stays, absorbs, carriesTo } = part.fire!(context, {
      tile: lend(tile),
      at,
      partner: partner && lend(partner),
    });
    const find = (target: Cell): number => grid.find(checkCell("a cell of the blast", target));
    return {
      cells: [...new Set(cells.map(find))].filter((target) => grid.isOpen(target)).sort((a, b) => a - b),
      after: stays && !carried ? changeTile(rules.catalog, rules.level.colors, tile, stays) : undefined,
      absorbs,
      carriesTo: carriesTo && grid.isOpen(find(carriesTo)) ? find(carriesTo) : undefined,
    };
  });
  for (const target of blast.cells) shown.push(grid.at(target));

  const spent: number[] = [];
  if (isThere(tile, cell)) {
    if (blast.after) updateTile(grid, cell, "piece", blast.after, "blast");
    else spent.push(cell);
  }
  if (partner && partnerCell !== NOWHERE && isThere(partner, partnerCell)) {
    const { carriesTo } = blast;
    if (blast.absorbs) spent.push(partnerCell);
    else
      live.pending.push({
        tile: partner,
        cell: partnerCell,
        center: carriesTo ?? partnerCell,
        partnerCell: NOWHERE,
        carried: carriesTo !== undefined,
        source,
      });
  }
  strike(live, { cells: blast.cells, cause: "blast", blast: true, source }, center, spent);
  for (const mechanic of rules.hooked)
    invoke(live, mechanic, (context) => mechanic.onBlast?.(context, { tile: lend(tile), at, cells: [...shown] }));
}
