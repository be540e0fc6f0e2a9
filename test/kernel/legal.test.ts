import { createGame } from "tilefall";
import { expect, it } from "vitest";

it("answers for the state that it is given, whatever it was last asked", () => {
  const game = createGame({ preset: "matchThree" });
  const states = [1, 2, 3].map((seed) => game.play(game.start(seed), game.hint(game.start(seed))).state);
  const fresh = states.map((state) => createGame(game.level).legalMoves(state));
  for (const place of [2, 0, 2, 1, 1, 2]) expect(game.legalMoves(states[place])).toEqual(fresh[place]);
});
