// A game and a duel, as one thing that a host and its guests can play.
import type { DuelMove, DuelReplay, Player } from "../api/duel.js";
import type { Game, StartOptions } from "../api/game.js";
import type { Move, Rejection } from "../api/moves.js";
import { hasEnded, withoutRng, type State, type VisibleState } from "../api/state.js";
import { badArgument, TilefallError } from "../core/errors.js";
import type { GameEvent } from "../core/events.js";
import { seatOf } from "../duel/create-duel.js";
import { ticksAllowed } from "../duel/delay.js";
import { MoveLog } from "../duel/move-log.js";
import { duelReplayOf } from "../duel/replay.js";
import type { Duel, DuelState, VisibleDuelState } from "../duel/types.js";
import { rulesOf } from "../kernel/game.js";
import { appendMove, replayOf } from "../replay/record.js";
import type { Replay } from "../replay/replay.js";
import { asHosted, isDuel } from "./as-hosted.js";

export type Whole = State | DuelState;
export type View = VisibleState | VisibleDuelState;

export type Outcome = { readonly state: Whole; readonly events: readonly GameEvent[] } & (
  { readonly ok: true } | { readonly ok: false; readonly reason: Rejection }
);

/** The moves so far, with ticks joined. */
export interface Log {
  readonly moves: readonly DuelMove[];
  add(entry: DuelMove, after: Whole): void;
}

export interface Contest {
  /** With the cipher for its generator. */
  readonly game: Game;
  readonly players: readonly Player[];
  readonly hasTwoBoards: boolean;
  readonly isRealTime: boolean;
  readonly delayTicks?: number;
  /** Two ends play alike if theirs is the same. */
  readonly signature: string;
  start(secret: string, options: StartOptions): Whole;
  restore(saved: unknown): Whole;
  play(state: Whole, player: Player, move: Move): Outcome;
  view(state: Whole): View;
  /** A whole state gives a whole board. The controller, which takes either, names only that type. */
  boardOf(state: View, player: Player): State;
  withBoard(state: View, player: Player, board: VisibleState): View;
  isOver(state: View): boolean;
  /** Whether the other player does not hold this one up. */
  mayMove(state: View, player: Player): boolean;
  /** How many ticks the other's clock leaves room for. */
  ticksAllowed(state: View, player: Player): number;
  openLog(state: Whole, earlier: readonly DuelMove[]): Log;
  replayOf(secret: string, moves: readonly DuelMove[], state: View, options: StartOptions): Replay | DuelReplay;
}

export const checkPlayerIn = ({ players }: Contest, player: Player): Player =>
  players.includes(player) ? player : badArgument("player", players.join(" or "), player);

const hasTicks = (game: Game): boolean => rulesOf(game).sideMoves.has("tick");

function soloLog(earlier: readonly DuelMove[]): Log {
  const moves = earlier.map(({ move }) => move);
  return {
    get moves() {
      return moves.map((move): DuelMove => ({ player: 0, move }));
    },
    add: ({ move }) => appendMove(moves, move),
  };
}

function solo(game: Game): Contest {
  return {
    game,
    players: [0],
    hasTwoBoards: false,
    isRealTime: hasTicks(game),
    signature: game.fingerprint,
    start: game.start,
    restore: game.restore,
    play: (state: State, _, move) => game.play(state, move),
    view: (state: State) => withoutRng(state),
    boardOf: (state: State) => state,
    withBoard: (_, __, board) => board,
    isOver: (state: VisibleState) => hasEnded(state),
    mayMove: () => true,
    ticksAllowed: () => Infinity,
    openLog: (_, earlier) => soloLog(earlier),
    replayOf(secret, entries, state: State, options) {
      const moves = entries.map(({ move }) => move);
      return replayOf(game, secret, moves, state, options);
    },
  };
}

function checkRealTime({ boards, delayTicks }: Duel): void {
  if (delayTicks !== undefined) return;
  const message =
    boards === "shared"
      ? "a duel on a shared board cannot be hosted in real time. Take pace, time, the clock and onTick out of its level"
      : "a hosted duel in real time needs delayTicks, such as 60, which hides the lag. Its level needs a clock for that";
  throw new TilefallError("bad-argument", message);
}

function versus(duel: Duel): Contest {
  const { game, boards, minChain = 1, marginTicks, delayTicks } = duel;
  if (hasTicks(game)) checkRealTime(duel);
  return {
    game,
    players: [0, 1],
    hasTwoBoards: boards === "own",
    isRealTime: hasTicks(game),
    delayTicks,
    signature: [game.fingerprint, boards, minChain, marginTicks, delayTicks].join("/"),
    start: duel.start,
    restore: duel.restore,
    play: duel.play,
    view: duel.view,
    boardOf: (state: DuelState, player) => state.games[seatOf(state, player)]!,
    withBoard: (state: VisibleDuelState, player, board) => ({
      ...state,
      games: state.games.map((other, seat) => (seat === seatOf(state, player) ? board : other)),
    }),
    isOver: ({ status }) => status === "over",
    mayMove: duel.mayMove,
    ticksAllowed: (state: VisibleDuelState, player) => ticksAllowed(duel, state, player),
    openLog: (state: DuelState, earlier) => new MoveLog(duel, state, earlier),
    replayOf: (secret, moves, state: DuelState, options) => duelReplayOf(duel, secret, moves, state, options),
  };
}

/** Throws `bad-argument` for a duel that cannot be played across a network. */
export const contestOf = (subject: Game | Duel): Contest =>
  isDuel(subject) ? versus(asHosted(subject)) : solo(asHosted(subject));
