import { createProgress, restoreProgress, updateProgress, type Progress, type State } from "tilefall";
import type { Entry } from "./catalog.js";
import { slot, type Slot } from "./storage.js";

/** A game's saved progress. One that has no stages keeps its best score as that of its only stage. */
export const progressOf = ({ id, title }: Entry): Slot<Progress> =>
  slot(`progress:${id}`, `progress in ${title}`, createProgress(), restoreProgress);

/**
 * Saves what a game has earned, if it has ended. Undo lets one game end many times, so `credited` is how much of its
 * score is in the total already. Returns how much is now.
 */
export function recordResult(entry: Entry, stage: number, { status, score }: State, credited = 0): number {
  // A game with nothing to reach is never won, but still has a best score.
  if (status !== "won" && status !== "over") return credited;
  const progress = progressOf(entry);
  const before = progress.load();
  // Another tab may have cleared the storage since this stage was opened.
  if (stage > before.unlocked) return credited;
  const after = updateProgress(before, stage, { status: "won", score });
  progress.save({ ...after, total: after.total - Math.min(score, credited) });
  return Math.max(score, credited);
}
