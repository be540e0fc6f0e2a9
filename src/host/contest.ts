// One interface over a game and a duel, so that a host and its guests need not tell them apart.
import type { DuelMove, DuelReplay, Player } from "../api/duel.js";
import type { Game, StartOptions } from "../api/game.js";
import type { Move, Rejection } from "../api/moves.js";
import { hasEnded, withoutRng, type State, type VisibleState } from "../api/state.js";
import { badArgument, TilefallError } from "../core/errors.js";
import type { GameEvent } from "../core/events.js";
import { ticksAllowed } from "../duel/delay.js";
import { MoveLog } from "../duel/move-log.js";
import { boardIndexOf, playerGame } from "../duel/players.js";
import { duelReplayOf } from "../duel/replay.js";
import type { Duel, DuelState, VisibleDuelState } from "../duel/types.js";
import { rulesOf } from "../kernel/wrappers.js";
import { appendMove } from "../replay/join-ticks.js";
import { replayOf } from "../replay/record.js";
import type { Replay } from "../replay/replay.js";
import { asHosted, isDuel } from "./as-hosted.js";

export type ContestState = State | DuelState;
export type ContestView = VisibleState | VisibleDuelState;

export type ContestTurn = { readonly state: ContestState; readonly events: readonly GameEvent[] } & (
  { readonly ok: true } | { readonly ok: false; readonly reason: Rejection }
);

/** The moves so far, with ticks joined. */
export interface ContestLog {
  readonly moves: readonly DuelMove[];
  add(entry: DuelMove, after: ContestState): void;
}

export interface Contest {
  /** The game, with the cipher as its generator. */
  readonly game: Game;
  readonly players: readonly Player[];
  readonly hasTwoBoards: boolean;
  readonly isRealTime: boolean;
  readonly delayTicks?: number;
  /** A host and a guest have the same rules if their signatures are equal. */
  readonly signature: string;
  start(secret: string, options: StartOptions): ContestState;
  restore(saved: unknown): ContestState;
  play(state: ContestState, player: Player, move: Move): ContestTurn;
  view(state: ContestState): ContestView;
  /** A view's board has no generator. It is still typed as `State`, the only type that the controller names. */
  boardOf(state: ContestView, player: Player): State;
  withBoard(state: ContestView, player: Player, board: VisibleState): ContestView;
  isOver(state: ContestView): boolean;
  /** False while the player has to wait for the rival. */
  mayMove(state: ContestView, player: Player): boolean;
  /** How many ticks the player may play before the rival's clock has to catch up. */
  ticksAllowed(state: ContestView, player: Player): number;
  openLog(state: ContestState, earlier: readonly DuelMove[]): ContestLog;
  replayOf(secret: string, moves: readonly DuelMove[], state: ContestView, options: StartOptions): Replay | DuelReplay;
}

export const checkPlayerIn = ({ players }: Contest, player: Player): Player =>
  players.includes(player) ? player : badArgument("player", players.join(" or "), player);

const hasTicks = (game: Game): boolean => rulesOf(game).sideMoves.has("tick");

function gameLog(earlier: readonly DuelMove[]): ContestLog {
  const moves = earlier.map(({ move }) => move);
  return {
    get moves() {
      return moves.map((move): DuelMove => ({ player: 0, move }));
    },
    add: ({ move }) => appendMove(moves, move),
  };
}

function gameContest(game: Game): Contest {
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
    openLog: (_, earlier) => gameLog(earlier),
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

function duelContest(duel: Duel): Contest {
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
    boardOf: (state: DuelState, player) => playerGame(state, player),
    withBoard: (state: VisibleDuelState, player, board) => ({
      ...state,
      games: state.games.map((other, index) => (index === boardIndexOf(state, player) ? board : other)),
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
  isDuel(subject) ? duelContest(asHosted(subject)) : gameContest(asHosted(subject));
