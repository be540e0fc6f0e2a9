// Waves, from the first clearing of a move until the board is at rest.
import { touchGaps, touchNothing } from "../../board/touched.js";
import { matchesIn, type GridMatch } from "../../reducers/shapes.js";
import type { WaveLimits } from "../contracts/rulings.js";
import { recolor } from "../deal/recolor.js";
import type { LiveBoard } from "../live/live-board.js";
import { withoutHidden } from "../live/masks.js";
import type { WavePhase } from "../live/turn-state.js";
import { clear } from "./clear.js";
import { hasSeenEnough, numberWave, skipFirstWave, unskipFirstWave } from "./foresight.js";
import { runHooks } from "./hooks.js";
import { settle } from "./settle.js";

/** With few colors a cascade can feed itself for ever, so from this wave on refills wait until it has died down. */
const REFILLS_WAIT_FROM = 50;
const LAST_REFILL = 1000;

/** With no refills, built-in parts use the board up in a few waves for each cell. Only a mechanic can go on for ever. */
export function waveLimitsOf(cells: number): WaveLimits {
  return { plainFrom: REFILLS_WAIT_FROM, lastRefill: LAST_REFILL, last: LAST_REFILL + 10 * cells };
}

/**
 * Whether a turn that still has something to clear must end as `runaway`. It normally gets until `last`, for the board
 * to empty once refills stop. Where a mechanic may be what keeps it going, it is cut off at `lastRefill`.
 */
export function hasRunAway({ rules: { mechanics, rulings }, turn }: LiveBoard): boolean {
  const { lastRefill, last } = rulings.waveLimits;
  const mayBeKeptUpByMechanic = mechanics.some(({ match }) => match !== undefined || !turn.refillsMatch);
  return turn.wave >= (mayBeKeptUpByMechanic ? Math.min(lastRefill, last) : last);
}

const doRefillsWait = ({ rules, turn }: LiveBoard): boolean => turn.wave >= REFILLS_WAIT_FROM && rules.refill;
const mayRefill = ({ rules, turn }: LiveBoard): boolean =>
  rules.refill && turn.wave <= rules.rulings.waveLimits.lastRefill;

/** Marks what the next wave would clear, and returns whether there is anything. */
function findClearing(live: LiveBoard): boolean {
  const { wave } = live;
  withoutHidden(live, markClearing);
  return wave.matches.length > 0 || wave.due.length > 0 || wave.pending.length > 0;
}

const newMatches = ({ grid, rules }: LiveBoard): GridMatch[] => matchesIn(grid, rules.shapes, grid.touched);

function markClearing(live: LiveBoard): void {
  const { grid, rules, wave } = live;
  const { unmatched } = rules.masks;
  if (rules.cascades) wave.matches = unmatched ? unmatched(live, newMatches) : newMatches(live);
  if (grid.isLayered) runHooks(live, rules.layerHooks.findDue);
}

/** Lets a board with nothing to clear yet fall and refill, and returns whether that gave it something. */
function settleAndFind(live: LiveBoard): boolean {
  settle(live, false);
  if (findClearing(live)) return true;
  if (!mayRefill(live)) return false;
  const { nextId } = live.grid;
  const hasSkipped = skipFirstWave(live);
  settle(live, true);
  if (hasSkipped && live.grid.nextId === nextId) unskipFirstWave(live);
  return !hasSeenEnough(live) && findClearing(live);
}

/** Gives a long cascade the refills that it has waited for, and returns whether that gave it something to clear. */
function refillAndFind(live: LiveBoard): boolean {
  if (!doRefillsWait(live) || !mayRefill(live)) return false;
  settle(live, true);
  recolor(live);
  const hasClearing = findClearing(live);
  live.turn.refillsMatch = live.wave.matches.length > 0;
  return hasClearing;
}

/** Leaves the board at rest, so that no phase follows. */
export function comeToRest(live: LiveBoard): WavePhase | undefined {
  touchNothing(live.grid);
  // The next move fills the gaps that this one was not allowed to.
  if (live.rules.refill && !mayRefill(live)) touchGaps(live.grid);
  return undefined;
}

/** Returns the next phase: none once the board is at rest, or the waves have run away. */
function playOneWavePhase(live: LiveBoard, phase: WavePhase): WavePhase | undefined {
  switch (phase) {
    case "firstLook":
      return findClearing(live) || settleAndFind(live) ? "clear" : comeToRest(live);
    case "clear":
      numberWave(live);
      withoutHidden(live, clear);
      return "fall";
    case "fall":
      settle(live, !doRefillsWait(live));
      return "look";
    case "look":
      if (!findClearing(live) && !refillAndFind(live)) return comeToRest(live);
      if (!hasRunAway(live)) return "clear";
      live.turn.isRunaway = true;
      return undefined;
  }
}

/** Plays the next phase of a board that moves. */
export function playWavePhase(live: LiveBoard): void {
  const { turn } = live;
  turn.wavePhase = hasSeenEnough(live) ? undefined : playOneWavePhase(live, turn.wavePhase!);
}

/** Plays waves until the board is at rest. */
export function runWaves(live: LiveBoard): void {
  const { turn } = live;
  let phase: WavePhase | undefined = turn.wavePhase ?? "firstLook";
  while (phase && !hasSeenEnough(live)) phase = playOneWavePhase(live, phase);
  turn.wavePhase = undefined;
}
