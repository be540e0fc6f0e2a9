// Garbage between the chain that makes it and the well that it falls into.
import type { Garbage } from "./parcel.js";
import { rivalOf, withValueFor } from "./players.js";
import type { DuelState, Player } from "./types.js";

function withPending(state: DuelState, player: Player, { count, colors }: Garbage): DuelState {
  const waiting = state.colors ?? [[], []];
  return {
    ...state,
    pending: withValueFor(state.pending, player, state.pending[player] + count),
    ...(colors && { colors: withValueFor(waiting, player, [...waiting[player], ...colors]) }),
  };
}

/** Takes the oldest of a player's pending garbage away. */
export function withoutPending(state: DuelState, player: Player, count: number): DuelState {
  const { pending, colors } = state;
  return {
    ...state,
    pending: withValueFor(pending, player, pending[player] - count),
    ...(colors && { colors: withValueFor(colors, player, colors[player].slice(count)) }),
  };
}

/**
 * New garbage first cancels the mover's own pending garbage. The rest goes to the rival, at once or after the delay.
 */
export function sendGarbage(before: DuelState, player: Player, made: Garbage, delayTicks?: number): DuelState {
  const rival = rivalOf(player);
  const canceled = Math.min(made.count, before.pending[player]);
  const state = withoutPending(before, player, canceled);
  const rest = { count: made.count - canceled, ...(made.colors && { colors: made.colors.slice(canceled) }) };
  if (delayTicks === undefined) return withPending(state, rival, rest);
  if (rest.count === 0) return state;
  const parcel = { ...rest, arrivesAt: state.clocks![player] + delayTicks };
  return { ...state, inTransit: withValueFor(state.inTransit!, rival, [...state.inTransit![rival], parcel]) };
}

/** Moves a player's clock on, if the duel keeps clocks. The garbage that it reaches becomes pending. */
export function passTicks(before: DuelState, player: Player, ticks: number): DuelState {
  const { clocks, inTransit } = before;
  if (!clocks) return before;
  const now = clocks[player] + ticks;
  const state: DuelState = { ...before, clocks: withValueFor(clocks, player, now) };
  if (!inTransit) return state;
  const arrived = inTransit[player].filter(({ arrivesAt }) => arrivesAt <= now);
  return {
    ...arrived.reduce((sum, parcel) => withPending(sum, player, parcel), state),
    inTransit: withValueFor(inTransit, player, inTransit[player].slice(arrived.length)),
  };
}
