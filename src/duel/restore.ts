// Checks of what should be the state of a duel.
import type { Game } from "../api/game.js";
import { NEWEST_FORMAT, type State } from "../api/state.js";
import { badArgument, TilefallError } from "../core/errors.js";
import { copyJson, isList, isRecord, sameJson } from "../core/json.js";
import { conflict, wrongValue, type Problem } from "../core/problems.js";
import { isRng } from "../core/rng.js";
import { anything, fields, list, oneOf, problemsOf, whole, type Schema } from "../core/schema.js";
import { outcomeOf, type Form } from "./form.js";
import { FOR_EMPTY_WELL, POINTS_A_GARBAGE } from "./own-boards.js";
import type { DuelState, VisibleDuelState } from "./types.js";

export const DUEL_FORMAT = 2;

const PAIRS = ["scores", "pending", "carried", "earned"] as const;

function schemaFor({ games }: Form): Schema {
  const ifOwn = (schema: Schema): Schema => list(games === 2 ? schema : oneOf(0), 2);
  return fields({
    format: oneOf(DUEL_FORMAT),
    games: list({ type: ["object"] }, 2),
    scores: list(whole(-Number.MAX_SAFE_INTEGER), 2),
    pending: ifOwn(whole(0)),
    turn: games === 2 ? oneOf(null) : oneOf(0, 1),
    status: oneOf("playing", "over"),
    winner: oneOf(0, 1, null),
    carried: ifOwn(whole(0, POINTS_A_GARBAGE - 1)),
    earned: ifOwn(oneOf(0, FOR_EMPTY_WELL)),
    resigned: oneOf(0, 1, null),
    rng: anything,
  });
}

/** A quick test of an argument that should be a state, or the view of one. */
export function checkView(form: Form, state: VisibleDuelState): void {
  if (!isRecord(state) || !isList(state.games)) badArgument("state", "the state of a duel", state);
  if (state.games.length === form.games && state.games.every(isRecord)) return;
  throw new TilefallError("bad-state", "state must come from this duel's start, restore or turn.state");
}

/** As `checkView`, for a state that is to be played on. `restore` makes the thorough test. */
export function checkDuelState(form: Form, state: DuelState): void {
  checkView(form, state);
  if (state.format === DUEL_FORMAT && isRng(state.rng) && PAIRS.every((field) => isList(state[field]))) return;
  throw new TilefallError("bad-state", "the state is damaged, or only a view. Play on the whole state of the duel");
}

function* outlineProblems(form: Form, state: DuelState): Generator<Problem> {
  if (state.games.length !== form.games) yield wrongValue(["games"], `games must be a list of ${form.games}`);
  for (const field of PAIRS) {
    if ((state[field] as readonly number[]).length !== 2) yield wrongValue([field], `${field} must be a list of 2`);
  }
  if (!isRng(state.rng)) yield wrongValue(["rng"], "rng is damaged");
}

function* gameProblems(game: Game, { games }: DuelState): Generator<Problem> {
  for (const [index, saved] of games.entries()) {
    try {
      game.restore(saved);
    } catch (error) {
      if ((error as TilefallError).code !== "bad-state") throw error;
      for (const { path, message, ...rest } of (error as TilefallError).details) {
        yield { ...rest, path: ["games", index, ...path], message: `games[${index}]: ${message}` };
      }
    }
  }
}

function* misfits(form: Form, { level, mechanics }: Game, state: DuelState): Generator<Problem> {
  const { scores, status, winner } = state;
  const [first, second] = state.games as [State, State?];
  // Points that a mechanic gives at the start, or that a game won by its deal does, are neither player's.
  const isAllEarned = mechanics.length === 0 && first.movesPlayed > 0;
  const fit = second
    ? sameJson(scores, [first.score, second.score])
    : !isAllEarned || scores[0] + scores[1] === first.score;
  if (!fit) yield conflict(["scores"], "scores do not fit the games");
  if (second && !level.clock && Math.abs(first.movesPlayed - second.movesPlayed) > 1) {
    yield conflict(["games"], "games: one player is more than a drop ahead");
  }
  if (!sameJson({ status, winner }, outcomeOf(form, state))) {
    yield conflict(["status"], "status and winner do not fit the games");
  }
}

export function restoreDuel(form: Form, game: Game, saved: unknown): DuelState {
  const copy = copyJson(saved);
  if (isRecord(copy) && typeof copy.format === "number" && copy.format > NEWEST_FORMAT) {
    throw new TilefallError("bad-state", "the duel is from a newer tilefall. Upgrade to open it");
  }
  const state = copy as unknown as DuelState;
  // Each check relies on those before it.
  const checks = [
    () => problemsOf(schemaFor(form), copy ?? saved, "the duel"),
    () => (copy ? outlineProblems(form, state) : [wrongValue([], "the duel must be JSON")]),
    () => gameProblems(game, state),
    () => misfits(form, game, state),
  ];
  for (const check of checks) {
    const problems = Array.from(check());
    if (problems.length > 0) throw new TilefallError("bad-state", problems);
  }
  return state;
}
