// Looks one clearing ahead, without the generator.
import type { Move } from "../../api/moves.js";
import { inReadingOrder } from "../../board/reading-order.js";
import { EventLog } from "../../core/events.js";
import type { Cell } from "../../core/types.js";
import type { Live } from "../live/live.js";
import { copyLive } from "../live/save.js";
import { probing, REHEARSAL_RNG } from "../turn/foresight.js";
import { playBoardMove } from "../turn/turn.js";
import { legalMoves } from "./legal.js";
import { playMove } from "./play.js";

/** Makes `scratch` the game after the first clearing of a legal move, before anything falls. */
export function probe(scratch: Live, live: Live, move: Move): void {
  copyLive(scratch, live, REHEARSAL_RNG);
  probing(scratch, () => playBoardMove(scratch, move));
}

/**
 * The legal move whose probe is rated highest. The input's own `merit` breaks ties, and then the lowest move, where
 * more can cascade.
 */
export function bestMove(scratch: Live, live: Live, rate: (after: Live) => number): Move | undefined {
  const { input } = live.rules;
  let best: Move | undefined;
  let bestRating = -Infinity;
  let bestMerit = -Infinity;
  for (const move of legalMoves(live)) {
    probe(scratch, live, move);
    const rating = rate(scratch);
    if (rating < bestRating) continue;
    const merit = input.merit?.(scratch) ?? scratch.turn.removed;
    if (rating > bestRating || merit >= bestMerit) [best, bestRating, bestMerit] = [move, rating, merit];
  }
  return best;
}

/** The cells whose pieces wave 1 of a move removes. It spoils the live game. */
export function preview(live: Live, move: Move | undefined): Cell[] {
  const log = (live.grid.log = new EventLog());
  probing(live, () => playMove(live, move));
  const cells: number[] = [];
  for (const event of log.events) {
    if (event.type === "removed" && event.layer === "piece" && event.wave === 1) cells.push(live.grid.find(event.at));
  }
  return inReadingOrder(cells).map((cell) => live.grid.at(cell));
}
