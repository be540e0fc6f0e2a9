// `--expect`: whether a level's win rate lies in a band.
import { warningDetails } from "../../index.js";
import { isWinnable, type Band, type Measured, type BandVerdict } from "../report/result.js";

/** A level is outside only if all of its 95% range is, so that a few unlucky games fail nothing. */
export function verdictOf(level: Measured, [least, most]: Band): BandVerdict | null {
  if (!isWinnable(level)) return null;
  const [low, high] = level.summary.ci95;
  if (whyUnwinnable(level) !== undefined) return "unwinnable";
  if (high < least) return "too-hard";
  return low > most ? "too-easy" : "ok";
}

/**
 * The warning that a goal is out of reach, for a level with no win. Lost games alone never prove a level unwinnable.
 */
export function whyUnwinnable({ game, summary }: Measured): string | undefined {
  return summary.wins > 0 ? undefined : warningDetails(game).find(({ code }) => code.startsWith("goal-"))?.message;
}
