// What is wrong with a saved duel's clocks, and with the garbage that they have yet to reach.
import { conflict, type Problem } from "../core/problems.js";
import { rulesOf } from "../kernel/game.js";
import { hasBottle } from "../parts/falling/shapes.js";
import { ticksAllowed } from "./delay.js";
import { rivalOf, type Table } from "./form.js";
import type { DuelState, Player } from "./types.js";

function fitsGame({ games, clocks, resigned }: DuelState, player: Player): boolean {
  const clock = clocks![player];
  const { ticks = clock } = games[player]!;
  // A paced game that resigns first plays on to rest, in no time of the duel's.
  return resigned === player ? ticks >= clock : ticks === clock;
}

const isTooFarAhead = ({ form, options }: Table, state: DuelState, player: Player): boolean =>
  Math.min(ticksAllowed(options, state, player), form.ticksToEnd?.(state, player) ?? Infinity) < 0;

/** Whether each parcel has been sent and has not arrived, in its order. */
function couldBeInTransit({ game, options }: Table, { clocks, inTransit }: DuelState, player: Player): boolean {
  const parcels = inTransit![player];
  const latest = clocks![rivalOf(player)] + options.delayTicks!;
  return parcels.every(({ arrivesAt, count, colors }, place) => {
    const earliest = parcels[place - 1]?.arrivesAt ?? Math.max(clocks![player] + 1, options.delayTicks!);
    const hasItsColors = colors?.length === (hasBottle(rulesOf(game)) ? count : undefined);
    return arrivesAt >= earliest && arrivesAt <= latest && hasItsColors;
  });
}

export function* clockProblems(table: Table, state: DuelState): Generator<Problem> {
  if (!state.clocks) return;
  for (const player of [0, 1] as const) {
    if (!fitsGame(state, player)) yield conflict(["clocks", player], `clocks[${player}] does not fit its game`);
    if (isTooFarAhead(table, state, player)) {
      yield conflict(["clocks", player], `clocks[${player}] is further ahead than delayTicks allows`);
    }
    if (state.inTransit && !couldBeInTransit(table, state, player)) {
      yield conflict(["inTransit", player], `inTransit[${player}] does not fit the clocks and the level`);
    }
  }
}
