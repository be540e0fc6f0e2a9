// A board has far too many links to list, so these find the good ones: a long link through a group, and a loop.
import { MAX_CELLS } from "../../api/moves.js";
import { lastOf } from "../../core/built-ins.js";
import type { Live } from "../../kernel/live/live.js";
import { joins } from "./link-rule.js";
import { stepsOn } from "./trail.js";

/** How many links of a group are tried for a better one, beside two for each of its tiles. */
const EFFORT = 1000;
/** One cell is left for closing a loop. */
const LONGEST = MAX_CELLS - 1;

const stepsOf = ({ rules }: Live): ReturnType<typeof stepsOn> => stepsOn(rules.layout, rules.shapes.diagonal);

/** The tiles that links can reach from a colored cell. None if one of that color is in a cell before `earliest`. */
function groupFrom(live: Live, first: number, earliest = first): readonly number[] {
  const { grid } = live;
  const { keys, marks } = grid;
  const steps = live.own(stepsOf);
  const color = keys[first]!;
  const group = [first];
  let isFirst = color >= 0;
  marks[first] = 1;
  for (let next = 0; isFirst && next < group.length; next++) {
    for (const cell of steps[group[next]!]!) {
      if (marks[cell] || !joins(grid, cell, color)) continue;
      marks[cell] = 1;
      group.push(cell);
      if (cell < earliest && keys[cell] === color) isFirst = false;
    }
  }
  for (const cell of group) marks[cell] = 0;
  return isFirst ? group : [];
}

/**
 * Shows `visit` each link of a group that has a colored tile, until it returns true. Corners come first, since a long
 * link must take them before it cuts them off.
 */
function walk(
  live: Live,
  group: readonly number[],
  visit: (link: readonly number[]) => boolean,
  longest = LONGEST,
): void {
  const { keys, marks: isFree } = live.grid;
  const steps = live.own(stepsOf);
  const freeAround = (cell: number): number[] => steps[cell]!.filter((other) => isFree[other]);
  const rank = (cell: number): number => freeAround(cell).length + (keys[cell]! < 0 ? 10 : 0);
  const bestLast = (cells: number[]): number[] => cells.sort((a, b) => rank(b) - rank(a) || b - a);

  for (const cell of group) isFree[cell] = 1;
  const link: number[] = [];
  const untried = [bestLast([...group])];
  while (untried.length > 0) {
    const cell = lastOf(untried)!.pop();
    if (cell === undefined) {
      untried.pop();
      if (link.length > 0) isFree[link.pop()!] = 1;
      continue;
    }
    link.push(cell);
    isFree[cell] = 0;
    if (link.some((member) => keys[member]! >= 0) && visit(link)) break;
    untried.push(link.length < longest ? bestLast(freeAround(cell)) : []);
  }
  for (const cell of group) isFree[cell] = 0;
}

/** A link through the group that begins at a cell, if it has any: one of `enough` tiles, or the longest that is found. */
export function linkFrom(live: Live, first: number, enough: number): readonly number[] | undefined {
  const least = live.rules.shapes.group;
  const group = groupFrom(live, first);
  if (group.length < least) return undefined;
  if (Math.min(enough, group.length) === 2) return group.slice(0, 2);
  let best: readonly number[] = [];
  let effort = EFFORT + 2 * group.length;
  walk(live, group, (link) => {
    if (link.length > best.length) best = [...link];
    return best.length >= Math.min(enough, group.length) || (best.length >= least && --effort < 0);
  });
  return best.length >= least ? best : undefined;
}

/** Many links of the group that a link lies in, longest first. The shortest are sought apart, so that they are there. */
export function linksThrough(live: Live, link: readonly number[]): (readonly number[])[] {
  const least = live.rules.shapes.group;
  const group = groupFrom(
    live,
    link.find((cell) => live.grid.keys[cell]! >= 0)!,
    0,
  );
  const links: (readonly number[])[] = [];
  const gather = (shortest: number, longest: number): void => {
    let effort = EFFORT + 10 * group.length;
    walk(live, group, (other) => (other.length >= shortest && links.push([...other]), --effort < 0), longest);
  };
  gather(least + 1, 2 * least + 20);
  gather(least, least);
  return links.sort((a, b) => b.length - a.length);
}

/** A link that ends in a loop, with no more of a tail than it needs. */
function loopIn(live: Live, group: readonly number[]): readonly number[] | undefined {
  const { grid, rules } = live;
  const steps = live.own(stepsOf);
  const color = grid.keys[group[0]!]!;
  const edges = group.flatMap((cell) => steps[cell]!.filter((other) => other > cell && joins(grid, other, color)));
  if (edges.length < group.length) return undefined;
  let loop: readonly number[] | undefined;
  let effort = EFFORT + 2 * group.length;
  walk(live, group, (link) => {
    const places = steps[lastOf(link)!]!.map((cell) => link.lastIndexOf(cell, -3));
    const knot = Math.max(...places);
    if (knot < 0 || link.length < rules.shapes.group) return --effort < 0;
    const lastColored = link.map((cell) => grid.keys[cell]).lastIndexOf(color);
    loop = [...link.slice(Math.min(knot, lastColored, link.length - rules.shapes.group)), link[knot]!];
    return true;
  });
  return loop;
}

export function loopOf(live: Live, color: number): readonly number[] | undefined {
  const { grid, rules } = live;
  for (const cell of rules.cells) {
    const group = grid.keys[cell] === color ? groupFrom(live, cell) : [];
    const loop = group.length >= Math.max(rules.shapes.group, 3) ? loopIn(live, group) : undefined;
    if (loop) return loop;
  }
  return undefined;
}
