// What is wrong with a saved duel's clocks, and with the garbage that they have yet to reach.
import { conflict, type Problem } from "../core/problems.js";
import { rulesOf } from "../kernel/wrappers.js";
import { hasBottle } from "../parts/falling/shapes.js";
import { ticksAllowed } from "./delay.js";
import type { DuelSetup } from "./form.js";
import { rivalOf } from "./players.js";
import type { DuelState, Player } from "./types.js";

function fitsGame({ games, clocks, resigned }: DuelState, player: Player): boolean {
  const clock = clocks![player];
  const { ticks = clock } = games[player]!;
  // A paced game that resigns first plays on until it is at rest, and the duel's clock does not count those ticks.
  return resigned === player ? ticks >= clock : ticks === clock;
}

const isTooFarAhead = ({ form, options }: DuelSetup, state: DuelState, player: Player): boolean =>
  Math.min(ticksAllowed(options, state, player), form.ticksToEnd?.(state, player) ?? Infinity) < 0;

/** Whether the clocks allow that each parcel has been sent and has not yet arrived, in the order of the list. */
function couldBeInTransit({ game, options }: DuelSetup, { clocks, inTransit }: DuelState, player: Player): boolean {
  const parcels = inTransit![player];
  const latest = clocks![rivalOf(player)] + options.delayTicks!;
  return parcels.every(({ arrivesAt, count, colors }, place) => {
    const earliest = parcels[place - 1]?.arrivesAt ?? Math.max(clocks![player] + 1, options.delayTicks!);
    const hasItsColors = colors?.length === (hasBottle(rulesOf(game)) ? count : undefined);
    return arrivesAt >= earliest && arrivesAt <= latest && hasItsColors;
  });
}

export function* clockProblems(setup: DuelSetup, state: DuelState): Generator<Problem> {
  if (!state.clocks) return;
  for (const player of [0, 1] as const) {
    if (!fitsGame(state, player)) yield conflict(["clocks", player], `clocks[${player}] does not fit its game`);
    if (isTooFarAhead(setup, state, player)) {
      yield conflict(["clocks", player], `clocks[${player}] is further ahead than delayTicks allows`);
    }
    if (state.inTransit && !couldBeInTransit(setup, state, player)) {
      yield conflict(["inTransit", player], `inTransit[${player}] does not fit the clocks and the level`);
    }
  }
}
