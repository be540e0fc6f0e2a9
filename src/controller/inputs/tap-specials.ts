import type { Move } from "../../api/moves.js";
import type { Cell } from "../../core/types.js";
import { tryOut } from "../../kernel/game.js";
import { aimsAtQuads, type Gesture, type Seat } from "../gesture.js";
import { recalling } from "./recall.js";

/** A click on a special piece fires it, unless the click goes on with a move that has been begun. */
export function withTaps(seat: Seat, gesture: Gesture): Gesture {
  const firesAt = recalling(seat, (at: Cell) => tryOut(seat.game, seat.state, { type: "tap", at }).ok);
  // F fires where Enter cannot: Enter turns a quad whatever is in it, and without Shift it has to pick a special piece
  // up.
  const firesByF = seat.keysOnly === true || aimsAtQuads(gesture);

  function tapAt(at: Cell | undefined): Move | undefined {
    const fires = at && firesAt(at) && !gesture.goesOnAt?.(at);
    return fires ? { type: "tap", at } : undefined;
  }

  function fire(at: Cell): boolean {
    const move = tapAt(at);
    return move !== undefined && seat.play(move);
  }

  return {
    ...gesture,
    help: { ...gesture.help, f: "fire" },
    fire,
    key(keystroke) {
      const { control, secondary, cursor } = keystroke;
      if (gesture.key?.(keystroke)) return true;
      if (!firesByF) return control === "confirm" && !secondary && cursor.some(fire);
      return control === "fire" && cursor.some((at) => firesAt(at) && seat.play({ type: "tap", at }));
    },
    intended: (focus) => (firesByF ? undefined : tapAt(focus)) ?? gesture.intended?.(focus),
  };
}
