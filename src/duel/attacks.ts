// What a move sends to the other well: garbage for its points or, in a game of capsules, for its lines.
import type { TileSpec } from "../api/level.js";
import type { State } from "../api/state.js";
import type { Rules } from "../kernel/contracts/rules.js";
import { hasBottle } from "../parts/falling/shapes.js";
import type { Chain } from "./chain.js";
import { rivalOf, withOwn } from "./form.js";
import { isWellEmpty } from "./garbage.js";
import type { DuelState, Player } from "./types.js";

export const POINTS_A_GARBAGE = 70;
export const FOR_EMPTY_WELL = 30;

interface Attack {
  /** What falls into a well. Where it has colors, the state keeps them. */
  readonly tile: TileSpec;
  /** The duel with the garbage of a chain on its way. `after` is the mover's game once that is over. */
  send(state: DuelState, player: Player, chain: Chain, after: State): DuelState;
}

/** Takes the oldest of a player's pending garbage away. */
export function withoutPending(state: DuelState, player: Player, count: number): DuelState {
  const { pending, colors } = state;
  return {
    ...state,
    pending: withOwn(pending, player, pending[player] - count),
    ...(colors && { colors: withOwn(colors, player, colors[player].slice(count)) }),
  };
}

/** New garbage cancels the mover's own before any goes to the other. */
function sendOn(before: DuelState, player: Player, count: number, colors?: readonly number[]): DuelState {
  const rival = rivalOf(player);
  const canceled = Math.min(count, before.pending[player]);
  const state = withoutPending(before, player, canceled);
  const waiting = state.colors ?? [[], []];
  return {
    ...state,
    pending: withOwn(state.pending, rival, state.pending[rival] + count - canceled),
    ...(colors && { colors: withOwn(waiting, rival, [...waiting[rival], ...colors.slice(canceled)]) }),
  };
}

const byPoints = (rules: Rules): Attack => ({
  tile: { kind: "garbage" },
  send(before, player, chain, after) {
    const clears = chain.hasCleared;
    const points = Math.max(before.carried[player] + chain.points, 0);
    const state = sendOn(before, player, Math.floor(points / POINTS_A_GARBAGE) + (clears ? before.earned[player] : 0));
    const earned = clears
      ? withOwn(state.earned, player, isWellEmpty(rules, after) ? FOR_EMPTY_WELL : 0)
      : state.earned;
    return { ...state, earned, carried: withOwn(state.carried, player, points % POINTS_A_GARBAGE) };
  },
});

const byLines: Attack = {
  tile: { kind: "plain" },
  send: (state, player, { colors }) => (colors.length < 2 ? state : sendOn(state, player, colors.length, colors)),
};

export const attackOf = (rules: Rules): Attack => (hasBottle(rules) ? byLines : byPoints(rules));
