// For a move whose outcome cannot be read off the board: it is made on a copy.
import { touchNothing } from "../../board/touched.js";
import type { EventLog } from "../../core/events.js";
import type { Live } from "../../kernel/live/live.js";
import { borrow, giveBack } from "../../kernel/live/pool.js";
import { copyLive } from "../../kernel/live/save.js";
import { REHEARSAL_RNG } from "../../kernel/moves/probe.js";
import { matchesIn } from "../../reducers/shapes.js";

/** Whether `make` would bring a match together, or set off a blast. `log` is given what it did. */
export function wouldClear(live: Live, make: (copy: Live) => void, log: EventLog | null = null): boolean {
  const copy = borrow(live.rules);
  const { grid, wave, rules } = copy;
  copyLive(copy, live, REHEARSAL_RNG);
  copy.beginTurn();
  touchNothing(grid);
  grid.log = log;
  make(copy);
  return giveBack(copy, wave.pending.length > 0 || matchesIn(grid, rules.shapes, grid.touched).length > 0);
}
