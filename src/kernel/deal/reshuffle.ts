import { movePieces } from "../../board/ring.js";
import { looseCells } from "../../board/tiles.js";
import { scramble } from "../../core/rng.js";
import type { LiveBoard } from "../live/live-board.js";
import { isMovable } from "../live/masks.js";
import { blank, clashes, mend } from "./paint.js";
import { attemptsFor, FREE_ATTEMPTS, isPlayable } from "./playable.js";

const SWAP_TRIES = 30;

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
