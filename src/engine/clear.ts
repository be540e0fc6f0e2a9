// The clearing that begins a wave: matches first, then the blasts that they set off, then new special pieces.
import { NOWHERE } from "../core/keys.js";
import { toMatch, type GridMatch } from "../reducers/shapes.js";
import { makeSpecials } from "./figures.js";
import { claim, hit, hitBeside, strike } from "./hit.js";
import { invoke } from "./hooks.js";
import { NONE, type Live } from "./live.js";
import { scoreClearing } from "./score.js";
import { fire } from "./specials.js";

function longestByChance(live: Live, matches: readonly GridMatch[]): GridMatch {
  const most = matches.reduce((size, { cells }) => Math.max(size, cells.length), 0);
  const longest = matches.filter(({ cells }) => cells.length === most);
  return longest[longest.length > 1 ? live.chance(longest.length) : 0]!;
}

/** Returns the index of its `matched` event. */
function clearMatch(live: Live, match: GridMatch): number {
  const { grid, rules } = live;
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
  live.matches++;
  if (shape === "square") live.squares++;

  const fresh: number[] = [];
  for (const cell of cells) if (hit(live, cell, "match") && rules.scoring.perTile) fresh.push(cell);
  if (grid.rich) for (const cell of cells) hitBeside(live, cell);
  scoreClearing(live, { shape, color, size: cells.length }, cells[cells.length >> 1]!, fresh, "match");
  for (const owner of rules.hooked) {
    const { onMatch } = owner;
    if (onMatch) invoke(live, owner, (context) => onMatch(context, toMatch(grid, match)));
  }
  return log ? log.source : -1;
}

/** Sets off what is pending, and what that sets off in turn. Each link of a chain is a step. */
function detonate(live: Live): void {
  const { pending } = live;
  const { log } = live.grid;
  for (let next = 0, linkEnd = 0; next < pending.length; next++) {
    if (next === linkEnd) {
      log?.nextStep();
      linkEnd = pending.length;
    }
    // A piece fires once a wave, so only a mechanic that keeps swapping them gets this far.
    if (next > 1000 + 10 * live.rules.cells.length) {
      live.isRunaway = true;
      break;
    }
    const item = pending[next]!;
    if (log) log.source = item.source;
    if ("tile" in item) fire(live, item);
    else strike(live, item, item.cells.find((cell) => live.grid.isOpen(cell)) ?? NOWHERE);
  }
  pending.length = 0;
}

export function clear(live: Live): void {
  const { grid, rules, pending, marked, due } = live;
  live.clearing = true;
  live.dice = undefined;
  live.marked = live.due = NONE;
  if (live.anyStruck) live.struck.fill(0);
  live.anyStruck = false;

  // The pieces that the player combined fire as a pair, even if a match runs through them.
  for (const item of pending) {
    if (!("tile" in item)) continue;
    claim(live, item.cell);
    if (item.partnerCell !== NOWHERE) claim(live, item.partnerCell);
  }
  const matches = rules.level.clears === "one" && marked.length > 1 ? [longestByChance(live, marked)] : marked;
  const sources = matches.map((match) => clearMatch(live, match));
  for (const cell of due) pending.push({ cells: [cell], cause: "blast", blast: false, source: -1 });
  if (pending.length > 0) detonate(live);
  if (rules.level.specials.length > 0 && matches.length > 0) makeSpecials(live, matches, sources);

  if (grid.log) grid.log.source = -1;
  live.landed = NONE;
  live.clearing = false;
}
