// Where a fish or a propeller goes. It weighs every cell for each piece that fires, so it reads the grid itself.
import { isFor } from "../../api/goals.js";
import type { Goal } from "../../api/level.js";
import { cellAbove } from "../../board/geometry.js";
import { Key } from "../../board/keys.js";
import { tileOn } from "../../board/tiles.js";
import type { Cell, Tile } from "../../core/types.js";
import { kindOf } from "../../kernel/contracts/catalog.js";
import { drawBelow } from "../../kernel/live/chance.js";
import type { Live } from "../../kernel/live/live.js";
import { hasMasks } from "../../kernel/live/masks.js";
import { liveOf, type BasicContext } from "../context/basic.js";
import { isStruck } from "../layers/hits.js";

/** On a larger board a fish weighs only a stretch of this many cells, or many fish at once would take minutes. */
const MOST_WEIGHED = 400;

/** How much good a hit does. */
const WORTH = { goal: 4, helpsGoal: 3, blocker: 2, piece: 1, none: 0 };

interface Needs {
  /** The goals that are not yet met. */
  readonly goals: readonly Goal[];
  /** For each key, once that is known, whether a goal asks for a plain piece that has the key. */
  readonly plain: (boolean | undefined)[];
  /** Whether a goal may ask for a tile that no hit removes. */
  readonly mayBeImmune: boolean;
}

function isNeeded({ goals }: Needs, tile: Pick<Tile, "kind" | "color"> | undefined): boolean {
  if (tile !== undefined) for (const goal of goals) if (isFor(goal, tile)) return true;
  return false;
}

function isImmune({ rules }: Live, tile: Pick<Tile, "kind" | "hits">): boolean {
  const { indestructible, onHit } = kindOf(rules.catalog, tile);
  return indestructible === true || (onHit !== undefined && tile.hits === undefined);
}

function worthOfTile(live: Live, needs: Needs, tile: Tile): number {
  if (isImmune(live, tile)) {
    return kindOf(live.rules.catalog, tile).countsWhenHit && isNeeded(needs, tile) ? WORTH.goal : WORTH.none;
  }
  return isNeeded(needs, tile) ? WORTH.goal : tile.hits === undefined ? WORTH.piece : WORTH.blocker;
}

function worthOfPlain({ grid }: Live, needs: Needs, cell: number): number {
  if (!grid.hasPiece(cell)) return WORTH.none;
  const isWanted = (needs.plain[grid.keys[cell]! - Key.Blank] ??= isNeeded(needs, tileOn(grid, cell)));
  return isWanted ? WORTH.goal : WORTH.piece;
}

/** What a goal needs but no hit removes, such as an ingredient, is helped by clearing the way under it. */
function clearsWay(live: Live, needs: Needs, cell: number): boolean {
  const { grid, rules } = live;
  const above = cellAbove(grid, cell);
  const tile = above !== undefined && grid.isOpen(above) ? grid.layers.piece[above] : undefined;
  return (
    tile !== undefined && isNeeded(needs, tile) && isImmune(live, tile) && !kindOf(rules.catalog, tile).countsWhenHit
  );
}

function worthOfCell(live: Live, needs: Needs, cell: number): number {
  const { grid } = live;
  const { ground, floor, piece, cover } = grid.layers;
  const below = floor[cell] ? worthOfTile(live, needs, floor[cell]) : WORTH.none;
  // A floor over what a goal needs is as good as needed.
  if (below !== WORTH.none && isNeeded(needs, ground[cell])) return WORTH.goal;
  const top = cover[cell] ?? piece[cell];
  const direct = Math.max(top ? worthOfTile(live, needs, top) : worthOfPlain(live, needs, cell), below);
  if (direct === WORTH.none || direct === WORTH.goal || needs.goals.length === 0) return direct;
  const isShielded = top !== undefined && isNeeded(needs, tileOn(grid, cell));
  return isShielded || (needs.mayBeImmune && clearsWay(live, needs, cell)) ? WORTH.helpsGoal : direct;
}

/** One of the cells at which a hit does most good, by chance. `taken` are the targets that this blast has already. */
function chooseTarget(live: Live, taken: readonly number[]): number | undefined {
  const { grid, rules } = live;
  const goals = live.saved.goals.filter(({ left }) => left > 0);
  const mayBeImmune = goals.some(({ kind }) => kind === undefined || isImmune(live, { kind }));
  const needs = { goals, plain: [], mayBeImmune };
  const cells = hasMasks(rules) ? rules.cells.filter((cell) => grid.isOpen(cell)) : rules.cells;
  // A big tile takes only one hit a wave, so no second target lies on it.
  const bigIds = taken.filter((cell) => grid.layers.piece[cell]?.size).map((cell) => grid.ids[cell]!);
  const first = drawBelow(live, Math.max(cells.length - MOST_WEIGHED + 1, 1));
  const best = grid.stack;
  let count = 0;
  let most = WORTH.none;
  for (let place = first, end = Math.min(first + MOST_WEIGHED, cells.length); place < end; place++) {
    const cell = cells[place]!;
    if (isStruck(live, cell) || (taken.length > 0 && (taken.includes(cell) || bigIds.includes(grid.ids[cell]!))))
      continue;
    const worth = worthOfCell(live, needs, cell);
    if (worth > most) count = 0;
    if (worth < most) continue;
    most = worth;
    best[count++] = cell;
  }
  const chosen = drawBelow(live, count || 1);
  return count > 0 ? best[chosen] : undefined;
}

export function chooseTargets(context: BasicContext, count: number): Cell[] {
  const live = liveOf(context);
  const taken: number[] = [];
  for (let left = count; left > 0; left--) {
    const cell = chooseTarget(live, taken);
    if (cell !== undefined) taken.push(cell);
  }
  return taken.map((cell) => live.grid.at(cell));
}
