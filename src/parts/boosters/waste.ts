// Whether a booster would do anything is found out by using it on a copy of the game.
import { tileOn } from "../../board/tiles.js";
import { EventLog } from "../../core/events.js";
import { sameJson } from "../../core/json.js";
import type { Live } from "../../kernel/live/live.js";
import { withoutHeldPiece, withoutHidden } from "../../kernel/live/masks.js";
import { borrow, giveBack } from "../../kernel/live/pool.js";
import { copyLive } from "../../kernel/live/save.js";
import { asksToEnd } from "../../kernel/live/turn-state.js";
import { beginClearing } from "../../kernel/turn/clear.js";
import { claimForPending, detonate } from "../layers/strikes.js";

/** Two pieces that are alike may have traded places, which no player would call a change. */
function piecesLookAlike(before: Live, after: Live): boolean {
  const lookOf = ({ grid }: Live, cell: number): object | undefined =>
    grid.hasPiece(cell) ? { ...tileOn(grid, cell), id: 0 } : undefined;
  return before.rules.cells.every(
    (cell) => before.grid.ids[cell] === after.grid.ids[cell] || sameJson(lookOf(before, cell), lookOf(after, cell)),
  );
}

function clearPending(live: Live): void {
  beginClearing(live);
  claimForPending(live);
  detonate(live);
}

/**
 * Whether a booster would change nothing. Only its own work and its hits count, since whatever would fall or match
 * afterward would do so after any move.
 */
export function isWasted(live: Live, use: (copy: Live) => void): boolean {
  const copy = borrow(live.rules);
  const { events } = (copy.grid.log = new EventLog());
  copyLive(copy, live);
  copy.resetTurn();
  withoutHeldPiece(copy, () => {
    use(copy);
    withoutHidden(copy, clearPending);
  });
  const isSame =
    events.every(({ type }) => type === "moved" || type === "shuffled") &&
    piecesLookAlike(live, copy) &&
    sameJson(live.saved.mechanics, copy.saved.mechanics) &&
    !asksToEnd(copy.turn);
  return giveBack(copy, isSame);
}
