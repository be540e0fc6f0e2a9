import type { Context } from "../../api/context.js";
import { isFor } from "../../api/goals.js";
import type { Goal } from "../../api/level.js";
import type { Blast, Shot } from "../../api/mechanic.js";
import type { Cell, Tile } from "../../core/types.js";
import type { Part } from "../../kernel/contracts/part.js";
import { firing } from "../specials/firing.js";

function isImmune(context: Context, tile: Tile): boolean {
  if (tile.kind === "plain") return false;
  const { indestructible, onHit } = context.kindOf(tile);
  return indestructible === true || (onHit !== undefined && tile.hits === undefined);
}

function isNeeded(goals: readonly Goal[], tile: Tile | undefined): boolean {
  return tile !== undefined && goals.some((goal) => isFor(goal, tile));
}

function worthOfTile(context: Context, goals: readonly Goal[], tile: Tile | undefined): number {
  if (!tile) return 0;
  if (isImmune(context, tile)) return context.kindOf(tile).countsWhenHit && isNeeded(goals, tile) ? 4 : 0;
  return isNeeded(goals, tile) ? 4 : tile.hits === undefined ? 1 : 2;
}

/** How much good a hit would do: most for what one of the unmet `goals` needs, then for a blocker, then for any piece. */
function worth(context: Context, goals: readonly Goal[], at: Cell): number {
  const piece = context.tileAt(at);
  const floor = worthOfTile(context, goals, context.tileAt(at, "floor"));
  // A floor over what a goal needs is as good as needed.
  if (floor > 0 && isNeeded(goals, context.tileAt(at, "ground"))) return 4;
  const direct = Math.max(worthOfTile(context, goals, context.tileAt(at, "cover") ?? piece), floor);
  if (direct === 0 || direct === 4 || goals.length === 0) return direct;
  // What a goal needs but no hit removes, such as an ingredient, is helped by clearing the way under it.
  const cellAbove = context.above(at);
  const above = cellAbove && context.tileAt(cellAbove);
  const isOnItsWay =
    above && isImmune(context, above) && isNeeded(goals, above) && !context.kindOf(above).countsWhenHit;
  return isNeeded(goals, piece) || isOnItsWay ? 3 : direct;
}

/** On a larger board a fish looks only at a stretch of this many cells, or a school of them would take minutes. */
const SIGHT = 400;

function chooseTarget(context: Context, taken: readonly Cell[]): Cell[] {
  const goals = context.goals.filter(({ left }) => left > 0);
  const cells = context.cells();
  // A big tile takes one hit, so a school spreads out beyond it.
  const big = taken.map((cell) => context.tileAt(cell)).filter((tile) => tile?.size);
  const first = context.draw(Math.max(cells.length - SIGHT + 1, 1));
  let best: Cell[] = [];
  let most = 0;
  for (let place = first; place < Math.min(first + SIGHT, cells.length); place++) {
    const cell = cells[place]!;
    if (context.isHit(cell) || taken.includes(cell)) continue;
    if (big.length > 0 && big.some((tile) => tile?.id === context.tileAt(cell)?.id)) continue;
    const value = worth(context, goals, cell);
    if (value > most) [best, most] = [[], value];
    if (value === most) best.push(cell);
  }
  return best.splice(context.draw(best.length || 1), 1);
}

/** One cell alone, to which a special partner is carried, and three with another of its family. */
export function swim(context: Context, { partner }: Shot): Blast {
  const isSchool = partner !== undefined && context.kindOf(partner).family === "fish";
  const cells: Cell[] = [];
  for (let left = isSchool ? 3 : 1; left > 0; left--) cells.push(...chooseTarget(context, cells));
  return isSchool ? { cells, absorbs: true } : { cells, carriesTo: cells[0] };
}

/** A colored piece that hits one cell elsewhere. It carries a special partner there, and two fish hit three cells. */
export const fish: Part = {
  name: "fish",
  isPart: true,
  needs: [firing],
  kinds: { fish: { layer: "piece", colored: true, family: "fish", rank: 2, fire: swim } },
};
