import type { Mechanic } from "tilefall";

const TICKS_A_SECOND = 60;
const SECONDS = 60;

/** A minute to play, with any input. When it is up the game ends as it stands, so it is won if the target is reached. */
export const timed: Mechanic = {
  name: "timed",
  tickEvery: SECONDS * TICKS_A_SECOND,
  onTick: (context) => context.end("time-up"),
};
