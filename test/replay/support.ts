import { createGame } from "tilefall";
import { record } from "tilefall/replay";

export const viaJson = (value) => JSON.parse(JSON.stringify(value));
export const tick = (count) => ({ type: "tick", count });

/** Takes the hint up to `count` times. `states` has the deal, and the state after each move. */
export function followHints(game, seed, count, options?) {
  const states = [game.start(seed, options)];
  const moves = [];
  while (moves.length < count && states.at(-1).status === "playing") {
    moves.push(game.hint(states.at(-1)));
    states.push(game.play(states.at(-1), moves.at(-1)).state);
  }
  return { moves, states };
}

export const game = createGame({ preset: "saga", moves: 12 });
export const { moves, states } = followHints(game, "daily", 8);
export const replay = viaJson(record(game, "daily", moves));
