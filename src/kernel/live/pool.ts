// A live game is costly to make, so idle ones are kept. Two are out at once when a hook or a bot calls the game.
import type { State, VisibleState } from "../../api/state.js";
import type { Rules } from "../contracts/rules.js";
import { Live } from "./live.js";
import { loadRng, loadState, saveState } from "./save.js";

export function borrow(rules: Rules): Live {
  return rules.idle.pop() ?? new Live(rules);
}

/** One that an error has left half-way through a move is simply never given back. */
export function giveBack<Result>(live: Live, result: Result): Result {
  live.grid.log = null;
  live.rules.idle.push(live);
  return result;
}

export function borrowLoaded(rules: Rules, state: VisibleState): Live {
  const live = borrow(rules);
  loadState(live, state);
  return live;
}

/** An equal state whose board the game knows at sight, so that a run of calls on it need not load it each time. */
export function keepLoaded(rules: Rules, state: State): State {
  const live = borrowLoaded(rules, state);
  loadRng(live, state);
  return giveBack(live, live.savedCells ? state : saveState(live));
}
