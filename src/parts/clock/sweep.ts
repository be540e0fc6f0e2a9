// The sweep line, which collects matches column by column and removes them behind it.
import type { Timer } from "../../kernel/contracts/timer.js";
import type { Live } from "../../kernel/live/live.js";
import { playFrom, playSideMove } from "../../kernel/turn/turn.js";
import type { GridMatch } from "../../reducers/shapes.js";
import { queueStrike } from "../layers/strikes.js";
import { scorePass, squaresIn } from "../scoring/passes.js";
import { chainsIn } from "./chain-block.js";
import { setClock } from "./state.js";
import { canTimePass } from "./tick.js";
import { inWell, matchesInWell } from "./well.js";

/** The tiles of the chains that reach into a column: those in it, and those behind it that the line has missed. */
function chainedUpTo(live: Live, matches: readonly GridMatch[], col: number): number[] {
  const { grid, saved } = live;
  const collected = new Set(saved.clock!.collected);
  const isDue = (cell: number): boolean =>
    grid.col(cell) === col || (grid.col(cell) < col && !collected.has(grid.ids[cell]!));
  return inWell(live, () => chainsIn(live, matches))
    .filter((chain) => chain.some((cell) => grid.col(cell) === col))
    .flatMap((chain) => chain.filter(isDue));
}

/** Collects the matched tiles of a column, and returns whether there were any. */
export function collect(live: Live, col: number): boolean {
  const { grid, saved } = live;
  const matches = matchesInWell(live);
  if (matches.length === 0) return false;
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
  if (live.saved.clock!.collected.length === 0) return;
  const ids = new Set(live.saved.clock!.collected);
  const isCollected = (cell: number): boolean => ids.has(grid.ids[cell]!);
  const whole = matchesInWell(live).filter(({ cells }) => cells.every(isCollected));
  setClock(live, { collected: [] });
  const strikeAll = (): void =>
    queueStrike(live, { cells: grid.cells().filter(isCollected), cause: "match", reachesFloor: false }, -1);
  playSideMove(live, strikeAll, { matches: whole });
}

/** What a turn removes is scored with the rest of the line's pass. */
export function addToPass(live: Live): void {
  const { squares, removed } = live.saved.clock!;
  setClock(live, { squares: squares + squaresIn(live), removed: removed + live.turn.removed });
}

function endPass(live: Live): void {
  const { squares, removed } = live.saved.clock!;
  setClock(live, { squares: 0, removed: 0 });
  if (removed === 0) return;
  scorePass(live, squares, removed);
  playFrom(live, "endings");
}

function advanceLine(live: Live): void {
  const { grid, saved } = live;
  const col = (saved.sweep = (saved.sweep! + 1) % grid.width);
  setClock(live, { sweepIn: live.rules.level.clock!.sweepTicks });
  grid.log?.nextStep();
  grid.log?.emit("swept", { col });
  if (col === 0) {
    removeCollected(live);
    if (canTimePass(live)) endPass(live);
  }
  if (canTimePass(live) && !collect(live, col)) removeCollected(live);
}

/** Whether the line has nothing to collect, remove or score, and no one to tell where it is. */
function isIdle(live: Live): boolean {
  const { collected, squares, removed } = live.saved.clock!;
  return !live.grid.log && collected.length + squares + removed === 0 && matchesInWell(live).length === 0;
}

/**
 * Moves an idle line on by many ticks. A step that is due on the last is left to `ring`, since a piece may land first.
 */
function skip({ grid, rules, saved }: Live, ticks: number): void {
  const { sweepTicks } = rules.level.clock!;
  const { sweepIn } = saved.clock!;
  const steps = Math.max(Math.ceil((ticks - sweepIn) / sweepTicks), 0);
  saved.sweep = (saved.sweep! + steps) % grid.width;
  setClock({ saved }, { sweepIn: sweepIn + steps * sweepTicks - ticks });
}

export const sweepTimer: Timer = {
  order: 2,
  dueIn: ({ clock }) => clock!.sweepIn,
  wait: (saved, ticks) => setClock({ saved }, { sweepIn: saved.clock!.sweepIn - ticks }),
  ring(live) {
    if (live.saved.clock!.sweepIn === 0) advanceLine(live);
  },
  idling: { isIdle, skip },
};
