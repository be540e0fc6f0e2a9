import { checkGameArgument, START_OPTIONS, startOf, type Game, type StartOptions } from "../api/game.js";
import { ticksIn, type Move } from "../api/moves.js";
import { FORMAT, hasEnded, withoutRng } from "../api/state.js";
import { joinEvents } from "../board/apply-events.js";
import { badArgument } from "../core/errors.js";
import type { GameEvent } from "../core/events.js";
import { sameJson } from "../core/json.js";
import { checkSpelling } from "../core/options.js";
import type { Rng } from "../core/rng.js";
import { rulesOf, streamsOf } from "../kernel/game.js";
import { keepLoaded } from "../kernel/live/pool.js";
import { checkState } from "../kernel/live/save.js";
import { copyMove } from "../replay/any-move.js";
import { formFor } from "../rules-one/duel.js";
import { extendChain, type Chain } from "./chain.js";
import { ticksAllowed } from "./delay.js";
import { outcomeOf, withOwn, type Form, type Table } from "./form.js";
import { keepsClocks, readDuelOptions } from "./options.js";
import { ownBoards } from "./own-boards.js";
import { passTicks } from "./pending.js";
import { checkDuelState, checkView, restoreDuel } from "./restore.js";
import { sharedBoard } from "./shared-board.js";
import type { Duel, DuelOptions, DuelState, DuelTurn, Player, VisibleDuelState } from "./types.js";

/** Registered, so that the ESM and CommonJS builds know each other's duels. */
const OWN = /* @__PURE__ */ Symbol.for("tilefall.duel");

export function checkPlayer(player: unknown): Player {
  return player === 0 ? 0 : player === 1 ? 1 : badArgument("player", "0 or 1", player);
}

/** Which of a duel's games a player plays in. */
export const seatOf = ({ games }: VisibleDuelState, player: Player): number => (games.length === 1 ? 0 : player);

const decided = (form: Form, state: DuelState): DuelState => ({ ...state, format: FORMAT, ...outcomeOf(form, state) });

/** The first values of the fields that depend on a duel's options. */
function openingOf({ game, options }: Table, seed: string | number): Partial<DuelState> {
  // A prefix could make the seed too long, so each of the duel's own generators is seeded by two draws from it.
  const streams = streamsOf(game);
  const draw = streams.seed(seed);
  const nextRng = (): Rng => streams.seed(`duel/${draw()}/${draw()}`).state();
  return {
    ...(options.delayTicks === undefined ? { rng: nextRng() } : { rngs: [nextRng(), nextRng()], inTransit: [[], []] }),
    ...(keepsClocks(options) && { clocks: [0, 0] }),
  };
}

function start(table: Table, seed: string | number, brought: StartOptions = {}): DuelState {
  const { game, form } = table;
  const { boosters = {}, ...others } = startOf(checkSpelling(brought, START_OPTIONS));
  if (!sameJson(boosters, {})) badArgument("boosters", "left out of a duel", boosters);
  const games = Array.from({ length: form.games }, () => game.start(seed, others));
  const score = form.games === 2 ? games[0]!.score : 0;
  return decided(form, {
    format: FORMAT,
    games,
    scores: [score, score],
    pending: [0, 0],
    turn: form.games === 2 ? null : 0,
    status: "playing",
    winner: null,
    carried: [0, 0],
    earned: [0, 0],
    resigned: null,
    ...openingOf(table, seed),
  });
}

/** Keeps a board's chain for as long as that board is moving. */
function withChain({ chains: running, ...state }: DuelState, seat: number, chain?: Chain): DuelState {
  const chains = state.games.map(({ isMoving }, place) =>
    isMoving ? (place === seat ? chain : running?.[place])! : null,
  );
  return chains.some(Boolean) ? { ...state, chains } : state;
}

function playOnce({ game, form }: Table, before: DuelState, player: Player, move: Move): DuelTurn {
  const seat = seatOf(before, player);
  const turn = game.play(before.games[seat]!, move);
  if (!turn.ok) return { ...turn, state: before };
  const own = extendChain(before.chains?.[seat], before.games[seat]!, turn);
  const { state, events, chain = own } = form.follow(before, player, turn, own);
  return { ok: true, state: decided(form, withChain(state, seat, chain)), events };
}

