// Waves, from the first clearing of a move until the board is at rest.
import { touchGaps, touchNothing } from "../../board/touched.js";
import { NONE } from "../../core/none.js";
import { matchesIn } from "../../reducers/shapes.js";
import type { WaveLimits } from "../contracts/rulings.js";
import { recolor } from "../deal/arrange.js";
import { findDue } from "../kinds/scan.js";
import { withoutHidden } from "../live/held.js";
import type { Live } from "../live/live.js";
import { clear } from "./clear.js";
import { settle } from "./settle.js";

/** With few colors a cascade can feed itself for ever, so from this wave on refills wait until it has died down. */
const STARVE_FROM = 50;
const LAST_REFILL = 1000;

/** With no refills, built-in parts use the board up in a few waves for each cell. Only a mechanic can go on for ever. */
export function waveLimitsOf(cells: number): WaveLimits {
  return { calm: STARVE_FROM, lastRefill: LAST_REFILL, last: LAST_REFILL + 10 * cells };
}

/** Whether a turn that still has work is to be cut off. What may be a mechanic's doing gets no time to die down. */
export function hasRunAway({ rules: { mechanics, rulings }, turn }: Live): boolean {
  const { lastRefill, last } = rulings.waveLimits;
  const isMechanics = mechanics.some(({ match }) => match !== undefined || !turn.refillsMatch);
  return turn.wave >= (isMechanics ? Math.min(lastRefill, last) : last);
}

const mayRefill = ({ rules, turn }: Live): boolean =>
  rules.level.refill && turn.wave <= rules.rulings.waveLimits.lastRefill;

/** Marks what the next wave would clear, and returns whether there is anything. */
function findWork(live: Live): boolean {
  return withoutHidden(live, findWorkInSight);
}

function findWorkInSight(live: Live): boolean {
  const { grid, rules, wave } = live;
  if (rules.cascades) wave.matches = matchesIn(grid, rules.shapes, grid.touched);
  wave.due = grid.isLayered ? findDue(live) : NONE;
  return wave.matches.length > 0 || wave.due.length > 0 || wave.pending.length > 0;
}

export function shiftWave({ grid: { log }, turn }: Live, by: number): void {
  turn.wave += by;
  if (!log) return;
  log.nextStep();
  log.wave += by;
}

/** Fills the gaps of a move that cleared nothing. That is wave 1, so that wave 1 never clears what cannot be foreseen. */
function fillGaps(live: Live): void {
  const { nextId } = live.grid;
  const isFirst = live.turn.wave === 0;
  if (isFirst) shiftWave(live, 1);
  settle(live, true);
  if (isFirst && live.grid.nextId === nextId) shiftWave(live, -1);
}

/** Lets a board with nothing to clear yet fall and refill, and returns whether that gave it something. */
function findWorkBySettling(live: Live): boolean {
  settle(live, false);
  if (findWork(live)) return true;
  if (!mayRefill(live)) return false;
  fillGaps(live);
  return !(live.driver.isProbing && live.turn.wave > 0) && findWork(live);
}

/** Wave 1 is what a preview shows, so a clearing that may depend on the generator is wave 2 at the earliest. */
function skipUnforeseenWave(live: Live): void {
  const { turn } = live;
  const { log } = live.grid;
  if (turn.wave === 0 && turn.isUnforeseen) shiftWave(live, 1);
  // An earlier turn of one long tick has drawn. Only the events may tell, or the score would depend on how time is cut up.
  else if (log?.wave === 0 && log.isUnforeseen) log.wave++;
}

export function runWaves(live: Live): void {
  const { turn } = live;
  if (live.driver.isProbing && turn.isUnforeseen) return;
  let busy = findWork(live) || findWorkBySettling(live);
  if (busy) skipUnforeseenWave(live);
  while (busy) {
    shiftWave(live, 1);
    withoutHidden(live, clear);
    if (live.driver.isProbing) return;
    const starved = turn.wave >= STARVE_FROM && live.rules.level.refill;
    settle(live, !starved);
    busy = findWork(live);
    if (starved && !busy && mayRefill(live)) {
      settle(live, true);
      recolor(live);
      busy = findWork(live);
      turn.refillsMatch = live.wave.matches.length > 0;
    }
    if (busy && hasRunAway(live)) {
      turn.isRunaway = true;
      return;
    }
  }
  touchNothing(live.grid);
  // The next move fills the gaps that this one was not allowed to.
  if (live.rules.level.refill && !mayRefill(live)) touchGaps(live.grid);
}
