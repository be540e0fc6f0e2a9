// Waves outside any move: before the first, and after the one that wins.
import { touchNothing } from "../../board/touched.js";
import { withoutHeld } from "../live/held.js";
import type { Live } from "../live/live.js";
import { playOut } from "./turn.js";
import { shiftWave } from "./waves.js";

/** Changes a board that has just been dealt, and counts each goal that has no `count` again once it is at rest. */
export function playAtStart(live: Live, make: () => void): void {
  const { saved, rules } = live;
  touchNothing(live.grid);
  make();
  playOut(live);
  // A written board may have gaps, which the first move closes.
  live.grid.touchAll();
  saved.goals = saved.goals.map((goal, index) =>
    rules.level.goals[index]!.count === undefined ? { ...goal, count: goal.left } : goal,
  );
}

/** Changes the board of a game that is won. No preview foresees that, so it is never wave 1. */
export function playAfterWin(live: Live, make: () => void): void {
  if (live.turn.wave === 0) shiftWave(live, 1);
  live.grid.log?.nextStep();
  touchNothing(live.grid);
  withoutHeld(live, () => {
    make();
    playOut(live);
  });
}
