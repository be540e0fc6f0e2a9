import type { Report } from "../../bots/index.js";
import type { LoadedLevel } from "../load-level.js";

/** The playtest of one level. */
export interface Result extends Pick<LoadedLevel, "source" | "name" | "title" | "game"> {
  readonly report: Report;
  /** The move limit that gives the wanted win rate, if one was wanted; `null` where no limit does. */
  readonly wantedMoves?: number | null;
  /** The casual bot's win rate at each of `SKILLS`, if that was wanted. */
  readonly bySkill?: readonly SkillResult[];
}

export const SKILLS = [0, 0.25, 0.5, 0.75, 1];

/** How the casual bot did at one skill. */
export interface SkillResult extends Pick<Report, "winRate" | "ci95"> {
  readonly skill: number;
}

/** What was asked of all the levels. */
export interface Request {
  readonly bot: string;
  readonly games: number;
  readonly seed: string;
  readonly skill?: number;
  readonly luck?: number;
  readonly winRate?: number;
  readonly bySkill?: true;
}

/** Whether a win rate means anything. A game with nothing to reach is only ever over. */
export function isWinnable({ game: { level }, report }: Result): boolean {
  return level.target !== null || level.goals.length > 0 || report.wins > 0;
}

/** Board moves in an average game. */
export function meanMoves({ totalMoves, games }: Report): number {
  return totalMoves / games;
}
