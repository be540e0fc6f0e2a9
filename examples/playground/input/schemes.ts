import type { FullLevel } from "tilefall";
import { dropScheme } from "./drop.js";
import { rotateScheme } from "./rotate.js";
import type { Scheme, Seat } from "./scheme.js";
import { shiftScheme } from "./shift.js";
import { swapScheme } from "./swap.js";
import { tapScheme } from "./tap.js";

/** The scheme for each value of a level's `input`. */
export const schemes: Record<FullLevel["input"], (seat: Seat) => Scheme> = {
  swap: (seat) => swapScheme((move) => seat.play(move)),
  tap: tapScheme,
  shift: shiftScheme,
  rotate: rotateScheme,
  drop: dropScheme,
};
