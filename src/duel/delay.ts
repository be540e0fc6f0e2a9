// A duel with `delayTicks`. Nothing that one player does reaches the other in less than the delay, and no clock gets that
// far ahead. So each well always knows all that can touch it, whichever player's moves are played first.
import type { FullLevel } from "../api/level.js";
import type { DuelForm } from "./form.js";
import type { GarbageOptions } from "./options.js";
import { rankOf, RANKS } from "./outcome.js";
import { rivalOf } from "./players.js";
import type { Player, VisibleDuelState } from "./types.js";

const isPlaying = ({ games }: VisibleDuelState, player: Player): boolean => games[player]!.status === "playing";

/** The most ticks that a player may play before the other's clock has to catch up. */
export function ticksAllowed({ delayTicks }: GarbageOptions, state: VisibleDuelState, player: Player): number {
  const rival = rivalOf(player);
  if (delayTicks === undefined || !isPlaying(state, rival)) return Infinity;
  return state.clocks![rival] + delayTicks - 1 - state.clocks![player];
}

/**
 * Two wells with a delay, where the clocks decide whose game ended first. An ended game's clock stops at its ending.
 */
export function withDelay(wells: DuelForm, level: FullLevel, delayTicks: number): DuelForm {
  const limit = level.time ?? Infinity;
  /** Time is up for both on the same tick, although a chain may keep one of them playing for longer. */
  const timeOf = ({ clocks }: VisibleDuelState, player: Player): number => Math.min(clocks![player], limit);
  const endOf = (state: VisibleDuelState, player: Player): number =>
    isPlaying(state, player) ? Infinity : timeOf(state, player);

  function ticksToEnd(state: VisibleDuelState, player: Player): number {
    const end = endOf(state, rivalOf(player));
    return end < limit ? end + delayTicks - state.clocks![player] : Infinity;
  }

  return {
    ...wells,
    ticksToEnd,
    isOut: (state, player) => !isPlaying(state, player),

    ranks(state) {
      const goesOn = (player: Player): boolean => isPlaying(state, player) && ticksToEnd(state, player) > 0;
      if (goesOn(0) || goesOn(1)) return undefined;
      const first = Math.min(endOf(state, 0), endOf(state, 1));
      const rankThen = (player: Player): number =>
        endOf(state, player) === first ? rankOf(state.games[player]!) : RANKS.playing;
      return [rankThen(0), rankThen(1)];
    },

    hasOutlasted(state, player) {
      const rival = rivalOf(player);
      return rankOf(state.games[rival]!) === RANKS.lost && endOf(state, rival) < timeOf(state, player);
    },
  };
}
