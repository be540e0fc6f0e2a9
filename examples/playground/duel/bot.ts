import type { Controller } from "tilefall/controller";
import type { Match } from "./match.js";

/** On one board the bot waits this long, so that its move is not taken for a cascade. */
const SHARED_MS = 500;
/** Against the clock a rival's strength is also its speed. It holds each piece for a time between these. */
const [QUICKEST_MS, SLOWEST_MS] = [700, 2400];

function thinkingTime({ duel, isRealTime, skill }: Match): number {
  if (isRealTime) return SLOWEST_MS + skill * (QUICKEST_MS - SLOWEST_MS);
  return duel.boards === "shared" ? SHARED_MS : 0;
}

/** Returns a function that gives the bot a frame's time, and makes its move once it has thought for long enough. */
export function createBot(match: Match, controller: Controller): (ms: number) => void {
  let thought = 0;
  return (ms) => {
    const isDue = match.isRealTime ? !controller.paused : match.isBotDue;
    if (!isDue) return;
    const isWatching = match.isRealTime ? controller.state.isMoving : controller.busy;
    thought = isWatching ? 0 : thought + ms;
    const move = thought >= thinkingTime(match) ? match.botMove() : undefined;
    if (!move) return;
    thought = 0;
    match.boards.play(1, move);
  };
}
