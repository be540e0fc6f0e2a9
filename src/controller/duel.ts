import type { Move } from "../api/moves.js";
import { badArgument } from "../core/errors.js";
import { checkOptions, isList } from "../core/json.js";
import { checkDuel } from "../duel/create-duel.js";
import { MoveLog } from "../duel/move-log.js";
import { boardIndexOf, checkPlayer } from "../duel/players.js";
import { checkDuelState } from "../duel/restore.js";
import type { Duel, DuelMove, DuelState, DuelTurn, Player } from "../duel/types.js";
import { copyMove } from "../replay/any-move.js";
import { readDuelMove } from "../replay/duel-outline.js";
import { DuelBoard, type SharedDuel } from "./duel-board.js";
import { Listeners } from "./listeners.js";
import type { Controller, ControllerOptions } from "./types.js";

/** The options of each board's controller. */
export interface DuelControllersOptions extends ControllerOptions {
  /** The one player for whom a shared board's controller moves. By default it moves for whoever has the turn. */
  readonly player?: Player;
}

/** A duel in play. */
export interface DuelControllers {
  /** One for each of `state.games`: a well each, or the one board that is shared. Advance each on every frame. */
  readonly controllers: readonly Controller[];
  /** The duel after the last move, although the frames may not show it yet. */
  readonly state: DuelState;
  /** The accepted moves, for `recordDuel`, with ticks joined. The list stays the same object until a move is added. */
  readonly moves: DuelMove[];
  /** Makes any move for a player, such as a bot's, and shows it on their board. */
  readonly play: (player: Player, move: Move) => DuelTurn;
  /** Calls `listener` after each accepted move and each reset. Returns a function that unsubscribes. */
  readonly subscribe: (listener: () => void) => () => void;
  /** Shows another state of the same duel at once, as after a reload. `moves` are those that led to it. */
  readonly reset: (state: DuelState, moves?: readonly DuelMove[]) => void;
}

function openLog(duel: Duel, state: DuelState, moves: readonly DuelMove[]): MoveLog {
  if (!isList(moves)) badArgument("moves", "a list of { player, move }", moves);
  const earlier = Array.from(
    moves,
    (value, index) =>
      readDuelMove(value, (move) => copyMove(duel.game, move)) ??
      badArgument(`moves[${index}]`, "a { player, move }", value),
  );
  checkDuelState(duel, state);
  return new MoveLog(duel, state, earlier);
}

/**
 * Plays a duel from a state, with a controller for each board.
 *
 * @example
 * ```ts
 * const match = createDuelControllers(duel, duel.start("final"), { tileSize: 40 });
 * const frames = match.controllers.map((controller) => controller.advance(16));
 * ```
 */
export function createDuelControllers(duel: Duel, state: DuelState, options: DuelControllersOptions): DuelControllers {
  checkDuel(duel);
  const { player: owner, ...settings } = checkOptions("options", options);
  if (owner !== undefined && duel.boards === "own") badArgument("player", "left out where each has a well", owner);
  let log = openLog(duel, state, []);
  const listeners = new Listeners<undefined>();
  let told = state;

  function tell(): void {
    told = log.state;
    listeners.tell(undefined);
  }

  const shared: SharedDuel = {
    duel,
    owner: owner === undefined ? owner : checkPlayer(owner),
    get state() {
      return log.state;
    },
    play(player, move) {
      const turn = duel.play(log.state, player, move);
      if (turn.ok) log.add({ player, move: copyMove(duel.game, move)! }, turn.state);
      return turn;
    },
    onTurn() {
      pauseIfOver();
      if (log.state !== told) tell();
    },
    onAdvance() {
      // Each clock that moves makes room for the other.
      while (boards.some((board) => board.catchUp()));
    },
  };
  const boards = state.games.map((_, seat) => new DuelBoard(shared, seat as Player, settings));
  const pauseIfOver = (): void => boards.forEach((board) => board.pauseIfOver());
  pauseIfOver();

  return {
    controllers: boards.map(({ controller }) => controller),
    get state() {
      return log.state;
    },
    get moves() {
      return log.moves;
    },
    play: (player, move) => boards[boardIndexOf(log.state, checkPlayer(player))]!.playFor(checkPlayer(player), move),
    subscribe: (listener) => listeners.subscribe(listener),
    reset(next, moves = []) {
      const wasOver = log.state.status === "over";
      log = openLog(duel, next, moves);
      for (const board of boards) {
        board.reset();
        if (wasOver) board.controller.paused = false;
      }
      pauseIfOver();
      tell();
    },
  };
}
