import { checkGameArgument, START_OPTIONS, startOf, type Game, type StartOptions } from "../api/game.js";
import { FORMAT, hasEnded, withoutRng } from "../api/state.js";
import { badArgument } from "../core/errors.js";
import { sameJson } from "../core/json.js";
import { checkSpelling } from "../core/options.js";
import type { Rng } from "../core/rng.js";
import { generatorOf, rulesOf } from "../kernel/wrappers.js";
import { formFor } from "../rules-one/duel.js";
import type { DuelSetup } from "./form.js";
import { keepsClocks, readDuelOptions } from "./options.js";
import { withOutcome } from "./outcome.js";
import { ownBoards } from "./own-boards.js";
import { play } from "./play.js";
import { checkPlayer, playerGame } from "./players.js";
import { checkView, restoreDuel } from "./restore.js";
import { sharedBoard } from "./shared-board.js";
import type { Duel, DuelOptions, DuelState, VisibleDuelState } from "./types.js";

/**
 * Marks a duel's own `start` and `play`. It is registered, so that the ESM and CommonJS builds know each other's duels.
 */
const UNWRAPPED = /* @__PURE__ */ Symbol.for("tilefall.duel");

/** The first values of the fields that depend on a duel's options. */
function optionalFieldsOf({ game, options }: DuelSetup, seed: string | number): Partial<DuelState> {
  // A prefix could make the seed too long, so each of the duel's own generators is seeded by two draws from it.
  const generator = generatorOf(game);
  const draw = generator.seed(seed);
  const nextRng = (): Rng => generator.seed(`duel/${draw()}/${draw()}`).state();
  return {
    ...(options.delayTicks === undefined ? { rng: nextRng() } : { rngs: [nextRng(), nextRng()], inTransit: [[], []] }),
    ...(keepsClocks(options) && { clocks: [0, 0] }),
  };
}

function start(setup: DuelSetup, seed: string | number, options: StartOptions = {}): DuelState {
  const { game, form } = setup;
  const { boosters = {}, ...others } = startOf(checkSpelling(options, START_OPTIONS));
  if (!sameJson(boosters, {})) badArgument("boosters", "left out of a duel", boosters);
  const games = Array.from({ length: form.boardCount }, () => game.start(seed, others));
  const score = form.boardCount === 2 ? games[0]!.score : 0;
  return withOutcome(form, {
    format: FORMAT,
    games,
    scores: [score, score],
    pending: [0, 0],
    turn: form.boardCount === 2 ? null : 0,
    status: "playing",
    winner: null,
    carried: [0, 0],
    earned: [0, 0],
    resigned: null,
    ...optionalFieldsOf(setup, seed),
  });
}

function view({ games, scores, pending, turn, status, winner, clocks }: DuelState): VisibleDuelState {
  return {
    games: games.map(withoutRng),
    scores,
    pending,
    turn,
    status,
    winner,
    ...(clocks && { clocks }),
  };
}

/**
 * The rules of a duel in a game. Throws `bad-level` if the game does not suit its `boards`, and `bad-argument` for a
 * wrong option.
 *
 * @example
 * ```ts
 * const duel = createDuel(createGame({ preset: "pairs" }), { boards: "own" });
 * const turn = duel.play(duel.start("final"), 0, { type: "drop", col: 0 });
 * ```
 */
export function createDuel(game: Game, options: DuelOptions): Duel {
  const read = readDuelOptions(rulesOf(game), options);
  const form = formFor(game.level, read.boards === "own" ? ownBoards(game, read) : sharedBoard(game));
  const setup = { game, form, options: read };
  const duel: Duel = {
    game,
    ...read,
    start: (seed, startOptions) => start(setup, seed, startOptions),
    play: (state, player, move) => play(setup, state, checkPlayer(player), move),
    mayMove(state, player) {
      checkView(read, state);
      const own = playerGame(state, checkPlayer(player));
      return state.status === "playing" && !hasEnded(own) && !form.mustWait(state, player);
    },
    view(state) {
      checkView(read, state);
      return view(state);
    },
    restore: (saved) => restoreDuel(setup, saved),
  };
  for (const own of [duel.start, duel.play]) Object.assign(own, { [UNWRAPPED]: true });
  return duel;
}

/** Whether a wrapper has replaced a duel's `start` or `play`. */
export const isWrapped = ({ start, play }: Duel): boolean => !(UNWRAPPED in start && UNWRAPPED in play);

/** A quick test of an argument that should be a duel. */
export function checkDuel(duel: Duel): void {
  const { start, play, mayMove } = Object(duel) as Partial<Duel>;
  if ([start, play, mayMove].some((each) => typeof each !== "function"))
    badArgument("duel", "a duel from createDuel", duel);
  checkGameArgument(duel.game);
}
