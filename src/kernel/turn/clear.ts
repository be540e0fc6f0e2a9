// The clearing that begins a wave: matches first, then the blasts that they set off.
import { NONE } from "../../core/none.js";
import type { GridMatch } from "../../reducers/shapes.js";
import { drawBelow } from "../live/chance.js";
import type { LiveBoard } from "../live/live-board.js";
import { hitPlain } from "./hit.js";
import { runHooks } from "./hooks.js";
import { anchorOf, scoreClearing } from "./score.js";

function longestByChance(live: LiveBoard, matches: readonly GridMatch[]): GridMatch {
  const most = matches.reduce((size, { cells }) => Math.max(size, cells.length), 0);
  const longest = matches.filter(({ cells }) => cells.length === most);
  return longest[longest.length > 1 ? drawBelow(live, longest.length) : 0]!;
}

/** Hits the cells of a match and what is brittle beside it. Returns the cells that score under a rule that pays each tile. */
export function hitMatch(live: LiveBoard, match: GridMatch): number[] {
  const { grid, rules, wave } = live;
  const { color, cells } = match;
  const paidCells: number[] = [];
  wave.color = color;
  for (let place = 0; place < cells.length; place++) {
    const cell = cells[place]!;
    const isHit = grid.isLayered ? rules.hit(live, cell, "match") : hitPlain(live, cell, "match");
    if (isHit && rules.scoring.perTile) paidCells.push(cell);
  }
  if (grid.isLayered) runHooks(live, rules.layerHooks.afterHits, match);
  wave.color = null;
  return paidCells;
}

/** Returns the index of its `matched` event. */
function clearMatch(live: LiveBoard, match: GridMatch): number {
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

  const paidCells = hitMatch(live, match);
  const anchor = anchorOf(match);
  if (isPaid) scoreClearing(live, { shape, color, size: cells.length }, anchor, paidCells, "match");
  // A match wholly under covers only breaks those. Its pieces are paid for when they go, so now only the hits are
  // scored, as for a blast that clears no piece.
  else scoreClearing(live, { shape: "blast", color: null, size: 0 }, anchor, NONE, "match");
  runHooks(live, rules.hooks.afterMatch, match);
  return log ? log.source : -1;
}

/** From here until `isClearing` is false again, no tile is hit twice. */
export function beginClearing({ wave }: LiveBoard): void {
  wave.isClearing = true;
  wave.dice = wave.covered = undefined;
  if (wave.anyStruck) wave.struck.fill(0);
  wave.anyStruck = false;
}

export function clear(live: LiveBoard): void {
  const { grid, rules, wave, turn } = live;
  const { hooks } = rules;
  const found = wave.matches;
  wave.matches = NONE;
  beginClearing(live);

  const takesOne = rules.clearsOne && found.length > 1 && turn.wave < rules.rulings.waveLimits.plainFrom;
  const matches = takesOne ? [longestByChance(live, found)] : found;
  if (grid.isLayered) runHooks(live, rules.layerHooks.beforeClearing, matches);
  runHooks(live, hooks.beforeClearing, matches);
  const sources = new Array<number>(matches.length);
  for (let place = 0; place < matches.length; place++) sources[place] = clearMatch(live, matches[place]!);
  if (wave.due.length + wave.pending.length > 0) runHooks(live, hooks.detonate);
  runHooks(live, hooks.afterClearing, matches, sources);

  if (grid.log) grid.log.source = -1;
  runHooks(live, hooks.scoreWave, matches);
  turn.landed = NONE;
  wave.isClearing = false;
}
