// Waves, from the first clearing of a move until the board is at rest.
import { MAX_SIDE } from "../core/board.js";
import { matchesIn } from "../reducers/shapes.js";
import { recolor } from "./arrange.js";
import { clear } from "./clear.js";
import { findDue } from "./hooks.js";
import { NONE, type Live } from "./live.js";
import { settle } from "./settle.js";

/** With few colors a cascade can feed itself for ever, so from this wave on refills wait until it has died down. */
const STARVE_FROM = 50;
/** The last resort, for a mechanic that never lets the board rest. */
const LAST_WAVE = 1000;

/** Marks what the next wave would clear, and returns whether there is anything. */
function findWork(live: Live): boolean {
  const { grid, rules } = live;
  if (rules.selfClears) live.marked = matchesIn(grid, rules.shapes, grid.touched);
  live.due = grid.rich ? findDue(live) : NONE;
  return live.marked.length > 0 || live.due.length > 0 || live.pending.length > 0;
}

export function shiftWave(live: Live, by: number): void {
  const { log } = live.grid;
  live.wave += by;
  if (!log) return;
  log.nextStep();
  log.wave += by;
}

/** Fills the gaps of a move that cleared nothing. That is wave 1, so that wave 1 never clears what cannot be foreseen. */
function fillGaps(live: Live): void {
  const { nextId } = live.grid;
  const isFirst = live.wave === 0;
  if (isFirst) shiftWave(live, 1);
  settle(live, true);
  if (isFirst && live.grid.nextId === nextId) shiftWave(live, -1);
}

/** Brings to rest a board with nothing to clear yet, and returns whether that gave it something. */
function stir(live: Live): boolean {
  settle(live, false);
  if (findWork(live)) return true;
  if (!live.rules.level.refill) return false;
  fillGaps(live);
  return !(live.probing && live.wave > 0) && findWork(live);
}

export function runWaves(live: Live): void {
  let busy = findWork(live) || stir(live);
  while (busy) {
    shiftWave(live, 1);
    clear(live);
    if (live.probing) return;
    const starved = live.wave >= STARVE_FROM && live.rules.level.refill;
    settle(live, !starved);
    busy = findWork(live);
    if (starved && !busy) {
      settle(live, true);
      recolor(live);
      busy = findWork(live);
    }
    if (busy && live.wave >= LAST_WAVE) {
      live.isRunaway = true;
      return;
    }
  }
  // No tile floats and no match stands, so the next move need look only at what it touches.
  const { touched } = live.grid;
  touched.left = touched.top = MAX_SIDE;
  touched.right = touched.bottom = -1;
}
