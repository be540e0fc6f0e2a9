// Recording a duel, and verifying the record.
import type { DuelResult, DuelStartOptions } from "../api/duel.js";
import { startOf } from "../api/game.js";
import { FORMAT } from "../api/state.js";
import { badArgument, TilefallError } from "../core/errors.js";
import { isList, sameJson } from "../core/json.js";
import { checkSpelling } from "../core/options.js";
import { copyMove } from "../replay/any-move.js";
import { failureOf, findMismatch, readClaim } from "../replay/claim.js";
import { DUEL_FIELDS, readDuelMove } from "../replay/duel-outline.js";
import { checkHosting } from "../replay/hosted.js";
import { checkMoveCount, gameFieldsOf, RECORD_OPTIONS, type RecordOptions } from "../replay/record.js";
import { copyStart } from "../replay/start.js";
import { VERIFY_OPTIONS, type Verdict, type VerifyOptions } from "../replay/verify.js";
import { checkDuel } from "./create-duel.js";
import { MoveLog } from "./move-log.js";
import { findDifferences, optionsOf } from "./options.js";
import type { Duel, DuelMove, DuelReplay, DuelState } from "./types.js";

/** The answer of `verifyDuel`. Its reasons are those of `verify`, and a duel with other options is `wrong-level`. */
export type DuelVerdict = { readonly ok: true; readonly state: DuelState } | Extract<Verdict, { ok: false }>;

/** Plays as far as the first rejected move, and tells `onTurn` of each one before it. */
function playAll(
  duel: Duel,
  state: DuelState,
  moves: readonly unknown[],
  onTurn?: (entry: DuelMove, after: DuelState) => void,
): { state: DuelState; rejected?: { index: number; reason: string } } {
  for (const [index, value] of moves.entries()) {
    const entry = readDuelMove(value, (move) => copyMove(duel.game, move));
    const turn = entry && duel.play(state, entry.player, entry.move);
    if (!turn?.ok) return { state, rejected: { index, reason: turn?.reason ?? "bad-move" } };
    onTurn?.(entry!, turn.state);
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
  options: Omit<RecordOptions, "boosters"> = {},
): DuelReplay {
  checkDuel(duel);
  if (!isList(moves)) badArgument("moves", "a list of { player, move }", moves);
  checkHosting(duel.game, checkSpelling<RecordOptions>(options, RECORD_OPTIONS));
  const dealt = duel.start(seed, startOf(options));
  const log = new MoveLog(duel, dealt);
  const { state, rejected } = playAll(duel, dealt, moves, (entry, after) => log.add(entry, after));
  if (rejected) {
    const advice = "Keep only the moves that play accepted, each as { player, move }, in their order";
    throw new TilefallError("illegal-move", `moves[${rejected.index}] is rejected (${rejected.reason}). ${advice}`);
  }
  checkMoveCount(log.moves, options.maxMoves);
  return duelReplayOf(duel, seed, log.moves, state, options);
}

/** The replay of moves that are clean and joined, and are known to lead to the result. `moves` is not copied. */
export function duelReplayOf(
  duel: Duel,
  seed: string | number,
  moves: readonly DuelMove[],
  { scores, status, winner }: DuelResult,
  options: DuelStartOptions,
): DuelReplay {
  return {
    format: FORMAT,
    ...gameFieldsOf(duel.game),
    ...optionsOf(duel),
    ...copyStart(seed, options),
    moves,
    scores,
    status,
    winner,
  };
}

/**
 * Plays a replay's moves in the server's own duel and from its own seed and start options, and compares the result
 * with the one that it claims. It never throws.
 */
export function verifyDuel(
  duel: Duel,
  seed: string | number,
  replay: unknown,
  options?: Omit<VerifyOptions, "boosters">,
): DuelVerdict {
  try {
    checkDuel(duel);
    const start = startOf(checkSpelling<VerifyOptions>(options ?? {}, VERIFY_OPTIONS));
    const claim = readClaim<DuelReplay>(replay, DUEL_FIELDS, options?.maxMoves);
    if (typeof claim === "string") return { ok: false, reason: claim };
    if (findDifferences(duel, claim).length > 0) return { ok: false, reason: "wrong-level" };
    const mismatch = findMismatch(duel.game, seed, claim);
    if (mismatch) return { ok: false, ...mismatch };

    const { state, rejected } = playAll(duel, duel.start(seed, start), claim.moves);
    if (rejected) return { ok: false, reason: failureOf(duel.game, claim, "illegal-move"), index: rejected.index };
    if (!sameJson(state.scores, claim.scores) || state.status !== claim.status || state.winner !== claim.winner) {
      return { ok: false, reason: failureOf(duel.game, claim, "wrong-result") };
    }
    return options?.requireEnded && state.status !== "over" ? { ok: false, reason: "unfinished" } : { ok: true, state };
  } catch (error) {
    return { ok: false, reason: "game-error", error };
  }
}
