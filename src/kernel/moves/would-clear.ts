// For a move whose outcome cannot be read off the board: it is made on a copy.
import { touchNothing } from "../../board/touched.js";
import type { EventLog } from "../../core/events.js";
import { matchesIn } from "../../reducers/shapes.js";
import type { Work } from "../contracts/work.js";
import type { Live } from "../live/live.js";
import { borrow, giveBack } from "../live/pool.js";
import { copyLive } from "../live/save.js";
import { REHEARSAL_RNG } from "../turn/foresight.js";
import { takeUp } from "../turn/take-up.js";

/** Whether `make` would bring a match together, or set off a blast. `log` is given what it did. */
export function wouldClear(live: Live, make: (copy: Live) => Work, log: EventLog | null = null): boolean {
  const copy = borrow(live.rules);
  const { grid, wave, rules } = copy;
  copyLive(copy, live, REHEARSAL_RNG);
  copy.resetTurn();
  touchNothing(grid);
  grid.log = log;
  takeUp(copy, make(copy));
  return giveBack(copy, wave.pending.length > 0 || matchesIn(grid, rules.shapes, grid.touched).length > 0);
}
