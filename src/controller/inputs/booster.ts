import { badArgument } from "../../core/errors.js";
import { rulesOf } from "../../kernel/game.js";
import type { Gesture, Seat } from "../gesture.js";
import { swapGesture } from "./swap.js";
import { tapGesture } from "./tap.js";

/** One cell is picked as a tap is made, and two as a swap is. */
export function boosterGesture(seat: Seat, name: string): Gesture {
  const cells = rulesOf(seat.game).catalog.boosters.get(name)?.item.cells;
  if (!cells) badArgument("booster", "null, or the name of a booster that needs a cell", name);
  return cells === 1
    ? tapGesture(seat, (at) => ({ type: "booster", name, at }))
    : swapGesture(seat, ({ from, to }) => ({ type: "booster", name, at: from, to }));
}
