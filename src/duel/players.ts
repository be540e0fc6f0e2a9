// Finding one player's part of a duel.
import { badArgument } from "../core/errors.js";
import type { Player, VisibleDuelState } from "./types.js";

export function checkPlayer(player: unknown): Player {
  return player === 0 ? 0 : player === 1 ? 1 : badArgument("player", "0 or 1", player);
}

export const rivalOf = (player: Player): Player => (player === 0 ? 1 : 0);

/** The index in `games` of the board that a player plays on. */
export const boardIndexOf = ({ games }: VisibleDuelState, player: Player): number => (games.length === 1 ? 0 : player);

/** The state of the board that a player plays on. */
export const playerGame = <Given extends VisibleDuelState>(state: Given, player: Player): Given["games"][number] =>
  state.games[boardIndexOf(state, player)]!;

/** A pair with one player's value replaced. */
export function withValueFor<Value>(pair: readonly Value[], player: Player, value: Value): [Value, Value] {
  return player === 0 ? [value, pair[1]!] : [pair[0]!, value];
}
