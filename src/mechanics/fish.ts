import type { Cell, Tile } from "../core/types.js";
import type { Context, Mechanic } from "../engine/mechanic.js";
import { isFor } from "../engine/rules.js";

/** How much good a hit would do: most for what a goal needs, then for a blocker, then for any piece. */
function worth(context: Context, at: Cell): number {
  const isNeeded = (tile: Tile): boolean => context.goals.some((goal) => goal.left > 0 && isFor(goal, tile));
  const isImmune = (tile: Tile): boolean => {
    const { indestructible, onHit } = context.kindOf(tile);
    return indestructible === true || (onHit !== undefined && tile.hits === undefined);
  };
  const piece = context.tileAt(at);
  const reached = [context.tileAt(at, "cover") ?? piece, context.tileAt(at, "floor")];
  const targets = reached.filter((tile): tile is Tile => tile !== undefined && !isImmune(tile));
  if (targets.length === 0) return 0;
  if (targets.some(isNeeded)) return 4;
  // What a goal needs but no hit removes, such as an ingredient, is helped by clearing the way under it.
  const above = context.tileAt({ col: at.col, row: at.row - 1 });
  if ((piece && isNeeded(piece)) || (above && isImmune(above) && isNeeded(above))) return 3;
  return targets.some((tile) => tile.hits !== undefined) ? 2 : 1;
}

/** On a larger board a fish looks only at a stretch of this many cells, or a school of them would take minutes. */
const SIGHT = 400;

function chooseTarget(context: Context, taken: readonly Cell[]): Cell[] {
  const cells = context.cells();
  const first = context.draw(Math.max(cells.length - SIGHT + 1, 1));
  const seen = cells.slice(first, first + SIGHT);
  const values = seen.map((cell) => (context.isHit(cell) || taken.includes(cell) ? -1 : worth(context, cell)));
  const most = Math.max(0, ...values);
  const best = seen.filter((_, index) => values[index] === most);
  return best.splice(context.draw(best.length || 1), 1);
}

/** A colored piece that hits one cell elsewhere. It carries a special partner there, and two fish hit three cells. */
export const fish: Mechanic = {
  name: "fish",
  kinds: {
    fish: {
      layer: "piece",
      colored: true,
      rank: 2,
      fire(context, { tile, partner }) {
        const isSchool = partner?.kind === tile.kind;
        const cells: Cell[] = [];
        for (let left = isSchool ? 3 : 1; left > 0; left--) cells.push(...chooseTarget(context, cells));
        return isSchool ? { cells, absorbs: true } : { cells, carriesTo: cells[0] };
      },
    },
  },
};
