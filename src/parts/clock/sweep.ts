// The sweep line, which collects matches column by column and removes them behind it.
import { withoutHeld, withoutHidden } from "../../kernel/live/held.js";
import type { Live } from "../../kernel/live/live.js";
import { testEndings } from "../../kernel/turn/endings.js";
import { queueStrike } from "../../kernel/turn/hit.js";
import { scorePass } from "../../kernel/turn/score.js";
import { playSideMove } from "../../kernel/turn/turn.js";
import type { GridMatch } from "../../reducers/shapes.js";
import { chainsIn } from "./chain-block.js";
import { setClock } from "./falling.js";
import { matchesInWell } from "./formed.js";
import { goesOn, type Timer } from "./tick.js";

/** The tiles of the chains that reach into a column: those in it, and those behind it that the line has missed. */
function chainedUpTo(live: Live, matches: readonly GridMatch[], col: number): number[] {
  const { grid, saved } = live;
  const isDue = (cell: number): boolean =>
    grid.col(cell) === col || (grid.col(cell) < col && !saved.clock!.collected.includes(grid.ids[cell]!));
  return withoutHeld(live, () => withoutHidden(live, () => chainsIn(live, matches)))
    .filter((chain) => chain.some((cell) => grid.col(cell) === col))
    .flatMap((chain) => chain.filter(isDue));
}

/** Collects the matched tiles of a column, and returns whether there were any. */
export function collect(live: Live, col: number): boolean {
  const { grid, saved } = live;
  const matches = matchesInWell(live);
  const matched = new Set(matches.flatMap(({ cells }) => cells.filter((cell) => grid.col(cell) === col)));
  if (grid.isLayered) for (const cell of chainedUpTo(live, matches, col)) matched.add(cell);
  if (matched.size === 0) return false;
  const cells = Array.from(matched).sort((a, b) => a - b);
  const ids = cells.map((cell) => grid.ids[cell]!);
  setClock(live, { collected: [...saved.clock!.collected, ...ids] });
  grid.log?.emit("collected", { ids, cells: cells.map((cell) => grid.at(cell)) });
  return true;
}

/** Removes what the line has collected. Only a match that it has collected whole clears as a match. */
function removeCollected(live: Live): void {
  const { grid } = live;
  const ids = new Set(live.saved.clock!.collected);
  if (ids.size === 0) return;
  const isCollected = (cell: number): boolean => ids.has(grid.ids[cell]!);
  const whole = matchesInWell(live).filter(({ cells }) => cells.every(isCollected));
  setClock(live, { collected: [] });
  playSideMove(live, () => {
    live.wave.matches = whole;
    queueStrike(live, { cells: grid.cells().filter(isCollected), cause: "match", reachesFloor: false }, -1);
  });
}

/** What a turn removes is scored with the rest of the line's pass. */
export function addToPass(live: Live): void {
  const { squares, removed } = live.saved.clock!;
  setClock(live, { squares: squares + live.turn.squares, removed: removed + live.turn.removed });
}

function endPass(live: Live): void {
  const { squares, removed } = live.saved.clock!;
  setClock(live, { squares: 0, removed: 0 });
  if (removed === 0 || live.driver.isProbing) return;
  scorePass(live, squares, removed);
  testEndings(live);
}

function advanceLine(live: Live): void {
  const { grid, saved } = live;
  const col = (saved.sweep = (saved.sweep! + 1) % grid.width);
  setClock(live, { sweepIn: live.rules.level.clock!.sweepTicks });
  grid.log?.nextStep();
  grid.log?.emit("swept", { col });
  if (col === 0) {
    removeCollected(live);
    if (goesOn(live)) endPass(live);
  }
  if (goesOn(live) && !collect(live, col)) removeCollected(live);
}

export const sweepTimer: Timer = {
  dueIn: ({ clock }) => clock!.sweepIn,
  wait: (saved, ticks) => setClock({ saved }, { sweepIn: saved.clock!.sweepIn - ticks }),
  ring(live) {
    if (live.saved.clock!.sweepIn === 0) advanceLine(live);
  },
};
