import type { Gesture, Seat } from "../gesture.js";
import { choiceGesture } from "./choice.js";
import { dropGesture } from "./drop.js";
import { linkGesture } from "./link.js";
import { pathGesture } from "./path.js";
import { placeGesture } from "./place.js";
import { rotateGesture } from "./rotate.js";
import { shiftGesture } from "./shift.js";
import { shootGesture } from "./shoot.js";
import { slideGesture } from "./slide.js";
import { swapGesture } from "./swap.js";
import { withTaps } from "./tap-specials.js";
import { tapGesture } from "./tap.js";

const GESTURES = new Map<string, (seat: Seat) => Gesture>([
  ["swap", swapGesture],
  ["tap", tapGesture],
  ["shift", shiftGesture],
  ["rotate", rotateGesture],
  ["drop", dropGesture],
  ["link", linkGesture],
  ["path", pathGesture],
  ["slide", slideGesture],
  ["place", placeGesture],
  ["shoot", shootGesture],
]);

/**
 * The gesture of the level's input. A mechanic's input is played by picking cells, even if it has a built-in's name.
 */
export function gestureOf(seat: Seat): Gesture {
  const { input, tapSpecials } = seat.game.level;
  const isOwn = seat.game.mechanics.some(({ inputs = {} }) => Object.keys(inputs).includes(input));
  const gesture = ((isOwn ? undefined : GESTURES.get(input)) ?? choiceGesture)(seat);
  return tapSpecials && input !== "tap" ? withTaps(seat, gesture) : gesture;
}
