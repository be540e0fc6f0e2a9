import { isRecord, sameJson } from "../core/json.js";
import { isSeed } from "../core/rng.js";
import type { Open } from "../core/types.js";
import type { Game, StartOptions } from "../engine/game.js";
import { playSilently } from "../engine/kernel.js";
import type { FullLevel, Level } from "../engine/level.js";
import type { State } from "../engine/state.js";
import { fillLevel } from "../levels/fill.js";
import { findFlaw, MAX_MOVES, type Replay } from "./replay.js";

/** What the server gave the player, and what it demands of the replay. */
export interface VerifyOptions extends StartOptions {
  /** Refuses a game that has not ended, as `unfinished`. */
  readonly requireEnded?: boolean;
  /** Refuses a longer list of moves unread, as `too-large`. 100,000 unless given. */
  readonly maxMoves?: number;
}

/** Why `verify` refused a replay. `game-error` means that the server's own game threw: its deal, or a mechanic. */
export type Refusal = Open<
  | "bad-replay"
  | "newer-format"
  | "too-large"
  | "wrong-level"
  | "wrong-seed"
  | "illegal-move"
  | "wrong-result"
  | "unfinished"
  | "game-error"
>;

/** The answer of `verify`. */
export type Verdict =
  | { readonly ok: true; readonly state: State }
  | {
      readonly ok: false;
      readonly reason: Refusal;
      /** For `illegal-move`, which of the replay's moves it is. */
      readonly index?: number;
      /** For `game-error`, what was thrown. */
      readonly error?: unknown;
    };

/**
 * Plays a replay's moves on the server's own game, seed and boosters, and compares the result with the one that it
 * claims. It never throws. A verified replay is legal, which does not prove that a person played it.
 *
 * @example
 * ```ts
 * const verdict = verify(game, "daily-42", JSON.parse(body), { requireEnded: true });
 * if (verdict.ok) console.log(verdict.state.score);
 * ```
 */
export function verify(game: Game, seed: string | number, replay: unknown, options?: VerifyOptions): Verdict {
  try {
    const claim = readClaim(replay, options?.maxMoves ?? MAX_MOVES);
    if (typeof claim === "string") return { ok: false, reason: claim };
    if (!isSameLevel(claim.level, game.level)) return { ok: false, reason: "wrong-level" };
    // 42 and "42" deal the same game.
    if (!isSeed(seed) || String(claim.seed) !== String(seed)) return { ok: false, reason: "wrong-seed" };

    const { state, rejected } = playSilently(game, seed, { boosters: options?.boosters }, claim.moves);
    if (rejected) return { ok: false, reason: "illegal-move", index: rejected.index };
    if (state.score !== claim.score || state.status !== claim.status) return { ok: false, reason: "wrong-result" };
    const ended = state.status !== "playing" && state.status !== "outOfMoves";
    return options?.requireEnded && !ended ? { ok: false, reason: "unfinished" } : { ok: true, state };
  } catch (error) {
    return { ok: false, reason: "game-error", error };
  }
}

/** A shallow copy, so that a getter or a proxy cannot pass a check with one value and then give another. */
function readClaim(value: unknown, maxMoves: number): Replay | Refusal {
  try {
    if (!isRecord(value)) return "bad-replay";
    const { format, level, seed, moves, score, status } = value as unknown as Replay;
    const claim = { format, level, seed, moves, score, status };
    const flaw = findFlaw(claim, maxMoves);
    if (flaw) return flaw.reason;
    return { ...claim, moves: Array.prototype.slice.call(moves, 0, maxMoves) as Replay["moves"] };
  } catch {
    return "bad-replay";
  }
}

function isSameLevel(claimed: Level, own: FullLevel): boolean {
  try {
    // As in createGame, a level that names no mechanics plays with all that are given.
    const filled = fillLevel({ mechanics: own.mechanics, ...claimed });
    return sameJson({ ...filled, name: "" }, { ...own, name: "" });
  } catch {
    return false;
  }
}
