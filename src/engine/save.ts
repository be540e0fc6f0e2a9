// Copies between states and live games.
import { LAYERS, type BoardData } from "../core/board.js";
import { TilefallError } from "../core/errors.js";
import { NOWHERE } from "../core/keys.js";
import { copyGrid, loadBoard, toBoard } from "../core/transfer.js";
import type { Board } from "../core/types.js";
import { NONE, type Live } from "./live.js";
import { STATE_FORMAT, type State, type VisibleState } from "./state.js";
import type { Rules } from "./rules.js";

type Draft = { -readonly [Field in keyof State]: State[Field] };

const isEmpty = (record: object): boolean => Object.keys(record).length === 0;

/** A quick test of an argument that should be a state. `restore` makes the thorough one. */
export function checkState({ layout, level }: Rules, state: VisibleState): void {
  const { board, goals, format, clock } = (state as Partial<State> | null) ?? {};
  const fits = board?.width === layout.width && board.height === layout.height && goals?.length === level.goals.length;
  if (!fits || format !== STATE_FORMAT || !clock !== !level.clock) {
    throw new TilefallError(
      board ? "bad-state" : "bad-argument",
      "state must come from this game's start, restore or turn.state",
    );
  }
}

/** Loads all but the generator, which is for the caller to give or withhold. */
export function loadState(live: Live, state: VisibleState): void {
  const { grid } = live;
  const { cells, tiles, nextId } = state.board as BoardData;
  // Most calls are about the state that was saved last. Its cells are frozen, so an unchanged grid still holds them.
  const isLoaded =
    cells === live.savedCells && !grid.isWritten && !grid.rich && nextId === grid.nextId && isEmpty(tiles);
  if (!isLoaded) {
    if (grid.rich) for (const layer of LAYERS) grid.layers[layer].fill(undefined);
    grid.rich = grid.isWritten = false;
    loadBoard(grid, state.board);
    live.savedCells = undefined;
    live.listed = 0;
  }
  live.score = state.score;
  live.movesPlayed = state.movesPlayed;
  live.movesLeft = state.movesLeft;
  live.status = state.status;
  live.reason = state.reason;
  live.goals = state.goals;
  live.boosters = state.boosters;
  live.memory = state.mechanics ?? {};
  live.piece = state.piece ? grid.find(state.piece) : NOWHERE;
  live.queue = state.queue ?? NONE;
  live.sweep = state.sweep ?? 0;
  live.clock = state.clock;
  live.rng = live.stream = undefined;
}

function saveBoard(live: Live): Board {
  const board = toBoard(live.grid);
  live.savedCells = Object.freeze((board as BoardData).cells);
  live.grid.isWritten = false;
  return board;
}

/** `loaded` is the board that the game was loaded from, which is shared if nothing has changed it. */
export function saveState(live: Live, loaded?: Board): State {
  const { grid, score, movesPlayed, movesLeft, status, goals, boosters } = live;
  const board = loaded && !grid.isWritten ? loaded : saveBoard(live);
  const rng = live.stream?.state() ?? live.rng!;
  const state: Draft = { format: STATE_FORMAT, board, rng, score, movesPlayed, movesLeft, status, goals, boosters };
  if (live.reason !== undefined) state.reason = live.reason;
  if (live.piece !== NOWHERE) state.piece = grid.at(live.piece);
  if (live.queue.length > 0) state.queue = live.queue;
  if (live.clock) {
    state.sweep = live.sweep;
    state.clock = live.clock;
  }
  if (!isEmpty(live.memory)) state.mechanics = live.memory;
  return state;
}

/** Copies a game between moves. The copy draws what the source would, unless `blind` keeps the generator from it. */
export function copyLive(live: Live, source: Live, blind = false): void {
  copyGrid(live.grid, source.grid);
  live.score = source.score;
  live.movesPlayed = source.movesPlayed;
  live.movesLeft = source.movesLeft;
  live.status = source.status;
  live.reason = source.reason;
  live.goals = source.goals;
  live.boosters = source.boosters;
  live.memory = source.memory;
  live.piece = source.piece;
  live.queue = source.queue;
  live.sweep = source.sweep;
  live.clock = source.clock;
  live.listed = 0;
  if (!blind && source.stream) {
    source.rng = source.stream.state();
    source.stream = undefined;
  }
  live.rng = blind ? undefined : source.rng;
  live.stream = undefined;
}
