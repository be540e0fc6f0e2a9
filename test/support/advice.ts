// What must hold of `botMove` on every state of a game.
import { botMove, botNames } from "tilefall/bots";
import { expect } from "vitest";
import { chanceOf } from "./chance.js";
import { deepFreeze, throughJson, tick } from "./words.js";
import { lower, spin, steer } from "./wells.js";

const FIDGETS = [tick(1), tick(7), tick(90), steer(-1), steer(1), spin(), lower];
const RESCUERS = { extraMoves: 1, shuffle: 1 };

function expectSoundMove(game, state, options) {
  const { rng, ...visible } = deepFreeze(throughJson(state));
  const move = botMove(game, visible, options);
  expect(botMove(game, state, options)).toEqual(move);
  if (move) expect([move.type === "resign", game.play(state, move).reason]).toEqual([false, undefined]);
  if (state.status === "playing") expect(move === undefined).toBe(game.hint(state) === undefined);
  return move;
}

/** Asks each bot in turn, and between their moves steers and lets time pass. Returns the states that it asked about. */
export function expectSoundAdvice(game, seed, { steps, bots = botNames, boosters = RESCUERS }) {
  const { pick, percent } = chanceOf(seed);
  const states = [game.start(seed, { boosters })];
  for (let step = 0; step < steps; step++) {
    const state = states.at(-1);
    const move = expectSoundMove(game, state, { bot: bots[(seed + step) % bots.length], seed });
    const fidget = game.play(state, pick(FIDGETS));
    if (!move && !fidget.ok && !state.isMoving) break;
    states.push(move && (!fidget.ok || percent(40)) ? game.play(state, move).state : fidget.state);
  }
  return states;
}
