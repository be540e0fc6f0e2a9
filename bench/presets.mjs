import { createGame, presetNames } from "tilefall";
import { simulate } from "tilefall/bots";
import { playAlone, playAtRandom, rates, times, whole } from "./measure.mjs";

/** Moves a second in every preset, with events and without. */
export function presets() {
  const games = presetNames.map((preset) => createGame({ preset }));
  const found = rates(
    games.flatMap((game) => [
      (work) => playAtRandom(game, 50 * work),
      (work) => simulate(game, { bot: "random", games: 4 * work, seed: 1, maxMoves: 50 }).totalMoves,
      playAlone(game),
    ]),
  );
  return presetNames.map((preset, place) => {
    const [play, silent, alone] = found.slice(3 * place);
    return {
      preset,
      "play alone, moves/s": whole(alone),
      "legalMoves + play, moves/s": whole(play),
      [`of ${presetNames[0]}`]: times(play / found[0]),
      "simulate, moves/s": whole(silent),
      "of play": times(silent / play),
    };
  });
}
