import { randomColor } from "../live/chance.js";
import type { LiveBoard } from "../live/live-board.js";
import { withoutHidden } from "../live/masks.js";
import { blank, paint } from "./paint.js";
import { attemptsFor, FREE_ATTEMPTS, isPlayable } from "./playable.js";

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
