// The outline of a duel's replay. It is here, apart from the rules of duels, so that links do not bundle those.
import type { DuelMove, DuelReplay } from "../api/duel.js";
import type { Move } from "../api/moves.js";
import { FORMAT, isFormat } from "../api/state.js";
import { isList, isRecord } from "../core/json.js";
import { SHARED_FIELDS, type FieldCheck } from "./replay.js";

/** There were no duels in format 1. */
export const isDuelFormat = (value: unknown): boolean => isFormat(value) && value > 1;

/** A replay with both `boards` and a `score` is taken for a game's, so that no score passes unchecked. */
export const isDuelReplay = (value: unknown): boolean => isRecord(value) && "boards" in value && !("score" in value);

const isNumberIfGiven = (value: unknown): boolean => value === undefined || typeof value === "number";

/** Every field but the start options, which `verifyDuel` takes from the server. */
export const DUEL_FIELDS: readonly FieldCheck<keyof DuelReplay>[] = [
  ["format", `from 2 to ${FORMAT}`, isDuelFormat],
  ...SHARED_FIELDS,
  ["boards", "a string", (boards) => typeof boards === "string"],
  ["minChain", "a number", isNumberIfGiven],
  ["marginTicks", "a number", isNumberIfGiven],
  ["delayTicks", "a number", isNumberIfGiven],
  ["scores", "a list", isList],
  ["winner", "0, 1 or null", (winner) => winner === 0 || winner === 1 || winner === null],
];

/** A copy of a `{ player, move }`, unless it is malformed. A player of -0 becomes 0. */
export function readDuelMove(value: unknown, readMove: (move: unknown) => Move | undefined): DuelMove | undefined {
  const { player, move: unread } = (value ?? {}) as Partial<DuelMove>;
  const move = readMove(unread);
  return move && (player === 0 || player === 1) ? { player: player === 0 ? 0 : 1, move } : undefined;
}
