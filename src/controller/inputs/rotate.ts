import type { Cell } from "../../core/types.js";
import type { Gesture, Seat } from "../gesture.js";

export function rotateGesture(seat: Seat): Gesture {
  const turn = (at: Cell, back: boolean): boolean => seat.play({ type: "rotate", at, direction: back ? "ccw" : "cw" });
  return {
    help: { arrows: "move", space: "turn right", z: "turn left" },
    span: { width: 2, height: 2 },
    click: turn,
    key({ key, cursor }) {
      if (key !== "x" && key !== "z") return false;
      turn(cursor[0]!, key === "z");
      return true;
    },
  };
}
