// When every move has to wait for rest, so that a quick player cannot dodge what earlier moves have brought on.
import type { Live } from "../../kernel/live/live.js";
import { asksToEnd } from "../../kernel/live/turn-state.js";
import { isWonByGoals } from "../../kernel/turn/endings.js";
import { isTimeUp } from "../clock/time.js";
import { deadlinesOf } from "../layers/deadlines.js";
import { isSceneDone } from "../scenes/progress.js";
import { cascadesOf, type Cascade } from "./cascade.js";

/** So many moves may await their end-of-move hooks, which bounds the size of a state. */
const MOST_MOVES_AHEAD = 8;

/** Whether the rows that the moves `ahead` of their hooks will bring would find no room, as the stack stands. */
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
    saved.endings !== undefined ||
    ahead.length >= MOST_MOVES_AHEAD ||
    deadlinesOf(live).some((moves) => ahead.length >= moves) ||
    wouldTopOut(live, ahead)
  );
}
