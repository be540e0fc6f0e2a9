import { hasHexes } from "../../board/plane.js";
import type { Cell } from "../../core/types.js";
import { extendLink } from "../../gestures/trail.js";
import { isInScene } from "../../parts/scenes/areas.js";
import type { Gesture, Seat } from "../gesture.js";
import { sceneOf } from "../scene.js";
import { cellsCrossed, trailGesture, type Trail } from "./trail.js";

/** A link grows under the pointer, and shrinks when the pointer goes back along it. */
export function linkGesture(seat: Seat): Gesture {
  const { match } = seat.game.level;
  const diagonal = match.diagonal === true;
  const extend = (trail: Trail, cell: Cell): Trail =>
    isInScene(sceneOf(seat), cell) ? extendLink(seat.state.board, trail, cell, match) : trail;
  const gesture = trailGesture(seat, {
    extend,
    follow: (trail, from, to) => cellsCrossed(seat.state.board, from, to, diagonal).reduce(extend, trail),
    finish: (cells) => cells.length > 1 && seat.play({ type: "link", cells }),
    stepsByArrows: !diagonal && !hasHexes(seat.state.board),
  });
  return {
    ...gesture,
    intended() {
      const cells = gesture.selected();
      return cells.length > 1 ? { type: "link", cells } : undefined;
    },
  };
}
