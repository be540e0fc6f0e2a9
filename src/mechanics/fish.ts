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

function chooseTargets(context: Context, count: number): Cell[] {
  let rated = context
    .cells()
    .filter((cell) => !context.isHit(cell))
    .map((cell) => ({ cell, value: worth(context, cell) }));
  const targets: Cell[] = [];
  while (targets.length < count && rated.length > 0) {
    const most = rated.reduce((top, { value }) => Math.max(top, value), 0);
    const best = rated.filter(({ value }) => value === most);
    const chosen = best[context.draw(best.length)];
    if (chosen) targets.push(chosen.cell);
    rated = rated.filter((other) => other !== chosen);
  }
  return targets;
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
        const cells = chooseTargets(context, isSchool ? 3 : 1);
        return isSchool ? { cells, absorbs: true } : { cells, carriesTo: cells[0] };
      },
    },
  },
};
