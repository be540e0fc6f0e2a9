import type { Move } from "../../api/moves.js";
import { isHole, tileAt } from "../../board/board.js";
import { lastOf } from "../../core/built-ins.js";
import { sameJson } from "../../core/json.js";
import type { Cell } from "../../core/types.js";
import { extendChoice, isComplete, knownMoveThrough, moveThrough } from "./choice-moves.js";
import type { Gesture } from "../gesture.js";
import type { Playfield } from "../playfield.js";
import { isInPresentScene } from "../scene.js";
import { cacheLast } from "./cache-last.js";
import { cellsCrossed, trailGesture, type Trail } from "./trail.js";

/** For an input that a mechanic brings: the player picks the cells of a move. */
export function choiceGesture(playfield: Playfield): Gesture {
  const legal = (): Move[] => playfield.game.legalMoves(playfield.state);

  function extend(trail: Trail, cell: Cell): Trail {
    return isInPresentScene(playfield, cell) && !isHole(playfield.state.board, cell)
      ? extendChoice(trail, cell)
      : trail;
  }

  /**
   * Leaves the trail as it is if the clicked piece would complete a move that the game does not know. The click then
   * begins a new trail.
   */
  function extendByClick(trail: Trail, cell: Cell): Trail {
    const { game, state } = playfield;
    const next = extend(trail, cell);
    const isLast = trail.length > 0 && isComplete(legal(), next);
    return isLast && tileAt(state.board, cell) && !knownMoveThrough(game, state, next) ? trail : next;
  }

  const gesture = trailGesture(playfield, {
    extend: extendByClick,
    follow: (trail, from, to) => cellsCrossed(playfield.state.board, from, to, true).reduce(extend, trail),
    finish: (cells, secondary) =>
      playfield.play(moveThrough(playfield.game, playfield.state, cells, Number(secondary))),
    isComplete: (cells) => isComplete(legal(), cells),
    stepsByArrows: false,
  });

  const meantBy = cacheLast(playfield, (cells: Trail) => moveThrough(playfield.game, playfield.state, cells));

  function intended(focus: Cell | undefined): Move | undefined {
    const picked = gesture.selected();
    const cells = focus && !sameJson(focus, lastOf(picked)) ? extend(picked, focus) : picked;
    return cells.length > 0 ? meantBy(cells) : undefined;
  }

  return { ...gesture, intended };
}
