import type { Move } from "../../api/moves.js";
import type { Cell } from "../../core/types.js";
import { unwrapped } from "../../kernel/game.js";
import type { Gesture, Seat } from "../gesture.js";
import { recalling } from "./recall.js";

/** A click on a special piece fires it, unless the click finishes a move that has been begun. */
export function withTaps(seat: Seat, gesture: Gesture): Gesture {
  const firesAt = recalling(seat, (at: Cell) => unwrapped(seat.game).play(seat.state, { type: "tap", at }).ok);

  function tapAt(at: Cell | undefined): Move | undefined {
    return at && !gesture.selected?.().length && firesAt(at) ? { type: "tap", at } : undefined;
  }

  return {
    ...gesture,
    fire(at) {
      const move = tapAt(at);
      return move !== undefined && seat.play(move);
    },
    intended: (focus) => (gesture.span === 2 ? undefined : tapAt(focus)) ?? gesture.intended?.(focus),
  };
}
