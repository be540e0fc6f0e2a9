// Copies between states and live games.
import { isFormat, type State, type VisibleState } from "../../api/state.js";
import type { BoardData } from "../../board/board.js";
import { copyGrid, loadBoard, NO_TILES, toBoard } from "../../board/transfer.js";
import { TilefallError } from "../../core/errors.js";
import { isRng } from "../../core/rng.js";
import type { Board } from "../../core/types.js";
import type { Rules } from "../contracts/rules.js";
import type { Live } from "./live.js";
import { onWholeBoard } from "./masks.js";
import { copySaved } from "./saved.js";

/** A quick test of an argument that should be a state. `restore` makes the thorough one. */
export function checkState({ layout, level, hooks }: Rules, state: VisibleState): void {
  const { board, goals, format } = (state as Partial<State> | null) ?? {};
  const fits = board?.width === layout.width && board.height === layout.height && goals?.length === level.goals.length;
  if (!fits || !isFormat(format) || !hooks.fitsState.every((test) => test(state))) {
    throw new TilefallError(
      board ? "bad-state" : "bad-argument",
      "state must come from this game's start, restore or turn.state",
    );
  }
}

/** Whether the grid is this board already, as it is for most calls. A saved board's lists are frozen, so identity tells. */
function holdsBoard(
  { grid, savedCells, savedTiles, savedRevision }: Live,
  { cells, tiles, nextId }: BoardData,
): boolean {
  return cells === savedCells && tiles === savedTiles && nextId === grid.nextId && grid.revision === savedRevision;
}

function loadWhole(live: Live, state: VisibleState): void {
  const { grid } = live;
  if (!holdsBoard(live, state.board as BoardData)) {
    if (grid.isLayered) for (const layer of grid.usedLayers) grid.tilesOn(layer).fill(undefined);
    grid.noteWrite();
    grid.isLayered = false;
    loadBoard(grid, state.board);
    live.savedCells = undefined;
    live.savedRevision = grid.revision;
    live.shortlist.count = 0;
  }
  live.saved = copySaved(live.rules, state);
}

/** Loads all but the generator, which is for the caller to give or withhold. */
export function loadState(live: Live, state: VisibleState): void {
  onWholeBoard(live, () => loadWhole(live, state));
  live.random.load(undefined);
}

export function loadRng(live: Live, { rng }: State): void {
  if (!isRng(rng)) throw new TilefallError("bad-state", "the state has no rng, which play needs");
  live.random.load(rng);
}

function saveBoard(live: Live): Board {
  const board = toBoard(live.grid) as BoardData;
  live.savedCells = Object.freeze(board.cells);
  live.savedTiles = board.tiles === NO_TILES ? NO_TILES : Object.freeze(board.tiles);
  live.savedRevision = live.grid.revision;
  return board;
}

/** `loaded` is the board that the game was loaded from, which is shared if nothing has changed it. */
export function saveState(live: Live, loaded?: Board): State {
  for (const keeper of live.rules.keepers) keeper.update?.(live);
  const board = loaded && live.grid.revision === live.savedRevision ? loaded : onWholeBoard(live, saveBoard);
  return copySaved(live.rules, live.saved, board, live.random.save());
}

/** Copies a game between moves. The copy draws from `rng`, which is the source's own unless given. */
export function copyLive(live: Live, source: Live, rng = source.random.save()): void {
  copyGrid(live.grid, source.grid);
  live.saved = copySaved(live.rules, source.saved);
  live.random.load(rng);
  live.shortlist.count = 0;
}
