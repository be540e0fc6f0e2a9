import { hasHexes } from "../../board/plane.js";
import type { Cell } from "../../core/types.js";
import { extendLink } from "../../gestures/trail.js";
import type { Gesture } from "../gesture.js";
import type { Playfield } from "../playfield.js";
import { isInPresentScene } from "../scene.js";
import { cellsCrossed, trailGesture, type Trail } from "./trail.js";

/** A link grows under the pointer, and shrinks when the pointer goes back along it. */
export function linkGesture(playfield: Playfield): Gesture {
  const { match } = playfield.game.level;
  const diagonal = match.diagonal === true;
  const extend = (trail: Trail, cell: Cell): Trail =>
    isInPresentScene(playfield, cell) ? extendLink(playfield.state.board, trail, cell, match) : trail;
  const gesture = trailGesture(playfield, {
    extend,
    follow: (trail, from, to) => cellsCrossed(playfield.state.board, from, to, diagonal).reduce(extend, trail),
    finish: (cells) => cells.length > 1 && playfield.play({ type: "link", cells }),
    stepsByArrows: !diagonal && !hasHexes(playfield.state.board),
  });
  return {
    ...gesture,
    intended() {
      const cells = gesture.selected();
      return cells.length > 1 ? { type: "link", cells } : undefined;
    },
  };
}
