import type { Cell } from "../../core/types.js";
import type { Gesture, Seat } from "../gesture.js";

export function rotateGesture(seat: Seat): Gesture {
  const turn = (at: Cell, back: boolean): boolean => seat.play({ type: "rotate", at, direction: back ? "ccw" : "cw" });
  return {
    help: { arrows: "move", space: "turn right", z: "turn left" },
    span: { width: 2, height: 2 },
    click: turn,
    key({ control, cursor }) {
      if (control !== "clockwise" && control !== "counterclockwise") return false;
      turn(cursor[0]!, control === "counterclockwise");
      return true;
    },
  };
}