function withLoadedGame({ game }: Table, state: DuelState, seat: number): DuelState {
  return { ...state, games: state.games.map((own, place) => (place === seat ? keepLoaded(rulesOf(game), own) : own)) };
}

/** Plays ticks no further than the next thing that is due, so that a long tick is the same as many short ones. */
function playTicks(table: Table, before: DuelState, player: Player, count: number): DuelTurn {
  if (count > ticksAllowed(table.options, before, player)) {
    return { ok: false, reason: "not-your-turn", state: before, events: [] };
  }
  count = Math.min(count, table.form.ticksToEnd?.(before, player) ?? Infinity);
  let state = before;
  const rules = rulesOf(table.game);
  checkState(rules, state.games[seatOf(state, player)]!);
  const lists: (readonly GameEvent[])[] = [];
  while (count > 0 && state.status === "playing") {
    const mover = table.form.whoseTime(state, player);
    if (mover === undefined) break;
    const own = state.games[seatOf(state, player)]!;
    const ticks = Math.min(count, ...rules.timers.map((timer) => timer.dueIn(own)));
    if (ticks < count) state = withLoadedGame(table, state, seatOf(state, player));
    const turn = playOnce(table, passTicks(state, mover, ticks), mover, { type: "tick", count: ticks });
    if (!turn.ok) return { ...turn, state: before };
    state = turn.state;
    if (turn.events.length > 0) lists.push(turn.events);
    // The duel may go on without the player, while the other has a drop to make.
    if (state.games[seatOf(state, player)]!.status !== "playing") break;
    count -= ticks;
  }
  return { ok: true, state, events: joinEvents(...lists) };
}

function resign({ game, form }: Table, before: DuelState, player: Player): DuelTurn {
  const turn = game.play(before.games[seatOf(before, player)]!, { type: "resign" });
  const { state, events } = turn;
  // The player's own game may have ended already, while the other has a drop to make.
  if (!turn.ok && !hasEnded(state)) return { ...turn, state: before };
  const points = state.score - before.games[seatOf(before, player)]!.score;
  const games = form.games === 1 ? [state] : withOwn(before.games, player, state);
  const scores = withOwn(before.scores, player, before.scores[player] + points);
  const after = withChain({ ...before, games, scores, resigned: player }, seatOf(before, player));
  return { ok: true, state: decided(form, after), events };
}

function play(table: Table, state: DuelState, player: Player, value: Move): DuelTurn {
  checkDuelState(table.options, state);
  const move = copyMove(table.game, value);
  const isOver = state.status !== "playing" || table.form.isOut?.(state, player);
  if (isOver) return { ok: false, reason: "game-over", state, events: [] };
  if (move?.type === "resign") return resign(table, state, player);
  if (table.form.mustWait(state, player)) return { ok: false, reason: "not-your-turn", state, events: [] };
  if (!move) return { ok: false, reason: "bad-move", state, events: [] };
  const passesTime = move.type === "tick" && rulesOf(table.game).sideMoves.has("tick");
  if (passesTime) return playTicks(table, state, player, ticksIn(move));
  // On a shared board, who has the next move is known only once this one is over.
  if (state.turn !== null && state.games[0]!.isMoving) return { ok: false, reason: "busy", state, events: [] };
  return playOnce(table, state, player, move);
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
  const table = { game, form, options: read };
  const duel: Duel = {
    game,
    ...read,
    start: (seed, brought) => start(table, seed, brought),
    play: (state, player, move) => play(table, state, checkPlayer(player), move),
    mayMove(state, player) {
      checkView(read, state);
      const own = state.games[seatOf(state, checkPlayer(player))]!;
      return state.status === "playing" && !hasEnded(own) && !form.mustWait(state, player);
    },
    view(state) {
      checkView(read, state);
      return view(state);
    },
    restore: (saved) => restoreDuel(table, saved),
  };
  for (const own of [duel.start, duel.play]) Object.assign(own, { [OWN]: true });
  return duel;
}

/** Whether a wrapper has replaced a duel's `start` or `play`. */
export const isWrapped = ({ start, play }: Duel): boolean => !(OWN in start && OWN in play);

/** A quick test of an argument that should be a duel. */
export function checkDuel(duel: Duel): void {
  const { start, play, mayMove } = Object(duel) as Partial<Duel>;
  if ([start, play, mayMove].some((each) => typeof each !== "function"))
    badArgument("duel", "a duel from createDuel", duel);
  checkGameArgument(duel.game);
}
