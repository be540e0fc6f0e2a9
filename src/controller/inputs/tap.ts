import type { Move } from "../../api/moves.js";
import type { Cell } from "../../core/types.js";
import type { Gesture, Seat } from "../gesture.js";

export function tapGesture(seat: Seat, moveAt = (at: Cell): Move => ({ type: "tap", at })): Gesture {
  return {
    help: { arrows: "move", space: "clear" },
    click: (at) => seat.play(moveAt(at)),
    intended: (focus) => focus && moveAt(focus),
  };
}
