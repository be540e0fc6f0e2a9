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
  turn.matches++;
  if (shape === "square") turn.squares++;

  const fresh: number[] = [];
  live.wave.color = color;
  for (const cell of cells) if (hit(live, cell, "match") && rules.scoring.perTile) fresh.push(cell);
  if (grid.isLayered) for (const cell of cells) hitBeside(live, cell);
  live.wave.color = null;
  scoreClearing(live, { shape, color, size: cells.length }, cells[cells.length >> 1]!, fresh, "match");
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

export function clear(live: Live): void {
  const { grid, rules, wave } = live;
  const { matches: found, due, pending } = wave;
  wave.isClearing = true;
  wave.dice = undefined;
  wave.matches = wave.due = NONE;
  if (wave.anyStruck) wave.struck.fill(0);
  wave.anyStruck = false;

  for (const { claims = NONE } of pending) for (const cell of claims) claim(live, cell);
  const matches = rules.level.clears === "one" && found.length > 1 ? [longestByChance(live, found)] : found;
  const scoreWave = rules.scoring.wave && openWaveScore(live, matches);
  for (const hook of rules.hooks.beforeClearing) hook(live, matches);
  const sources = new Array<number>(matches.length);
  for (let place = 0; place < matches.length; place++) sources[place] = clearMatch(live, matches[place]!);
  for (const cell of due) queueStrike(live, { cells: [cell], cause: "blast", reachesFloor: false }, -1);
  if (pending.length > 0) detonate(live);
  for (const hook of rules.hooks.afterClearing) hook(live, matches, sources);

  if (grid.log) grid.log.source = -1;
  scoreWave?.();
  live.turn.landed = NONE;
  wave.isClearing = false;
}
