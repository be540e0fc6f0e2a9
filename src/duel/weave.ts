// With `delayTicks`, only each player's own list of moves matters. `weave` merges the two into a short list that can be
// played in order.
import { MAX_TICKS, ticksIn, type Move } from "../api/moves.js";
import { lastOf } from "../core/built-ins.js";
import { rivalOf } from "./players.js";
import type { DuelMove, Player } from "./types.js";

/** One player's moves, and how far they have been woven in. */
class Strand {
  clock = 0;
  /** Each move that is no tick, with the time on the clock at which it was made. */
  private readonly steps: { at: number; move: Move }[] = [];
  private next = 0;
  /** The clock after the last move. An ending may have cut a tick short, so the sum of the ticks can be too high. */
  private readonly end: number;

  constructor(moves: readonly Move[], lastClock: number) {
    let at = 0;
    for (const move of moves) {
      if (move.type === "tick") at += ticksIn(move);
      else this.steps.push({ at, move });
    }
    this.end = Math.min(at, lastClock);
  }

  get isDone(): boolean {
    return this.next === this.steps.length && this.clock >= this.end;
  }

  /** The next moves, as far as they go with the clock no later than `limit`. */
  *takeUpTo(limit: number): Generator<Move> {
    while (!this.isDone) {
      const step = this.steps[this.next];
      const count = Math.min(Math.min(step?.at ?? this.end, limit) - this.clock, MAX_TICKS);
      if (count > 0) {
        this.clock += count;
        yield { type: "tick", count };
      } else if (step?.at === this.clock) {
        this.next++;
        yield step.move;
      } else return;
    }
  }
}

/** The players take turns to run as far ahead as they may. `clocks` are those of the state that the moves led to. */
export function weave(entries: readonly DuelMove[], clocks: readonly [number, number], delayTicks: number): DuelMove[] {
  // Resigning ends the duel for both, so it stays last.
  const resigning = lastOf(entries)?.move.type === "resign" ? entries.slice(-1) : [];
  const played = entries.slice(0, entries.length - resigning.length);
  const strands = clocks.map((clock, player) => {
    const own = played.filter((entry) => entry.player === player).map(({ move }) => move);
    return new Strand(own, clock);
  });
  const woven: DuelMove[] = [];
  for (let player: Player = 0; !strands.every(({ isDone }) => isDone); player = rivalOf(player)) {
    const rival = strands[rivalOf(player)]!;
    const limit = rival.isDone ? Infinity : rival.clock + delayTicks - 1;
    for (const move of strands[player]!.takeUpTo(limit)) woven.push({ player, move });
  }
  return [...woven, ...resigning];
}
