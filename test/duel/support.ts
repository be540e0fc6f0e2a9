import { createGame } from "tilefall";
import { createDuel } from "tilefall/duel";
import { expect } from "vitest";

export const clock = (fallTicks) => ({ fallTicks, sweepTicks: 0 });
export const well = (...rows) => [...Array(15 - rows.length).fill("......"), ...rows];

/** A drop in column 0 makes a chain of two, for 360 points and 5 garbage. */
export const TWO_CHAIN = { preset: "pairs", board: well("AB....", "AB....", "AB...C"), pieces: ["B/A"] };

export const wells = (level, options = {}) => createDuel(createGame(level), { boards: "own", ...options });

/** The state after some `[player, move]`, which must all be accepted. */
export function after(duel, state, ...moves) {
  return moves.reduce((before, [player, move]) => {
    const turn = duel.play(before, player, move);
    expect(turn.reason).toBeUndefined();
    return turn.state;
  }, state);
}
