import type { Move } from "../../api/moves.js";
import { isHole, tileAt } from "../../board/board.js";
import { lastOf } from "../../core/built-ins.js";
import { sameJson } from "../../core/json.js";
import type { Cell } from "../../core/types.js";
import { extendChoice, isComplete, knownMoveThrough, moveThrough } from "../../gestures/choice.js";
import { isInScene } from "../../parts/scenes/areas.js";
import type { Gesture, Seat } from "../gesture.js";
import { sceneOf } from "../scene.js";
import { recalling } from "./recall.js";
import { cellsCrossed, trailGesture, type Trail } from "./trail.js";

/** For an input that a mechanic brings: the player picks the cells of a move. */
export function choiceGesture(seat: Seat): Gesture {
  const legal = (): Move[] => seat.game.legalMoves(seat.state);

  function extend(trail: Trail, cell: Cell): Trail {
    return isInScene(sceneOf(seat), cell) && !isHole(seat.state.board, cell) ? extendChoice(trail, cell) : trail;
  }

  /**
   * Leaves the trail as it is if the clicked piece would complete a move that the game does not know. The click then
   * begins a new trail.
   */
  function extendByClick(trail: Trail, cell: Cell): Trail {
    const { game, state } = seat;
    const next = extend(trail, cell);
    const isLast = trail.length > 0 && isComplete(legal(), next);
    return isLast && tileAt(state.board, cell) && !knownMoveThrough(game, state, next) ? trail : next;
  }

  const gesture = trailGesture(seat, {
    extend: extendByClick,
    follow: (trail, from, to) => cellsCrossed(seat.state.board, from, to, true).reduce(extend, trail),
    finish: (cells, secondary) => seat.play(moveThrough(seat.game, seat.state, cells, Number(secondary))),
    isComplete: (cells) => isComplete(legal(), cells),
    stepsByArrows: false,
  });

  const meantBy = recalling(seat, (cells: Trail) => moveThrough(seat.game, seat.state, cells));

  function intended(focus: Cell | undefined): Move | undefined {
    const picked = gesture.selected();
    const cells = focus && !sameJson(focus, lastOf(picked)) ? extend(picked, focus) : picked;
    return cells.length > 0 ? meantBy(cells) : undefined;
  }

  return { ...gesture, intended };
}
