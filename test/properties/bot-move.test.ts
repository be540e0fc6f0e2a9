import fc from "fast-check";
import { createGame } from "tilefall";
import { arbLevel } from "tilefall/testing";
import { expect, it } from "vitest";
import { expectSoundAdvice } from "../support/advice.js";
import { effort, unlessRefused } from "./support.js";

it("botMove gives a move that can be played in any level, with or without the generator", () => {
  const variants = fc.constantFrom({}, { pace: true }, { rules: 1 }, { moves: 2 });
  let asked = 0;
  const options = effort(15);
  fc.assert(
    fc.property(arbLevel(), variants, fc.nat(4), (level, variant, seed) => {
      const game = unlessRefused(["bad-level"], () => createGame({ ...level, ...variant }));
      if (game && unlessRefused(["unplayable"], () => game.start(seed))) {
        asked += expectSoundAdvice(game, seed, { steps: 4 }).length;
      }
    }),
    options,
  );
  expect(asked).toBeGreaterThan(2 * options.numRuns);
});
