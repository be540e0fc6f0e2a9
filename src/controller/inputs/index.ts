import type { Gesture } from "../gesture.js";
import type { Playfield } from "../playfield.js";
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

const GESTURES = new Map<string, (playfield: Playfield) => Gesture>([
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
export function gestureOf(playfield: Playfield): Gesture {
  const { input, tapSpecials } = playfield.game.level;
  const isOwn = playfield.game.mechanics.some(({ inputs = {} }) => Object.keys(inputs).includes(input));
  const gesture = ((isOwn ? undefined : GESTURES.get(input)) ?? choiceGesture)(playfield);
  return tapSpecials && input !== "tap" ? withTaps(playfield, gesture) : gesture;
}
