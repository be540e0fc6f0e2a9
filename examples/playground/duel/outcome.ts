// How a duel has ended, in words. Its scores seldom decide it, so they cannot explain it.
import type { VisibleState } from "tilefall";
import type { Duel, VisibleDuelState } from "tilefall/duel";
import { reasonInWords } from "../play/reasons.js";
import { stat } from "../play/stat.js";
import { formatNumber, h } from "../ui/dom.js";

/** What one player is called. */
export interface Names {
  /** Over the score. */
  readonly label: string;
  /** At the start of a sentence. */
  readonly who: string;
  readonly whose: string;
  /** In place of "resigned". */
  readonly gaveUp?: string;
}

export const YOU: Names = { label: "You", who: "You", whose: "Your" };

const hasOverflowed = ({ reason }: VisibleState): boolean => reason === "stuck";

export function causeOf(duel: Duel, state: VisibleDuelState, names: readonly [Names, Names]): string {
  const { level } = duel.game;
  const [ahead, behind] = state.winner === 1 ? ([1, 0] as const) : ([0, 1] as const);
  const [winner, loser] = [names[ahead], names[behind]];
  const gameOf = (player: number): VisibleState => (state.games[player] ?? state.games[0]) as VisibleState;
  const [won, lost] = [gameOf(ahead), gameOf(behind)];
  const byScore = state.winner === null ? "The scores are equal." : "The higher score wins.";
  const goal = level.piece === "capsule" ? "cleared the bottle" : "reached the goal";

  if (lost.reason === "resigned") return `${loser.who} ${loser.gaveUp ?? "resigned"}.`;
  if (duel.boards === "own") {
    // With a delay, the earlier of two like endings decides.
    const isTogether = duel.delayTicks === undefined || state.winner === null;
    if (isTogether && lost.status === "won") return `Both ${goal} together. ${byScore}`;
    if (isTogether && hasOverflowed(won) && hasOverflowed(lost)) return `Both wells overflowed together. ${byScore}`;
    if (won.status === "won") return `${winner.who} ${goal} first.`;
    if (hasOverflowed(lost)) return `${loser.whose} well overflowed.`;
  }
  const isDecidedByScore = duel.boards === "shared" || won.status !== "playing";
  return [reasonInWords(level, lost.reason), isDecidedByScore && byScore].filter(Boolean).join(" ");
}

/** Each score under its player's name, from the left. */
export const finalScores = (scores: readonly (readonly [Names, number])[]): HTMLElement =>
  h("div", "final-scores", ...scores.map(([{ label }, score]) => stat(label, h("strong", {}, formatNumber(score)))));
