// Finds a good path by a beam search. It only proposes: the match rule judges, so its own idea of a good board is rough.
// It moves nothing but the grid's keys, and puts them back.
import { isSlanted, slantOf } from "../../board/geometry.js";
import { Key } from "../../board/keys.js";
import { mix } from "../../core/dice.js";
import type { Live } from "../../kernel/live/live.js";
import { canLift, carryKeys, carryKeysBack, pathOf, stepsOf, wouldMatch, type Step } from "./path-rule.js";

const LONGEST = 32;
/** The widths of the beams of all cells together, so that a large board takes little longer than a small one. */
const TOTAL_WIDTH = 180;
const WIDEST = 6;
/** What a run of one color is worth: for each tile past the first until it is long enough to match, and then for that. */
const WORTH = { tile: 3, match: 14 };

/** A path so far, and the board that it leaves. */
interface Branch extends Step {
  readonly before: Branch | undefined;
  /** What the board has gained, without the piece that is carried. */
  readonly worthCarrying: number;
  /** What the board has gained if the piece is put down here. */
  readonly worth: number;
  readonly hash: number;
}

function tablesOf({ grid, rules: { shapes } }: Live): {
  /** For each axis, the steps forward from an even and an odd cell, and then those back. */
  axes: Int32Array;
  runWorth: Int32Array;
} {
  const { inRow, inColumn, zigzag, slants } = grid.geometry;
  const axes = [
    ...[inColumn, inRow].filter((step) => step !== zigzag).map((step) => slantOf(step, step)),
    ...(isSlanted(grid, shapes.diagonal) ? slants : []),
  ];
  const least = shapes.line || 3;
  return {
    axes: Int32Array.from(axes.flat(2)),
    runWorth: new Int32Array(grid.width + grid.height).map(
      (_, length) => WORTH.tile * Math.max(Math.min(length, least) - 1, 0) + (length < least ? 0 : WORTH.match),
    ),
  };
}

/** Adds a branch to a beam that is in order of worth, unless it is too poor, or the beam has its board already. */
function admit(beam: Branch[], width: number, branch: Branch): void {
  let place = beam.length;
  while (place > 0 && beam[place - 1]!.worth < branch.worth) place--;
  for (let equal = place - 1; equal >= 0 && beam[equal]!.worth === branch.worth; equal--) {
    if (beam[equal]!.hash === branch.hash && beam[equal]!.cell === branch.cell) return;
  }
  for (let later = Math.min(beam.length, width - 1); later > place; later--) beam[later] = beam[later - 1]!;
  beam[place] = branch;
}

function search(live: Live, start: number): number[] | undefined {
  const { grid, rules } = live;
  const { keys } = grid;
  const { zigzag } = grid.geometry;
  const { axes, runWorth } = live.own(tablesOf);
  const steps = live.own(stepsOf);
  const width = Math.max(Math.min(Math.floor(TOTAL_WIDTH / rules.cells.length), WIDEST), 1);
  const carried = keys[start]!;

  /** What a tile of this color would add to the runs through a cell. */
  function gain(cell: number, color: number): number {
    let total = 0;
    for (let axis = 0; color >= 0 && axis < axes.length; axis += 4) {
      let ahead = 0;
      let behind = 0;
      for (let at = cell; keys[(at += axes[axis + (at & zigzag ? 1 : 0)]!)] === color;) ahead++;
      for (let at = cell; keys[(at += axes[axis + 2 + (at & zigzag ? 1 : 0)]!)] === color;) behind++;
      total += runWorth[ahead + behind + 1]! - runWorth[ahead]! - runWorth[behind]!;
    }
    return total;
  }

  /** Adds to `beam` the steps that a branch can take. Its cell is blank, since the piece is in the hand. */
  function extend(before: Branch, beam: Branch[]): void {
    const from = before.cell;
    for (const cell of steps[from]!) {
      if (cell === before.before?.cell || !grid.canMove(cell)) continue;
      const color = keys[cell]!;
      const lost = gain(cell, color);
      keys[cell] = Key.Blank;
      const worthCarrying = before.worthCarrying - lost + gain(from, color);
      keys[from] = color;
      const worth = worthCarrying + gain(cell, carried);
      keys[from] = Key.Blank;
      keys[cell] = color;
      if (beam.length === width && worth <= beam[width - 1]!.worth) continue;
      admit(beam, width, {
        cell,
        before,
        worthCarrying,
        worth,
        hash: before.hash ^ mix(32 * cell, color) ^ mix(32 * from, color),
      });
    }
  }

  let best: number[] | undefined;
  let bestWorth = -Infinity;
  let beam: Branch[] = [{ cell: start, before: undefined, worthCarrying: 0, worth: 0, hash: 0 }];
  for (let length = 1; length < LONGEST && beam.length > 0; length++) {
    const next: Branch[] = [];
    keys[start] = Key.Blank;
    for (const branch of beam) {
      const path = pathOf(branch, length);
      carryKeys(keys, path);
      extend(branch, next);
      carryKeysBack(keys, path);
    }
    keys[start] = carried;
    beam = next;
    for (const branch of beam) {
      if (branch.worth <= bestWorth) break;
      const path = pathOf(branch, length + 1);
      if (!rules.mustMatch || wouldMatch(live, path)) [best, bestWorth] = [path, branch.worth];
    }
  }
  return best;
}

/** The best path that a quick search finds from a cell. Under `mustMatch` it makes a match. */
export function pathFrom(live: Live, start: number): number[] | undefined {
  return canLift(live, start) ? search(live, start) : undefined;
}

/** The beginnings of a path, longest first, and then the other single steps from its start. */
export function shorterPaths(live: Live, path: readonly number[]): (readonly number[])[] {
  const start = path[0]!;
  const beginnings = path.slice(2).map((_, cut) => path.slice(0, -1 - cut));
  const others = live.own(stepsOf)[start]!.filter((cell) => cell !== path[1]);
  return [...beginnings, ...others.map((cell) => [start, cell])];
}
