import type { Result } from "./result.js";

/** A row of `playtest --json`. A level that was not played again has those fields of a report that a baseline keeps. */
export function toJson({
  source,
  name,
  stage,
  summary,
  report,
  wantedMoves,
  bySkill,
  predicted,
  verdict,
  comparison,
}: Result): object {
  return {
    file: source,
    name,
    stage,
    ...(report ?? { ...summary, scores: undefined }),
    movesForWinRate: wantedMoves,
    bySkill,
    predicted,
    expect: verdict,
    baseline: comparison && {
      status: comparison.status,
      played: report !== undefined,
      winRate: comparison.before?.winRate,
      ci95: comparison.before?.ci95,
      renamedFrom: comparison.renamedFrom,
    },
  };
}
