import type { Direction } from "tilefall";
import { button } from "../ui/buttons.js";
import type { Scheme, Seat } from "./scheme.js";

export function rotateScheme(seat: Seat): Scheme {
  let direction: Direction = "cw";
  const cw = button("clockwise", "Turn right", () => choose("cw"));
  const ccw = button("counterclockwise", "Turn left", () => choose("ccw"));

  function choose(chosen: Direction): void {
    direction = chosen;
    cw.ariaPressed = String(chosen === "cw");
    ccw.ariaPressed = String(chosen === "ccw");
  }

  choose("cw");
  return {
    help: [
      "Tap where four tiles meet to turn them. The right mouse button turns the other way.",
      "Arrow keys move. Enter turns, and Shift+Enter turns the other way.",
    ],
    span: 2,
    pad: [ccw, cw],
    activate: (at, other) =>
      seat.play({ type: "rotate", at, direction: (direction === "cw") !== other ? "cw" : "ccw" }),
    marks: (focus) => (focus ? { cursor: { at: focus, span: 2 } } : {}),
  };
}
