import { chanceOf } from "./chance.js";
import { at, booster, hammer, tick } from "./words.js";

export const kit = { boosters: { hammer: 3, freeSwap: 3, shuffle: 1 } };

function anyMove(game, state, { below, percent, pick }) {
  const [col, row] = [below(state.board.width), below(state.board.height)];
  if (state.clock && percent(50)) return tick(1 + below(40));
  if (state.piece && percent(30))
    return pick([
      { type: "steer", by: pick([-1, 1]) },
      { type: "spin", direction: pick(["ccw", "half"]) },
      { type: "lower" },
    ]);
  if (!percent(15)) return pick(game.legalMoves(state));
  return pick([hammer(col, row), booster("freeSwap", { at: at(col, row), to: at(col + 1, row) }), booster("shuffle")]);
}

/** The accepted turns of a random player, who also steers, waits and uses the boosters of `kit`. */
export function randomTurns(game, seed, tries) {
  const chance = chanceOf(seed);
  const turns = [];
  let state = game.start(seed, kit);
  for (let left = tries; left > 0 && state.status === "playing"; left--) {
    const move = anyMove(game, state, chance);
    const turn = game.play(state, move);
    if (turn.ok) turns.push({ ...turn, before: state, move });
    ({ state } = turn);
  }
  return turns;
}
