// Hurrying dodges nothing: a player who has something coming has to wait for it.
import type { Live } from "../../kernel/live/live.js";
import { asksToEnd } from "../../kernel/live/turn-state.js";
import { isWonByGoals } from "../../kernel/turn/endings.js";
import { isTimeUp } from "../clock/time.js";
import { guard } from "../layers/guard.js";
import { isSceneDone } from "../scenes/progress.js";
import { cascadesOf, type Cascade } from "./cascade.js";

/** So many moves may await their end-of-move hooks, which bounds the size of a state. */
const MOST_MOVES_AHEAD = 8;

/** How many moves the player has until a tile loses the game. */
function movesToDeadline({ grid, rules: { catalog, cells } }: Live): number {
  let least = Infinity;
  for (const layer of grid.usedLayers) {
    const tiles = grid.tilesOn(layer);
    for (const cell of cells) {
      const tile = tiles[cell];
      const found = tile && catalog.kinds.get(tile.kind);
      const deadline = found?.item.deadline;
      if (!deadline || !grid.isOpen(cell)) continue;
      const moves = guard(found.owner, () => deadline(tile!.data));
      least = Math.min(least, moves);
    }
  }
  return least;
}

/** Whether the rows that those moves bring would find no room, as the stack stands. */
function wouldTopOut({ grid, rules }: Live, ahead: readonly Cascade[]): boolean {
  const every = rules.level.rise?.every;
  const rows = every ? ahead.filter(({ movesPlayed }) => movesPlayed % every === 0).length : 0;
  return rows > 0 && rules.cells.some((cell) => grid.row(cell) < rows && !grid.isFree(cell));
}

/** Whether a further move would get ahead of an ending, a scene or a row that the player has coming. */
export function mustWaitForRest(live: Live): boolean {
  const { saved } = live;
  const cascades = cascadesOf(saved);
  const ahead = cascades.filter(({ turn }) => turn.phase === "afterMove");
  return (
    saved.movesLeft === 0 ||
    isTimeUp(live) ||
    saved.rise?.dueIn === 0 ||
    isWonByGoals(live) ||
    isSceneDone(live) ||
    cascades.some(({ turn }) => turn.isRunaway ?? asksToEnd(turn)) ||
    ahead.length >= MOST_MOVES_AHEAD ||
    ahead.length >= movesToDeadline(live) ||
    wouldTopOut(live, ahead)
  );
}
