import type { Game } from "../../api/game.js";
import { badArgument } from "../../core/errors.js";
import { rulesOf } from "../../kernel/wrappers.js";
import type { Gesture } from "../gesture.js";
import type { Playfield } from "../playfield.js";
import { swapGesture } from "./swap.js";
import { tapGesture } from "./tap.js";
import { trailGesture } from "./trail.js";

/** Picks two cells with the keys alone. Unlike those of a swipe, they need not be neighbors. */
function anyTwoCells(playfield: Playfield, name: string): Gesture {
  return trailGesture(playfield, {
    extend: (trail, cell) => [...trail, cell],
    follow: (trail) => trail,
    finish: ([at, to = at]) => playfield.play({ type: "booster", name, at, to }),
    isComplete: (trail) => trail.length === 2,
    stepsByArrows: false,
  });
}

/** How many cells the player picks for a booster; `undefined` if the game has no such booster. */
export const cellsOfBooster = (game: Game, name: string): number | undefined =>
  rulesOf(game).catalog.boosters.get(name)?.item.cells;

/** One cell is picked as a tap is made, and two as a swap is. */
export function boosterGesture(playfield: Playfield, name: string): Gesture {
  const cells = cellsOfBooster(playfield.game, name);
  if (!cells) badArgument("booster", "null, or the name of a booster that needs a cell", name);
  if (cells === 1) return { ...tapGesture(playfield, (at) => ({ type: "booster", name, at })), help: undefined };
  if (playfield.keysOnly) return anyTwoCells(playfield, name);
  return swapGesture(playfield, ({ from, to }) => ({ type: "booster", name, at: from, to }));
}
