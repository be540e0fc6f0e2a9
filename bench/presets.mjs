import { createGame, presetNames } from "tilefall";
import { simulate } from "tilefall/bots";
import { playAtRandom, rate, times, whole } from "./measure.mjs";

/** Moves a second in every preset, with events and without. */
export function presets() {
  const rows = presetNames.map((preset) => {
    const game = createGame({ preset });
    return {
      preset,
      play: rate((work) => playAtRandom(game, 200 * work)),
      silent: rate((games) => simulate(game, { bot: "random", games: 8 * games, seed: 1, maxMoves: 200 }).totalMoves),
    };
  });
  return rows.map(({ preset, play, silent }) => ({
    preset,
    "legalMoves + play, moves/s": whole(play),
    "of matchThree": times(play / rows[0].play),
    "simulate, moves/s": whole(silent),
    "of play": times(silent / play),
  }));
}
