import type { Cell } from "../../core/types.js";
import type { Gesture } from "../gesture.js";
import type { Playfield } from "../playfield.js";

export function rotateGesture(playfield: Playfield): Gesture {
  const turn = (at: Cell, back: boolean): boolean =>
    playfield.play({ type: "rotate", at, direction: back ? "ccw" : "cw" });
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
