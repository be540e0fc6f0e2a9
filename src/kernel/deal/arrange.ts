// Arranges colors so that no match stands and a move exists: for the deal, for a shuffle, and to end a long cascade.
// Each search works on the keys alone and is bounded; tiles and events follow once it has succeeded.
import { Key } from "../../board/keys.js";
import { movePieces } from "../../board/ring.js";
import { looseCells, recolorPiece } from "../../board/tiles.js";
import { scramble } from "../../core/rng.js";
import { isMatched } from "../../reducers/shapes.js";
import { randomColor } from "../live/chance.js";
import type { LiveBoard } from "../live/live-board.js";
import { isMovable, withoutHidden } from "../live/masks.js";
import { hasEasyMove } from "../moves/legal.js";

/** Attempts left to chance, so that an ordinary board shows no sign of a planted move. */
const FREE_ATTEMPTS = 3;
const MEND_PASSES = 30;
const SWAP_TRIES = 30;

const attemptsFor = ({ rules }: LiveBoard): number =>
  Math.min(Math.max(Math.floor(30_000 / rules.cells.length), 10), 400);
const clashes = ({ grid, rules }: LiveBoard, cell: number): boolean =>
  rules.cascades && isMatched(grid, rules.shapes.undealt ?? rules.shapes, cell);

/** A board that the player will fill needs no move yet. */
export function isPlayable(live: LiveBoard): boolean {
  return live.rules.input.traits.fillsBoard === true || hasEasyMove(live);
}

function blank({ grid }: LiveBoard, cells: readonly number[]): void {
  for (const cell of cells) grid.keys[cell] = Key.Blank;
}

/** Gives a cell a color that makes no match, if there is one: the `wanted` one if it can. */
function paintCell(live: LiveBoard, cell: number, wanted: number): boolean {
  const { keys } = live.grid;
  const { colors } = live.rules.palette;
  keys[cell] = wanted;
  // A few more draws keep the level's weights, and then every color gets its turn.
  for (let tries = 0; clashes(live, cell); tries++) {
    if (tries === 4 + colors.length) {
      keys[cell] = randomColor(live);
      return false;
    }
    keys[cell] = tries < 4 ? randomColor(live) : colors[tries - 4]!;
  }
  return true;
}

/** Repeats `mendCell` on the cells that are in a match, and returns whether none is left. */
function mend(live: LiveBoard, cells: readonly number[], mendCell: (cell: number) => void): boolean {
  for (let pass = 0; pass < MEND_PASSES; pass++) {
    const matched = cells.filter((cell) => clashes(live, cell));
    if (matched.length === 0) return true;
    for (const cell of matched) if (clashes(live, cell)) mendCell(cell);
  }
  return false;
}

/** Colors blank cells. In reading order each has only two neighbors to avoid, so three colors seldom need mending. */
export function paint(live: LiveBoard, cells: readonly number[], wanted: (cell: number) => number): boolean {
  let clean = true;
  for (const cell of cells) if (!paintCell(live, cell, wanted(cell))) clean = false;
  return clean || mend(live, cells, (cell) => paintCell(live, cell, randomColor(live)));
}

/** Colors the cells of a deal, and returns whether it found a playable board. */
export function dealColors(live: LiveBoard, cells: readonly number[], needsMove = true): boolean {
  const { grid } = live;
  const { palette } = live.rules;
  const random = (): number => randomColor(live);
  const plant = (): Set<number> =>
    new Set(live.rules.input.plant?.(live, new Set(cells), (_, given) => given ?? random()));
  // Two colors leave so little room that chance seldom finds a clean board, but a checkerboard is one.
  const checkered = (cell: number): number =>
    palette.colors[(grid.col(cell) + grid.row(cell)) % palette.colors.length]!;
  for (let attempt = 0, attempts = attemptsFor(live); attempt < attempts; attempt++) {
    blank(live, cells);
    const planted = attempt < FREE_ATTEMPTS ? undefined : withoutHidden(live, plant);
    const rest = planted ? cells.filter((cell) => !planted.has(cell)) : cells;
    const wanted = attempt > 2 * FREE_ATTEMPTS && attempt % 2 === 1 ? checkered : random;
    if (paint(live, rest, wanted) && (!needsMove || withoutHidden(live, isPlayable))) return true;
  }
  return false;
}

/** Recolors plain, uncovered pieces so that no match stands. Each keeps its color if it can. */
export function recolor(live: LiveBoard): void {
  const { grid } = live;
  const cells = looseCells(grid).filter((cell) => grid.keys[cell]! >= 0);
  const before = grid.keys.slice();
  blank(live, cells);
  paint(live, cells, (cell) => before[cell]!);
  grid.log?.nextStep();
  for (const cell of cells) {
    const color = grid.keys[cell]!;
    grid.keys[cell] = before[cell]!;
    if (color !== before[cell]) recolorPiece(grid, cell, color, "refill");
  }
}

/** Lays the `bag` of keys out over the cells in some order, and returns whether the board is playable. */
function layOut(live: LiveBoard, cells: readonly number[], bag: readonly number[], plants: boolean): boolean {
  const { keys } = live.grid;
  const left = scramble([...bag], () => live.random.float());
  const colorFor = (count: number, given: number | undefined): number | undefined => {
    const color = given ?? left[live.random.below(left.length)]!;
    return color >= 0 && left.filter((key) => key === color).length >= count ? color : undefined;
  };
  blank(live, cells);
  const planted = new Set(plants ? live.rules.input.plant?.(live, new Set(cells), colorFor) : []);
  for (const cell of planted) left.splice(left.indexOf(keys[cell]!), 1);
  const rest = cells.filter((cell) => !planted.has(cell));
  rest.forEach((cell, place) => (keys[cell] = left[place]!));

  const trade = (a: number, b: number): void => void ([keys[a], keys[b]] = [keys[b]!, keys[a]!]);
  const tradeAway = (cell: number): void => {
    for (let tries = Math.min(SWAP_TRIES, rest.length); tries > 0; tries--) {
      const other = rest[live.random.below(rest.length)]!;
      trade(cell, other);
      if (!clashes(live, cell) && !clashes(live, other)) return;
      trade(cell, other);
    }
  };
  return mend(live, rest, tradeAway) && isPlayable(live);
}

/** Shuffles the plain, uncovered pieces to a playable board. If it finds none, it changes nothing and returns false. */
export function reshuffle(live: LiveBoard): boolean {
  const { grid } = live;
  const { keys } = grid;
  const cells = looseCells(grid).filter((cell) => isMovable(live, cell));
  const bag = cells.map((cell) => keys[cell]!);
  let found = false;
  for (let attempt = 0, attempts = attemptsFor(live); attempt < attempts && !found; attempt++) {
    found = layOut(live, cells, bag, attempt >= FREE_ATTEMPTS);
  }

  const places = new Map<number, number[]>(bag.map((key) => [key, []]));
  if (found) for (const cell of scramble([...cells], () => live.random.float())) places.get(keys[cell]!)!.push(cell);
  cells.forEach((cell, place) => (keys[cell] = bag[place]!));
  if (!found) return false;
  grid.log?.nextStep();
  const destinations = bag.map((key) => places.get(key)!.pop()!);
  movePieces(grid, cells, destinations, "shuffle");
  if (destinations.some((cell, place) => cell !== cells[place])) grid.log?.emit("shuffled", {});
  live.driver.shuffles++;
  return true;
}
