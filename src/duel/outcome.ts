// Whether a duel is over, and who has won.
import { FORMAT, type VisibleState } from "../api/state.js";
import type { DuelForm } from "./form.js";
import { rivalOf } from "./players.js";
import type { DuelState } from "./types.js";

/** Any ending that is no win counts as a loss. */
export const RANKS = { lost: 0, playing: 1, won: 2 };

export const rankOf = ({ status }: VisibleState): number =>
  status === "won" || status === "playing" ? RANKS[status] : RANKS.lost;

/** The status and the winner that follow from the rest of a state. */
export function outcomeOf(form: DuelForm, state: DuelState): Pick<DuelState, "status" | "winner"> {
  const { resigned } = state;
  if (resigned !== null) {
    return { status: "over", winner: form.hasOutlasted?.(state, resigned) ? resigned : rivalOf(resigned) };
  }
  const ranks = form.ranks(state);
  if (!ranks) return { status: "playing", winner: null };
  const lead = ranks[0] - ranks[1] || state.scores[0] - state.scores[1];
  return { status: "over", winner: lead === 0 ? null : lead > 0 ? 0 : 1 };
}

export const withOutcome = (form: DuelForm, state: DuelState): DuelState => ({
  ...state,
  format: FORMAT,
  ...outcomeOf(form, state),
});
