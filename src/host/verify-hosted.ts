import type { Game } from "../api/game.js";
import { quote } from "../core/errors.js";
import { isSeed } from "../core/rng.js";
import { verifyDuel, type DuelVerdict } from "../duel/replay.js";
import type { Duel } from "../duel/types.js";
import { verify, type Verdict, type VerifyOptions } from "../replay/verify.js";
import { asHosted, isDuel } from "./as-hosted.js";
import { commitmentTo } from "./cipher.js";
import { readCommitment } from "./commitment.js";

/** No replay has this seed, so `verify` says `wrong-seed`, in its usual place among the reasons. */
const NO_SEED = NaN;

/** The secret that a replay reveals, if it is the one that the host committed to. */
function revealedSecret(replay: unknown, commitment: string | undefined): string | number {
  try {
    const { seed } = replay as { seed?: unknown };
    const isCommitted = isSeed(seed) && commitmentTo(String(seed)) === commitment;
    return isCommitted ? seed : NO_SEED;
  } catch {
    return NO_SEED;
  }
}

/**
 * As `verify` and `verifyDuel`, for the replay of a hosted game. The reason is `wrong-seed` if the replay's secret does
 * not hash to `commitment`. It never throws.
 *
 * @example
 * ```ts
 * const verdict = verifyHosted(game, guest.commitment, guest.replay);
 * ```
 */
export function verifyHosted(
  game: Game,
  commitment: string | undefined,
  replay: unknown,
  options?: VerifyOptions,
): Verdict;
export function verifyHosted(
  duel: Duel,
  commitment: string | undefined,
  replay: unknown,
  options?: Omit<VerifyOptions, "boosters">,
): DuelVerdict;
export function verifyHosted(
  subject: Game | Duel,
  commitment: string | undefined,
  replay: unknown,
  options?: VerifyOptions,
): Verdict | DuelVerdict {
  try {
    const digits = readCommitment(commitment);
    const secret = revealedSecret(replay, digits);
    const verdict = isDuel(subject)
      ? verifyDuel(asHosted(subject), secret, replay, options)
      : verify(asHosted(subject), secret, replay, options);
    if (verdict.ok || verdict.reason !== "wrong-seed" || digits) return verdict;
    return { ...verdict, message: `a commitment is 64 hex digits, but this is ${quote(commitment)}` };
  } catch (error) {
    return { ok: false, reason: "game-error", error };
  }
}
