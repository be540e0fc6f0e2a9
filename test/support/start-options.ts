import { expect } from "vitest";
import { START_OPTIONS } from "../../src/api/game.js";

/** A value for every start option, for a `saga` level with the mechanic `purse`. Each changes the deal. */
export const EVERY_START = {
  boosters: { extraMoves: 1 },
  specials: ["colorBomb", { kind: "wrapped" }],
  luck: -0.25,
  mechanics: { purse: 50_000 },
};

/** The same for threads and queues, where `mechanics` names the module. */
export const EVERY_REMOTE_START = {
  ...EVERY_START,
  mechanics: new URL("../node/fixtures/purse.mjs", import.meta.url),
  mechanicStates: EVERY_START.mechanics,
};

/** Fails for a start option that a replay lacks, and so also for a new one that `EVERY_START` lacks. */
export function expectEveryStart(replay) {
  for (const name of Object.keys(START_OPTIONS)) {
    expect(replay, name).toHaveProperty(name);
    expect(replay[name]).toEqual(EVERY_START[name]);
  }
}
