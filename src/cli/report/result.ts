import type { Report } from "../../bots/index.js";
import { wilson } from "../../bots/report.js";
import type { LoadedLevel } from "../load-level.js";
import type { Figures } from "../model/figures.js";
import type { Prediction } from "../model/fit.js";
import type { Model } from "../model/model-file.js";

/** What a baseline keeps of a report: enough for a row of the table and of the CSV. */
export interface StoredSummary extends Pick<
  Report,
  | "wins"
  | "meanScore"
  | "totalMoves"
  | "shuffleRate"
  | "unluckyAttempts"
  | "bestMoves"
  | "suggestedStars"
  | "winsByStars"
> {
  /** At the percentiles 10, 50 and 90. */
  readonly scores: readonly number[];
}

/** The figures that every level has, whether it was played or recalled from a baseline. */
export interface Summary extends StoredSummary, Pick<Report, "games" | "winRate" | "ci95"> {}

/** The playtest of one level. */
export interface Measured extends Pick<LoadedLevel, "source" | "name" | "stage" | "title" | "game"> {
  readonly summary: Summary;
  /** Absent if the level was recalled from a baseline. */
  readonly report?: Report;
  /** The move limit that gives the wanted win rate, if one was wanted; `null` where no limit does. */
  readonly wantedMoves?: number | null;
  /** The casual bot's win rate at each of `SKILLS`, if that was wanted. */
  readonly bySkill?: readonly SkillResult[];
}

/** A playtest, and how it was judged. */
export interface Result extends Measured {
  /** With `--expect`; `null` for a level with nothing to win. */
  readonly verdict?: BandVerdict | null;
  /** With `--model`; `null` for a level with nothing to win. */
  readonly figures?: Figures | null;
  readonly predicted?: Prediction | null;
  /** With `--baseline`. */
  readonly comparison?: Comparison;
}

/** The least win rate and the most. */
export type Band = readonly [number, number];

export type BandVerdict = "ok" | "too-hard" | "too-easy" | "unwinnable";

/** A level is `steady` if it or its settings have changed, but its win rate has not moved. */
export type Comparison =
  | { readonly status: "new"; readonly before?: undefined; readonly renamedFrom?: undefined }
  | {
      readonly status: "unchanged" | "steady" | "moved";
      readonly before: Summary;
      readonly renamedFrom?: string;
      /** The names of the settings that differ from the baseline's. */
      readonly otherSettings: readonly string[];
    };

export const SKILLS = [0, 0.25, 0.5, 0.75, 1];

/** How the casual bot did at one skill. */
export interface SkillResult extends Pick<Report, "winRate" | "ci95"> {
  readonly skill: number;
}

/** What was asked of all the levels. */
export interface PlaytestRequest {
  readonly bot: string;
  readonly games: number;
  readonly seed: string;
  readonly skill?: number;
  readonly luck?: number;
  readonly boosters?: Record<string, number>;
  readonly winRate?: number;
  readonly bySkill?: true;
  readonly expect?: Band;
  readonly model?: Model;
  readonly baseline?: string;
  readonly update?: true;
}

/** Leaves out all that a baseline does not keep. */
export function store(figures: StoredSummary): StoredSummary {
  const { wins, meanScore, scores, totalMoves, shuffleRate, unluckyAttempts, bestMoves, suggestedStars, winsByStars } =
    figures;
  return { wins, meanScore, scores, totalMoves, shuffleRate, unluckyAttempts, bestMoves, suggestedStars, winsByStars };
}

export function restore(stored: StoredSummary, games: number): Summary {
  return { games, winRate: stored.wins / games, ci95: wilson(stored.wins, games), ...store(stored) };
}

export function summarize(report: Report): Summary {
  const scores = [10, 50, 90].map((percentile) => report.scorePercentiles[percentile] ?? 0);
  return restore({ ...report, scores }, report.games);
}

export const hasAim = ({ level }: Measured["game"]): boolean => level.target !== null || level.goals.length > 0;

/** Whether a win rate means anything. A game with nothing to reach ends as over, and never as won. */
export function isWinnable({ game, summary }: Measured): boolean {
  return hasAim(game) || summary.wins > 0;
}

/** The baseline's figures, for a level that has changed since. */
export function beforeChange({ comparison }: Pick<Result, "comparison">): Summary | undefined {
  return comparison?.status === "unchanged" ? undefined : comparison?.before;
}

/** Board moves in an average game. */
export function meanMoves({ totalMoves, games }: Summary): number {
  return totalMoves / games;
}

/** Whether a level has moved, or is not as expected. */
export function isFlagged({ verdict, comparison }: Pick<Result, "verdict" | "comparison">): boolean {
  return (verdict ?? "ok") !== "ok" || comparison?.status === "moved";
}
