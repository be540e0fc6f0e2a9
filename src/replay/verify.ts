import { checkGameArgument, START_OPTIONS, startOf, type Game, type StartOptions } from "../api/game.js";
import { hasEnded, type State } from "../api/state.js";
import { checkSpelling, type OptionNames } from "../core/options.js";
import { failureOf, findMismatch, readClaim, type Refusal } from "./claim.js";
import { playSilently } from "./play-silently.js";
import { GAME_FIELDS, type Replay } from "./replay.js";
import { gameInFormat } from "./stored-game.js";

/** What the server gave the player, and what it demands of the replay. */
export interface VerifyOptions extends StartOptions {
  /** Refuses a game that has not ended, as `unfinished`. */
  readonly requireEnded?: boolean;
  /** A replay with more moves is refused unread, as `too-large`. 100,000 unless given. */
  readonly maxMoves?: number;
}

export const VERIFY_OPTIONS: OptionNames<VerifyOptions> = { ...START_OPTIONS, requireEnded: true, maxMoves: true };

/** The answer of `verify`. */
export type Verdict =
  | { readonly ok: true; readonly state: State }
  | {
      readonly ok: false;
      readonly reason: Refusal;
      /** Which of the replay's moves is rejected, for `illegal-move`, and for `older-rules` if one is. */
      readonly index?: number;
      /** Names a cause that the reason does not, such as another version of a mechanic or a malformed commitment. */
      readonly message?: string;
      /** For `game-error`, what was thrown. */
      readonly error?: unknown;
    };

/**
 * Plays a replay's moves on the server's own game, seed and start options, and compares the result with the one that it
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
    checkGameArgument(game);
    checkSpelling(options ?? {}, VERIFY_OPTIONS);
    const claim = readClaim<Replay>(replay, GAME_FIELDS, options?.maxMoves);
    if (typeof claim === "string") return { ok: false, reason: claim };
    const mismatch = findMismatch(game, seed, claim);
    if (mismatch) return { ok: false, ...mismatch };

    const { state, rejected } = playSilently(
      gameInFormat(game, claim.format),
      seed,
      startOf(options ?? {}),
      claim.moves,
    );
    if (rejected) return { ok: false, reason: failureOf(game, claim, "illegal-move"), index: rejected.index };
    if (state.score !== claim.score || state.status !== claim.status) {
      return { ok: false, reason: failureOf(game, claim, "wrong-result") };
    }
    return options?.requireEnded && !hasEnded(state) ? { ok: false, reason: "unfinished" } : { ok: true, state };
  } catch (error) {
    return { ok: false, reason: "game-error", error };
  }
}
