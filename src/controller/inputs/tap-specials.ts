import type { Move } from "../../api/moves.js";
import type { Cell } from "../../core/types.js";
import { tryOut } from "../../kernel/wrappers.js";
import { aimsAtQuads, type Gesture } from "../gesture.js";
import type { Playfield } from "../playfield.js";
import { cacheLast } from "./cache-last.js";

/** A click on a special piece fires it, unless the click goes on with a move that has been begun. */
export function withTaps(playfield: Playfield, gesture: Gesture): Gesture {
  const firesAt = cacheLast(playfield, (at: Cell) => tryOut(playfield.game, playfield.state, { type: "tap", at }).ok);
  // F fires where Enter cannot: Enter turns a quad whatever is in it, and without Shift it has to pick a special piece
  // up.
  const firesByF = playfield.keysOnly === true || aimsAtQuads(gesture);

  function tapAt(at: Cell | undefined): Move | undefined {
    const fires = at && firesAt(at) && !gesture.goesOnAt?.(at);
    return fires ? { type: "tap", at } : undefined;
  }

  function fire(at: Cell): boolean {
    const move = tapAt(at);
    return move !== undefined && playfield.play(move);
  }

  return {
    ...gesture,
    help: { ...gesture.help, f: "fire" },
    fire,
    key(keystroke) {
      const { control, secondary, cursor } = keystroke;
      if (gesture.key?.(keystroke)) return true;
      if (!firesByF) return control === "confirm" && !secondary && cursor.some(fire);
      return control === "fire" && cursor.some((at) => firesAt(at) && playfield.play({ type: "tap", at }));
    },
    intended: (focus) => (firesByF ? undefined : tapAt(focus)) ?? gesture.intended?.(focus),
  };
}
