// Recording a duel, and verifying the record.
import type { Level } from "../api/level.js";
import { FORMAT } from "../api/state.js";
import { badArgument, TilefallError } from "../core/errors.js";
import { checkOptions, isList, sameJson } from "../core/json.js";
import { rulesOf } from "../kernel/game.js";
import { readMove } from "../kernel/moves/read-move.js";
import { failureOf, findMismatch, readClaim } from "../replay/claim.js";
import { checkLength, type RecordOptions } from "../replay/record.js";
import { copySeed } from "../replay/start.js";
import { SHARED_FIELDS, type Field } from "../replay/replay.js";
import type { Verdict, VerifyOptions } from "../replay/verify.js";
import { checkDuel } from "./create-duel.js";
import { MoveLog } from "./move-log.js";
import { isDuelFormat } from "./restore.js";
import type { Duel, DuelMove, DuelOptions, DuelState } from "./types.js";

/** A whole duel as JSON: what it started from, its moves, and the result that it claims. */
export interface DuelReplay extends Pick<DuelState, "scores" | "status" | "winner"> {
  readonly format: number;
  readonly level: Level;
  readonly boards: DuelOptions["boards"];
  readonly seed: string | number;
  readonly moves: readonly DuelMove[];
}

/** The answer of `verifyDuel`. Its reasons are those of `verify`, and another form of duel is `wrong-level`. */
export type DuelVerdict = { readonly ok: true; readonly state: DuelState } | Extract<Verdict, { ok: false }>;

const FIELDS: readonly Field<keyof DuelReplay>[] = [
  ["format", `from 2 to ${FORMAT}`, isDuelFormat],
  ...SHARED_FIELDS,
  ["boards", "a string", (boards) => typeof boards === "string"],
  ["scores", "a list", isList],
  ["winner", "0, 1 or null", (winner) => winner === 0 || winner === 1 || winner === null],
];

function readDuelMove({ game }: Duel, value: unknown): DuelMove | undefined {
  const { player, move: unread } = (value ?? {}) as Partial<DuelMove>;
  const move = readMove(rulesOf(game), unread);
  return move && (player === 0 || player === 1) ? { player: player === 0 ? 0 : 1, move } : undefined;
}

/** Plays as far as the first rejected move, and tells `onTurn` of each one before it. */
function playAll(
  duel: Duel,
  seed: string | number,
  moves: readonly unknown[],
  onTurn?: (entry: DuelMove, before: DuelState, after: DuelState) => void,
): { state: DuelState; rejected?: { index: number; reason: string } } {
  let state = duel.start(seed);
  for (const [index, value] of moves.entries()) {
    const entry = readDuelMove(duel, value);
    const turn = entry && duel.play(state, entry.player, entry.move);
    if (!turn?.ok) return { state, rejected: { index, reason: turn?.reason ?? "bad-move" } };
    onTurn?.(entry!, state, turn.state);
    state = turn.state;
  }
  return { state };
}

/**
 * Plays the moves from the seed, and returns them as a replay with their result. Each player's ticks between landings
 * are joined. Throws `illegal-move` where `play` would reject one, and `too-large` for more than `verifyDuel` takes.
 *
 * @example
 * ```ts
 * const replay = recordDuel(duel, "final", [{ player: 0, move: { type: "resign" } }]);
 * ```
 */
export function recordDuel(
  duel: Duel,
  seed: string | number,
  moves: readonly DuelMove[],
  options: Pick<RecordOptions, "maxMoves"> = {},
): DuelReplay {
  checkDuel(duel);
  if (!isList(moves)) badArgument("moves", "a list of { player, move }", moves);
  const log = new MoveLog();
  const { state, rejected } = playAll(duel, seed, moves, (entry, before, after) => log.add(entry, before, after));
  if (rejected) {
    const advice = "Keep only the moves that play accepted, each as { player, move }, in their order";
    throw new TilefallError("illegal-move", `moves[${rejected.index}] is rejected (${rejected.reason}). ${advice}`);
  }
  checkLength(log.moves, checkOptions("options", options).maxMoves);
  const { scores, status, winner } = state;
  const { game, boards } = duel;
  return {
    format: FORMAT,
    level: game.level,
    boards,
    seed: copySeed(seed),
    moves: log.moves,
    scores,
    status,
    winner,
  };
}

/**
 * Plays a replay's moves in the server's own duel and from its own seed, and compares the result with the one that it
 * claims. It never throws.
 */
export function verifyDuel(
  duel: Duel,
  seed: string | number,
  replay: unknown,
  options?: Pick<VerifyOptions, "requireEnded" | "maxMoves">,
): DuelVerdict {
  try {
    checkDuel(duel);
    const claim = readClaim<DuelReplay>(replay, FIELDS, options?.maxMoves);
    if (typeof claim === "string") return { ok: false, reason: claim };
    const mismatch = claim.boards === duel.boards ? findMismatch(duel.game, seed, claim) : "wrong-level";
    if (mismatch) return { ok: false, reason: mismatch };

    const { state, rejected } = playAll(duel, seed, claim.moves);
    if (rejected) return { ok: false, reason: failureOf(duel.game, claim, "illegal-move"), index: rejected.index };
    if (!sameJson(state.scores, claim.scores) || state.status !== claim.status || state.winner !== claim.winner) {
      return { ok: false, reason: failureOf(duel.game, claim, "wrong-result") };
    }
    return options?.requireEnded && state.status !== "over" ? { ok: false, reason: "unfinished" } : { ok: true, state };
  } catch (error) {
    return { ok: false, reason: "game-error", error };
  }
}
