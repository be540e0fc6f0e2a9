import { badArgument } from "../../core/errors.js";
import { rulesOf } from "../../kernel/game.js";
import type { Gesture, Seat } from "../gesture.js";
import { swapGesture } from "./swap.js";
import { tapGesture } from "./tap.js";
import { trailGesture } from "./trail.js";

/** Picks two cells with the keys alone. Unlike those of a swipe, they need not be neighbors. */
function anyTwoCells(seat: Seat, name: string): Gesture {
  return trailGesture(seat, {
    extend: (trail, cell) => [...trail, cell],
    follow: (trail) => trail,
    finish: ([at, to = at]) => seat.play({ type: "booster", name, at, to }),
    isComplete: (trail) => trail.length === 2,
    stepsByArrows: false,
  });
}

/** One cell is picked as a tap is made, and two as a swap is. */
export function boosterGesture(seat: Seat, name: string): Gesture {
  const cells = rulesOf(seat.game).catalog.boosters.get(name)?.item.cells;
  if (!cells) badArgument("booster", "null, or the name of a booster that needs a cell", name);
  if (cells === 1) return { ...tapGesture(seat, (at) => ({ type: "booster", name, at })), help: undefined };
  if (seat.keysOnly) return anyTwoCells(seat, name);
  return swapGesture(seat, ({ from, to }) => ({ type: "booster", name, at: from, to }));
}
