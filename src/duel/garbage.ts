// Garbage falls into a well.
import type { TileSpec } from "../api/level.js";
import type { State } from "../api/state.js";
import { waitingPlace } from "../board/geometry.js";
import { pickColor } from "../board/palette.js";
import { spawnTile } from "../board/tiles.js";
import { EventLog, type GameEvent } from "../core/events.js";
import { scramble } from "../core/rng.js";
import type { Rules } from "../kernel/contracts/rules.js";
import type { Live } from "../kernel/live/live.js";
import { withoutHeldPiece } from "../kernel/live/masks.js";
import { piecesLeft } from "../kernel/live/pieces-left.js";
import { borrowLoaded, giveBack } from "../kernel/live/pool.js";
import { loadRng, saveState } from "../kernel/live/save.js";
import { wouldClear } from "../kernel/moves/would-clear.js";
import { beginSideMove, playAtOnce, playEnding } from "../kernel/turn/turn.js";
import { shapeOf } from "../parts/falling/shapes.js";
import { makeTile } from "../parts/layers/make-tile.js";
import { stampingTick } from "../parts/pace/tick-stamps.js";

export function isWellEmpty(rules: Rules, state: State): boolean {
  const live = borrowLoaded(rules, state);
  return giveBack(live, withoutHeldPiece(live, () => piecesLeft(live)).length === 0);
}

/** How many tiles each column gets: whole rows first, and the rest in different columns, by chance. */
function shareOut(count: number, width: number, draw: () => number): number[] {
  const columns = Array.from({ length: width }, (_, col) => col);
  const withOneMore = count % width === 0 ? [] : scramble([...columns], draw).slice(0, count % width);
  return columns.map((col) => Math.floor(count / width) + Number(withOneMore.includes(col)));
}

/** The cells of a column that can be filled from the entry, lowest first. */
function roomIn({ grid, rules }: Live, col: number): number[] {
  const { entryRows } = shapeOf(rules.level);
  const lane = rules.flow.lanes.flat().find((cells) => cells.includes(grid.index(col, entryRows - 1)))!;
  const room: number[] = [];
  for (const cell of lane.filter((other) => grid.row(other) >= entryRows).reverse()) {
    if (!grid.isFree(cell)) break;
    room.unshift(cell);
  }
  return room;
}

/**
 * Makes the tiles once, and returns a function that puts them into this well or a copy of it. `shares` are how many
 * each column gets. Tiles that do not fit are lost.
 */
function pourerOf(
  live: Live,
  specs: readonly TileSpec[],
  shares: readonly number[],
  draw: () => number,
): (well: Live) => void {
  const { grid, rules } = live;
  let next = 0;
  const spawns = shares.flatMap((share, col) =>
    roomIn(live, col)
      .slice(0, share)
      .map((cell, place) => ({
        cell,
        tile: makeTile(rules.catalog, specs[next++]!, () => pickColor(rules.palette, draw())),
        from: waitingPlace(grid, grid.index(col, 0), place + 1),
      })),
  );
  return (well) => spawns.forEach(({ cell, tile, from }) => spawnTile(well.grid, cell, "piece", tile, "garbage", from));
}

/** In a well with no hidden rows, garbage that does not fit ends the game. */
function playGarbage(live: Live, tiles: readonly TileSpec[], draw: () => number): void {
  const { grid, rules } = live;
  const shares = shareOut(tiles.length, grid.width, draw);
  const pour = pourerOf(live, tiles, shares, draw);
  if (!rules.level.hiddenRows && shares.some((share, col) => share > roomIn(live, col).length)) {
    pour(live);
    playEnding(live, "stuck");
    return;
  }
  // The next piece has entered already, and the player must be able to drop it. So garbage takes time only if it
  // clears.
  const takesTime = rules.level.pace && wouldClear(live, (copy) => (pour(copy), {}));
  (takesTime ? rules.playTurn : playAtOnce)(live, () => {
    pour(live);
    // An empty side move lets the garbage settle, and then tests the endings.
    beginSideMove(live, () => undefined);
  });
}

/** The game after some garbage has fallen, and the endings have been tested again or, with `pace`, will be at rest. */
export function dropGarbage(
  rules: Rules,
  state: State,
  tiles: readonly TileSpec[],
  draw: () => number,
): { state: State; events: readonly GameEvent[] } {
  const live = borrowLoaded(rules, state);
  loadRng(live, state);
  const { events } = (live.grid.log = new EventLog());
  live.resetTurn();
  const fall = (): void => playGarbage(live, tiles, draw);
  if (rules.level.pace) stampingTick(live, fall);
  else fall();
  return giveBack(live, { state: saveState(live, state.board), events });
}
