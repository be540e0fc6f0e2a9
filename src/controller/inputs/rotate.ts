import type { Gesture, Seat } from "../gesture.js";

export function rotateGesture(seat: Seat): Gesture {
  return {
    span: 2,
    click: (at, secondary) => seat.play({ type: "rotate", at, direction: secondary ? "ccw" : "cw" }),
  };
}
