import { createGame } from "tilefall";
import { createHistory, seek, undo } from "tilefall/replay";
import { rates, times } from "./measure.mjs";

const LENGTHS = [200, 2000, 20_000];
const UNDOS = 100;

function firstMoves(game, count) {
  let state = game.start(1);
  return Array.from({ length: count }, (_, played) => {
    const legal = game.legalMoves(state);
    const move = legal[played % legal.length];
    ({ state } = game.play(state, move));
    return move;
  });
}

/** Undoes the last moves of a history that has been stored as JSON, once the first call has checked it. */
function runOf(game, moves) {
  const stored = JSON.parse(JSON.stringify(seek(game, createHistory(game, 1, { moves }), moves.length)));
  const end = undo(game, stored);
  return (work) => {
    for (let round = 0; round < work; round++) {
      for (let left = UNDOS, history = end; left > 0; left--) history = undo(game, history);
    }
    return work * UNDOS;
  };
}

/** The time of an undo, against that in the shortest game. At 1× it does not grow with the game. */
export function undoing() {
  return ["matchThree", "saga"].map((preset) => {
    const game = createGame({ preset, moves: null, target: null, whenStuck: "shuffle" });
    const moves = firstMoves(game, LENGTHS.at(-1));
    const found = rates(LENGTHS.map((length) => runOf(game, moves.slice(0, length))));
    const ratios = LENGTHS.map((length, place) => [`${length} moves`, times(found[0] / found[place])]);
    return { preset, ...Object.fromEntries(ratios) };
  });
}
