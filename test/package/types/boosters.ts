import { createGame, type BoosterName, type Game, type Move, type State, type Turn } from "tilefall";
import type { Controller } from "tilefall/controller";
import { createHistory, play } from "tilefall/replay";

const game = createGame({ preset: "saga" });
const state = game.start(1);
const at = { col: 0, row: 0 };
declare const controller: Controller;

// @ts-expect-error: it needs `at`.
game.play(state, { type: "booster", name: "hammer" });
// @ts-expect-error: it needs `to`.
game.play(state, { type: "booster", name: "freeSwap", at });
// @ts-expect-error: it needs `at`.
play(game, createHistory(game, 1), { type: "booster", name: "hammer" });
// @ts-expect-error: it needs `at`.
controller.play({ type: "booster", name: "hammer" });
// @ts-expect-error: a tap has no name.
game.play(state, { type: "tap", at, name: "hammer" });

game.play(state, { type: "booster", name: "hammer", at });
game.play(state, { type: "booster", name: "freeSwap", at, to: at });
game.play(state, { type: "booster", name: "shuffle" });
game.play(state, { type: "booster", name: "wand" });
game.play(state, { type: "custom", name: "hammer" });

export function use(name: BoosterName, text: string, either: "hammer" | "shuffle", move: Move): Turn[] {
  const moves: Move[] = [move, { type: "booster", name }, { type: "booster", name: text }];
  return [
    game.play(state, { type: "booster", name }),
    game.play(state, { type: "booster", name: text }),
    game.play(state, { type: "booster", name: either }),
    ...moves.map(controller.play),
    ...moves.map((each) => game.play(state, each)),
    ...moves.map(game.play.bind(null, state)),
  ];
}

export const useAny = <Name extends string>(name: Name): Turn => game.play(state, { type: "booster", name });

const log: Move[] = [];
export const wrapped: Game = { ...game, play: (before, move) => (log.push(move), game.play(before, move)) };
export const typed: Game = { ...game, play: (before: State, move: Move) => game.play(before, move) };
export const plain: (state: State, move: Move) => Turn = game.play;
export const second: Parameters<Game["play"]>[1] = log[0]!;
