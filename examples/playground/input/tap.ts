import type { Cell, Move } from "tilefall";
import type { Scheme, Seat } from "./scheme.js";

/** Serves the tap games and the hammer. */
export const tapScheme = (seat: Seat, moveAt = (at: Cell): Move => ({ type: "tap", at })): Scheme => ({
  help: ["Tap a group of tiles of one color.", "Arrow keys move, and Enter taps."],
  activate: (at) => seat.play(moveAt(at)),
  marks: (focus) => ({ preview: focus && seat.game.preview(seat.state, moveAt(focus)) }),
});
