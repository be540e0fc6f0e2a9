import { createGame } from "tilefall";
import { expect, it } from "vitest";
import { randomMove } from "../../src/bots/random-move.js";
import { Dice } from "../../src/core/dice.js";
import { Live } from "../../src/kernel/live/live.js";
import { loadState } from "../../src/kernel/live/save.js";
import { rulesOf } from "../../src/kernel/wrappers.js";

const DRAWS_A_MOVE = 400;

it.each([
  { preset: "matchThree" },
  { preset: "sameGame" },
  { preset: "sameGame", board: "...../A..../ABB.C/CCABC" },
  { preset: "saga" },
  { preset: "twist" },
  { preset: "quadDrop" },
])("draws each legal move about as often as any other in %j", (level) => {
  const game = createGame(level);
  const state = game.start(1);
  const live = new Live(rulesOf(game));
  loadState(live, state);
  const counts = new Map(game.legalMoves(state).map((move) => [JSON.stringify(move), 0]));
  const { size } = counts;
  const dice = new Dice(1);
  for (let draw = 0; draw < DRAWS_A_MOVE * size; draw++) {
    const move = JSON.stringify(randomMove(live, dice));
    counts.set(move, counts.get(move) + 1);
  }
  expect(counts.size).toBe(size);
  // Four standard deviations.
  for (const count of counts.values()) expect(Math.abs(count - DRAWS_A_MOVE)).toBeLessThan(80);
});
