// Checks of what should be the state of a duel.
import type { Game } from "../api/game.js";
import { FORMAT, type State } from "../api/state.js";
import { badArgument, TilefallError } from "../core/errors.js";
import { isList, isRecord, MAX_SIZE, readStored, sameJson } from "../core/json.js";
import { conflict, wrongValue, type Problem } from "../core/problems.js";
import { isRng } from "../core/rng.js";
import { anything, either, fields, list, oneOf, problemsOf, whole, type Schema } from "../core/schema.js";
import { refuseNewer } from "../kernel/live/restore.js";
import { isDuelFormat } from "../replay/duel-outline.js";
import { EMPTY_WELL_BONUS, POINTS_PER_GARBAGE } from "./attacks.js";
import { chainSchema } from "./chain.js";
import { clockProblems } from "./clock-problems.js";
import type { DuelSetup } from "./form.js";
import { keepsClocks } from "./options.js";
import { outcomeOf } from "./outcome.js";
import { parcelSchema } from "./parcel.js";
import type { DuelOptions, DuelState, VisibleDuelState } from "./types.js";

type PairField = "scores" | "pending" | "carried" | "earned" | "clocks" | "inTransit" | "rngs";

/** The fields of a duel's state that have a value for each player. */
const pairFieldsOf = (options: DuelOptions): PairField[] => [
  ...(["scores", "pending", "carried", "earned"] as const),
  ...(keepsClocks(options) ? (["clocks"] as const) : []),
  ...(options.delayTicks === undefined ? [] : (["inTransit", "rngs"] as const)),
];

const hasSoundRngs = (options: DuelOptions, { rng, rngs }: DuelState): boolean =>
  options.delayTicks === undefined ? isRng(rng) : rngs!.every(isRng);

function schemaFor({ form: { boardCount }, game: { level }, options }: DuelSetup): Schema {
  const ifOwn = (schema: Schema): Schema => list(boardCount === 2 ? schema : oneOf(0), 2);
  return fields(
    {
      format: whole(2, FORMAT),
      games: list({ type: ["object"] }, 2),
      scores: list(whole(-Number.MAX_SAFE_INTEGER), 2),
      pending: ifOwn(whole(0)),
      turn: boardCount === 2 ? oneOf(null) : oneOf(0, 1),
      status: oneOf("playing", "over"),
      winner: oneOf(0, 1, null),
      carried: ifOwn(whole(0, POINTS_PER_GARBAGE - 1)),
      earned: ifOwn(oneOf(0, EMPTY_WELL_BONUS)),
      resigned: oneOf(0, 1, null),
      ...(keepsClocks(options) && { clocks: list(whole(0), 2) }),
      ...(options.delayTicks === undefined
        ? { rng: anything }
        : { rngs: list(anything, 2), inTransit: list(list(parcelSchema(level.colors), MAX_SIZE), 2) }),
    },
    {
      colors: ifOwn(list(whole(0, level.colors - 1), MAX_SIZE)),
      chains: list(either(chainSchema(level.colors)), boardCount),
    },
  );
}

/** A quick test of an argument that should be a state, or the view of one. */
export function checkView(options: DuelOptions, state: VisibleDuelState): void {
  if (!isRecord(state) || !isList(state.games)) badArgument("state", "the state of a duel", state);
  const hasGames = state.games.length === (options.boards === "own" ? 2 : 1) && state.games.every(isRecord);
  if (hasGames && isList(state.clocks) === keepsClocks(options)) return;
  throw new TilefallError("bad-state", "state must come from this duel's start, restore or turn.state");
}

/** As `checkView`, for a state that is to be played on. `restore` makes the thorough test. */
export function checkDuelState(options: DuelOptions, state: DuelState): void {
  checkView(options, state);
  const hasPairs = pairFieldsOf(options).every((field) => isList(state[field]));
  if (isDuelFormat(state.format) && hasPairs && hasSoundRngs(options, state)) return;
  throw new TilefallError("bad-state", "the state is damaged, or only a view. Play on the whole state of the duel");
}

function* outlineProblems({ form, options }: DuelSetup, state: DuelState): Generator<Problem> {
  if (state.games.length !== form.boardCount) yield wrongValue(["games"], `games must be a list of ${form.boardCount}`);
  for (const field of pairFieldsOf(options)) {
    if ((state[field] as readonly unknown[]).length !== 2) yield wrongValue([field], `${field} must be a list of 2`);
  }
  const colors: readonly (readonly number[])[] = state.colors ?? [[], []];
  if (colors.length !== 2 || colors.some(({ length }, player) => length > state.pending[player]!)) {
    yield conflict(["colors"], "colors do not fit the pending garbage");
  }
  const generator = state.rngs ? "rngs" : "rng";
  if (!hasSoundRngs(options, state)) yield wrongValue([generator], `${generator} is damaged`);
}

/** Each game is restored by itself, so the size limit of a save holds for each and not for both together. */
function restoreGames(game: Game, games: readonly unknown[]): State[] {
  const problems: Problem[] = [];
  const states = games.flatMap((saved, index) => {
    try {
      return game.restore(saved);
    } catch (error) {
      if ((error as TilefallError).code !== "bad-state") throw error;
      for (const { path, message, ...rest } of (error as TilefallError).details) {
        problems.push({ ...rest, path: ["games", index, ...path], message: `games[${index}]: ${message}` });
      }
      return [];
    }
  });
  refuseAny(problems);
  return states;
}

function* consistencyProblems({ form, game: { level, mechanics } }: DuelSetup, state: DuelState): Generator<Problem> {
  const { scores, status, winner } = state;
  const [first, second] = state.games as [State, State?];
  // Points that a mechanic gives at the start, or that a game won by its deal does, are neither player's.
  const isAllEarned = mechanics.length === 0 && first.movesPlayed > 0;
  const fit = second
    ? sameJson(scores, [first.score, second.score])
    : !isAllEarned || scores[0] + scores[1] === first.score;
  if (!fit) yield conflict(["scores"], "scores do not fit the games");
  if (state.games.some(({ isMoving }, index) => !isMoving !== !state.chains?.[index])) {
    yield conflict(["chains"], "chains do not fit the boards that are moving");
  }
  if (second && !level.clock && !level.time && Math.abs(first.movesPlayed - second.movesPlayed) > 1) {
    yield conflict(["games"], "games: one player is more than a drop ahead");
  }
  if (!sameJson({ status, winner }, outcomeOf(form, state))) {
    yield conflict(["status"], "status and winner do not fit the games");
  }
}

function refuseAny(found: Iterable<Problem>): void {
  const problems = Array.from(found);
  if (problems.length > 0) throw new TilefallError("bad-state", problems);
}

/** Throws `bad-state`. The checks run in stages, since each relies on those before it. */
export function restoreDuel(setup: DuelSetup, saved: unknown): DuelState {
  const games = isRecord(saved) && isList(saved.games) ? saved.games.slice(0, 3) : undefined;
  const outline = readStored(
    games ? { ...(saved as object), games: games.map(() => ({})) } : saved,
    "bad-state",
    "the duel",
  );
  refuseNewer(outline, "the duel");
  refuseAny(problemsOf(schemaFor(setup), outline, "the duel"));
  refuseAny(outlineProblems(setup, outline as unknown as DuelState));
  const state = { ...(outline as unknown as DuelState), format: FORMAT, games: restoreGames(setup.game, games!) };
  refuseAny(clockProblems(setup, state));
  refuseAny(consistencyProblems(setup, state));
  return state;
}
