// The clearing that begins a wave: matches first, then the blasts that they set off.
import { NONE } from "../../core/none.js";
import type { GridMatch } from "../../reducers/shapes.js";
import { drawBelow } from "../live/chance.js";
import type { Live } from "../live/live.js";
import { claim, hit, hitBeside, queueStrike } from "./hit.js";
import { openWaveScore, scoreClearing } from "./score.js";

function longestByChance(live: Live, matches: readonly GridMatch[]): GridMatch {
  const most = matches.reduce((size, { cells }) => Math.max(size, cells.length), 0);
  const longest = matches.filter(({ cells }) => cells.length === most);
  return longest[longest.length > 1 ? drawBelow(live, longest.length) : 0]!;
}

export function isCovered({ grid }: Live, { cells }: GridMatch): boolean {
  return cells.every((cell) => grid.layers.cover[cell]);
}

/** Asked before any match clears, since one may take the covers off another. */
function findCovered(live: Live, matches: readonly GridMatch[]): Set<GridMatch> | undefined {
  if (!live.grid.usedLayers.includes("cover")) return undefined;
  return new Set(matches.filter((match) => live.rules.rulings.isCovered(live, match)));
}

/** Returns the index of its `matched` event. */
function clearMatch(live: Live, match: GridMatch): number {
  const { grid, rules, turn } = live;
  const { log } = grid;
  const { shape, color, cells } = match;
  if (log) {
    log.source = -1;
    log.push({
      type: "matched",
      step: log.step,
      wave: log.wave,
      shape,
      color,
      cells: cells.map((cell) => grid.at(cell)),
    });
    log.source = log.events.length - 1;
  }
  const isPaid = !live.wave.covered?.has(match);
  if (isPaid) turn.matches++;
  if (isPaid && shape === "square") turn.squares++;

  const fresh: number[] = [];
  live.wave.color = color;
  for (const cell of cells) if (hit(live, cell, "match") && rules.scoring.perTile) fresh.push(cell);
  if (grid.isLayered) for (const cell of cells) hitBeside(live, cell);
  live.wave.color = null;
  const anchor = cells[cells.length >> 1]!;
  if (isPaid) scoreClearing(live, { shape, color, size: cells.length }, anchor, fresh, "match");
  // Its tiles stay, and are paid for when they go. Now it pays as a blast that clears no piece does.
  else scoreClearing(live, { shape: "blast", color: null, size: 0 }, anchor, NONE, "match");
  for (const hook of rules.hooks.afterMatch) hook(live, match);
  return log ? log.source : -1;
}

/** Sets off what is pending, and what that sets off in turn. Each link of a chain is a step. */
function detonate(live: Live): void {
  const { pending } = live.wave;
  const { log } = live.grid;
  for (let next = 0, linkEnd = 0; next < pending.length; next++) {
    if (next === linkEnd) {
      log?.nextStep();
      linkEnd = pending.length;
    }
    // A piece fires once a wave, so only a mechanic that keeps swapping them gets this far.
    if (next > 1000 + 10 * live.rules.cells.length) {
      live.turn.isRunaway = true;
      break;
    }
    const item = pending[next]!;
    if (log) log.source = item.source;
    item.takeEffect();
  }
  pending.length = 0;
}

function beginClearing(live: Live): void {
  const { wave } = live;
  wave.isClearing = true;
  wave.dice = undefined;
  if (wave.anyStruck) wave.struck.fill(0);
  wave.anyStruck = false;
  for (const { claims = NONE } of wave.pending) for (const cell of claims) claim(live, cell);
}

/** Makes only the hits and blasts that are pending, for a trial of what they do. */
export function clearPending(live: Live): void {
  beginClearing(live);
  detonate(live);
  live.wave.isClearing = false;
}

export function clear(live: Live): void {
  const { grid, rules, wave, turn } = live;
  const { matches: found, due, pending } = wave;
  wave.matches = wave.due = NONE;
  beginClearing(live);

  const takesOne = rules.level.clears === "one" && found.length > 1 && turn.wave < rules.rulings.waveLimits.calm;
  const matches = takesOne ? [longestByChance(live, found)] : found;
  wave.covered = findCovered(live, matches);
  const scoreWave = rules.scoring.wave && openWaveScore(live, matches);
  for (const hook of rules.hooks.beforeClearing) hook(live, matches);
  const sources = new Array<number>(matches.length);
  for (let place = 0; place < matches.length; place++) sources[place] = clearMatch(live, matches[place]!);
  for (const cell of due) queueStrike(live, { cells: [cell], cause: "blast", reachesFloor: false }, -1);
  if (pending.length > 0) detonate(live);
  for (const hook of rules.hooks.afterClearing) hook(live, matches, sources);

  if (grid.log) grid.log.source = -1;
  scoreWave?.();
  turn.landed = NONE;
  wave.isClearing = false;
}
