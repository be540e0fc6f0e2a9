// The record of a player's way through a game with stages.
import type { VisibleState } from "../api/state.js";
import { badArgument, checkInteger, TilefallError } from "../core/errors.js";
import { isRecord, readStored } from "../core/json.js";
import { conflict } from "../core/problems.js";
import { fields, list, problemsOf, whole } from "../core/schema.js";
import { MAX_STAGE } from "./defaults.js";

const PROGRESS_FORMAT = 1;

/** How far a player has come, as JSON. Save it with `JSON.stringify` and open it with `restoreProgress`. */
export interface Progress {
  readonly format: number;
  /** The highest stage that may be played. */
  readonly unlocked: number;
  /** The best winning score of each stage, from stage 1. */
  readonly best: readonly number[];
  /** The scores of all games won, added up. */
  readonly total: number;
}

/** The progress of a new player, with stage 1 unlocked. */
export function createProgress(): Progress {
  return { format: PROGRESS_FORMAT, unlocked: 1, best: [], total: 0 };
}

/**
 * The progress after a game of an unlocked stage. A win unlocks the next stage and adds its score; anything else
 * changes nothing.
 *
 * @example
 * ```ts
 * progress = updateProgress(progress, game.level.stage, state);
 * ```
 */
export function updateProgress(
  progress: Progress,
  stage: number,
  state: Pick<VisibleState, "status" | "score">,
): Progress {
  const { unlocked, best, total } = restoreProgress(progress);
  checkInteger("stage", stage, 1, unlocked);
  if (!isRecord(state)) badArgument("state", "a state", state);
  if (state.status !== "won") return progress;
  const score = checkInteger("state.score", state.score);
  const scores = [...best];
  scores[stage - 1] = Math.max(best[stage - 1] ?? score, score);
  return {
    format: PROGRESS_FORMAT,
    unlocked: Math.max(unlocked, Math.min(stage + 1, MAX_STAGE)),
    best: scores,
    total: total + score,
  };
}

/** Checks a parsed save and returns it as progress. Throws `bad-progress`. */
export function restoreProgress(saved: unknown): Progress {
  const copy = readStored(saved, "bad-progress", "the progress");
  if (isRecord(copy) && typeof copy.format === "number" && copy.format > PROGRESS_FORMAT) {
    throw new TilefallError(
      "bad-progress",
      `the progress has format ${copy.format}, from a newer tilefall. Upgrade to open it`,
    );
  }
  const score = whole(-Number.MAX_SAFE_INTEGER);
  const schema = fields({
    format: whole(1, PROGRESS_FORMAT),
    unlocked: whole(1, MAX_STAGE),
    best: list(score, MAX_STAGE),
    total: score,
  });
  const problems = problemsOf(schema, copy, "the progress");
  const progress = copy as unknown as Progress;
  if (
    problems.length === 0 &&
    (progress.best.length > progress.unlocked || progress.best.length < progress.unlocked - 1)
  ) {
    problems.push(conflict(["best"], "best must have a score for each stage below the one unlocked"));
  }
  if (problems.length > 0) throw new TilefallError("bad-progress", problems);
  return progress;
}
