import { createGame } from "tilefall";
import { rates, times } from "./measure.mjs";

const SIDES = [8, 16, 32, 64, 128];

/** Plays some moves, and counts each wave once for each cell. The state is a copy, so each call loads the whole board. */
function runOf(preset, side) {
  const game = createGame({ preset, board: { width: side, height: side } });
  const state = JSON.parse(JSON.stringify(game.start(1)));
  const legal = game.legalMoves(state);
  const moves = Array.from({ length: 16 }, (_, place) => legal[Math.floor((place * legal.length) / 16)]);
  return (work) => {
    let count = 0;
    for (let round = 0; round < work; round++)
      for (const move of moves) count += game.play(state, move).events.at(-1).wave;
    return count * side * side;
  };
}

/** The time of a wave for each cell, against that on 8×8. At 1× or less, time grows no faster than the cells. */
export function scaling() {
  return ["matchThree", "sameGame", "blast"].map((preset) => {
    const found = rates(SIDES.map((side) => runOf(preset, side)));
    return {
      preset,
      ...Object.fromEntries(SIDES.map((side, place) => [`${side}×${side}`, times(found[0] / found[place])])),
    };
  });
}
