// The moves of a duel, as links store them: in runs by one player, each after a number for its length and its player.
import type { DuelMove } from "../api/duel.js";
import type { Reader, Writer } from "./bytes.js";
import { packMove, unpackMove } from "./link-moves.js";

/** Calls `onMove` after each move, so that the caller can give up a link as soon as it is too long. */
export function packDuelMoves(writer: Writer, moves: readonly DuelMove[], onMove: () => void): void {
  moves.forEach(({ player, move }, index) => {
    if (moves[index - 1]?.player !== player) {
      let more = 0;
      while (moves[index + more + 1]?.player === player) more++;
      writer.number(more * 2 + player);
    }
    packMove(writer, move);
    onMove();
  });
}

/** Reads to the end, but stops once it has more than `most` moves. */
export function unpackDuelMoves(reader: Reader, most: number): DuelMove[] {
  const moves: DuelMove[] = [];
  while (!reader.done && moves.length <= most) {
    const head = reader.number();
    const player = head % 2 === 0 ? 0 : 1;
    for (let more = head >> 1; more >= 0 && moves.length <= most; more--) {
      moves.push({ player, move: unpackMove(reader) });
    }
  }
  return moves;
}
