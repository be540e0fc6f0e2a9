// Time in a real-time game: the piece falls, and the sweep line collects and removes matches.
import { NOWHERE } from "../core/keys.js";
import { matchesInWell } from "./formed.js";
import type { Live } from "./live.js";
import { fitsAt, movePiece, withoutPiece } from "./piece.js";
import { scorePass } from "./score.js";
import type { ClockState } from "./state.js";
import { playBoardMove, playSideMove } from "./turn.js";
import { testEndings } from "./endings.js";

/** How many ticks until something happens. */
export const ticksToNext = ({ fallIn, sweepIn }: ClockState): number => Math.min(fallIn, sweepIn);

export function wait(clock: ClockState, ticks: number): ClockState {
  return { ...clock, fallIn: clock.fallIn - ticks, sweepIn: clock.sweepIn - ticks };
}

function lowerPiece(live: Live): void {
  live.clock = { ...live.clock!, fallIn: live.rules.level.clock!.fallTicks };
  if (fitsAt(live, live.grid.stride)) movePiece(live, live.grid.stride, "fall");
  else playBoardMove(live, { type: "drop" });
}

/** Collects the matched tiles of a column, and returns whether there were any. */
function collect(live: Live, col: number): boolean {
  const { grid } = live;
  const matched = new Set(matchesInWell(live).flatMap(({ cells }) => cells.filter((cell) => grid.col(cell) === col)));
  if (matched.size === 0) return false;
  const cells = [...matched].sort((a, b) => a - b);
  const ids = cells.map((cell) => grid.ids[cell]!);
  live.clock = { ...live.clock!, collected: [...live.clock!.collected, ...ids] };
  grid.log?.emit("collected", { ids, cells: cells.map((cell) => grid.at(cell)) });
  return true;
}

/** Removes what the line has collected. Only a match that it has collected whole clears as a match. */
function removeCollected(live: Live): void {
  const { grid } = live;
  const ids = new Set(live.clock!.collected);
  if (ids.size === 0) return;
  const isCollected = (cell: number): boolean => ids.has(grid.ids[cell]!);
  const whole = matchesInWell(live).filter(({ cells }) => cells.every(isCollected));
  live.clock = { ...live.clock!, collected: [] };
  playSideMove(live, () => {
    live.marked = whole;
    live.pending.push({ cells: grid.cells().filter(isCollected), cause: "match", blast: false, source: -1 });
  });
}

function endPass(live: Live): void {
  const { squares, removed } = live.clock!;
  live.clock = { ...live.clock!, squares: 0, removed: 0 };
  if (removed === 0 || live.probing) return;
  withoutPiece(live, () => scorePass(live, squares, removed));
  testEndings(live);
}

/** A probe stops at the first clearing, and at a landing, since later pieces come from the generator. */
const goesOn = (live: Live): boolean =>
  live.status === "playing" && !(live.probing && (live.wave > 0 || live.piece === NOWHERE));

function advanceLine(live: Live): void {
  const { grid } = live;
  const col = (live.sweep + 1) % grid.width;
  live.clock = { ...live.clock!, sweepIn: live.rules.level.clock!.sweepTicks };
  live.sweep = col;
  grid.log?.nextStep();
  grid.log?.emit("swept", { col });
  if (col === 0) {
    removeCollected(live);
    if (goesOn(live)) endPass(live);
  }
  if (goesOn(live) && !collect(live, col)) removeCollected(live);
}

export function tick(live: Live, count: number): void {
  while (count > 0 && goesOn(live)) {
    const ticks = Math.min(count, ticksToNext(live.clock!));
    count -= ticks;
    live.clock = wait(live.clock!, ticks);
    if (live.clock.fallIn === 0) lowerPiece(live);
    if (live.clock.sweepIn === 0 && goesOn(live)) advanceLine(live);
  }
}
