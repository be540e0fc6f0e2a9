// Hits that come from no match: those of blasts, boosters and hooks. They wait until a wave's matches have cleared.
import { NONE, NOWHERE } from "../../core/none.js";
import type { Strike } from "../../kernel/contracts/work.js";
import type { Live } from "../../kernel/live/live.js";
import { scoreClearing } from "../../kernel/turn/score.js";
import { claim, clearOverFloor, hitFloor, hitLayers } from "./hits.js";

/** Makes the hits of a strike and scores them at `anchor`, with the pieces in `spent` that it used up. */
export function strike(
  live: Live,
  { cells, cause, reachesFloor }: Strike,
  anchor: number,
  spent: readonly number[] = NONE,
): void {
  const { grid } = live;
  const emptied = [...spent];
  for (const cell of cells) {
    if (hitLayers(live, cell, cause) && !grid.hasPiece(cell)) emptied.push(cell);
    if (reachesFloor && grid.isLayered && grid.isOpen(cell)) hitFloor(live, cell, cause);
  }
  for (const cell of spent) clearOverFloor(live, cell, cause);
  scoreClearing(live, { shape: "blast", color: null, size: live.wave.cleared }, anchor, emptied, cause);
}

/** Asks for a strike in its turn: in this wave or, between waves, in the next. */
export function queueStrike({ wave }: Live, effect: Strike, source: number): void {
  wave.pending.push({ source, effect });
}

export function claimForPending(live: Live): void {
  for (const { claims = NONE } of live.wave.pending) for (const cell of claims) claim(live, cell);
}

/** Sets off what is pending or due, and what that sets off in turn. Each link of a chain is a step. */
export function detonate(live: Live): void {
  const { grid, rules } = live;
  const { pending, due } = live.wave;
  const { log } = grid;
  live.wave.due = NONE;
  for (const cell of due) queueStrike(live, { cells: [cell], cause: "blast", reachesFloor: false }, -1);
  for (let next = 0, linkEnd = 0; next < pending.length; next++) {
    if (next === linkEnd) {
      log?.nextStep();
      linkEnd = pending.length;
    }
    // A piece fires once a wave, so only a mechanic that keeps swapping them gets this far.
    if (next > 1000 + 10 * rules.cells.length) {
      live.turn.isRunaway = true;
      break;
    }
    const { source, effect } = pending[next]!;
    if (log) log.source = source;
    if ("tile" in effect) rules.firing.fire(live, effect);
    else strike(live, effect, effect.cells.find((cell) => grid.isOpen(cell)) ?? NOWHERE);
  }
  pending.length = 0;
}
