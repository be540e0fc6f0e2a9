import { createGame } from "tilefall";
import { rate, times } from "./measure.mjs";

const SIDES = [8, 16, 32, 64, 128];

/** Seconds for a wave of `play`, for each cell. The states are copies, so each call pays for loading the whole board. */
function costOf(preset, side) {
  const game = createGame({ preset, board: { width: side, height: side } });
  const state = JSON.parse(JSON.stringify(game.start(1)));
  const legal = game.legalMoves(state);
  const moves = Array.from({ length: 16 }, (_, place) => legal[Math.floor((place * legal.length) / 16)]);
  const waves = rate((work) => {
    let count = 0;
    for (let round = 0; round < work; round++)
      for (const move of moves) count += game.play(state, move).events.at(-1).wave;
    return count;
  });
  return 1 / waves / (side * side);
}

/** The time of a wave for each cell, against that on 8×8. At 1× or less, time grows no faster than the cells. */
export function scaling() {
  return ["matchThree", "sameGame", "saga", "blast"].map((preset) => {
    const costs = SIDES.map((side) => costOf(preset, side));
    return {
      preset,
      ...Object.fromEntries(SIDES.map((side, place) => [`${side}×${side}`, times(costs[place] / costs[0])])),
    };
  });
}
