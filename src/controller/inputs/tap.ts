import type { Move } from "../../api/moves.js";
import type { Cell } from "../../core/types.js";
import type { Gesture } from "../gesture.js";
import type { Playfield } from "../playfield.js";

export function tapGesture(playfield: Playfield, moveAt = (at: Cell): Move => ({ type: "tap", at })): Gesture {
  return {
    help: { arrows: "move", space: "clear" },
    click: (at) => playfield.play(moveAt(at)),
    intended: (focus) => focus && moveAt(focus),
  };
}
