import type { Move } from "../api/moves.js";
import type { Live } from "../kernel/live/live.js";
import { playMove } from "../kernel/moves/play.js";
import { scriptedMove } from "../parts/script/follow.js";

/** On a board at rest, plays the move that a script asks for, adds it to `moves`, and returns whether there was one. */
export function followScript(live: Live, moves: Move[] | undefined): boolean {
  const move = scriptedMove(live);
  if (!move) return false;
  moves?.push(move);
  playMove(live, move);
  return true;
}
