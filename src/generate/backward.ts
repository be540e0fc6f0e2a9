// Plays a tap game backward. Each step pushes a group in among the tiles, and the rules themselves are asked whether a
// tap on it gives back the position before.
import type { Move } from "../api/moves.js";
import { cellsAround } from "../board/geometry.js";
import { Key } from "../board/keys.js";
import { pickColor } from "../board/palette.js";
import { setTile, spawnPlain } from "../board/tiles.js";
import { touchNothing } from "../board/touched.js";
import { copyGrid, toBoard } from "../board/transfer.js";
import { lastOf } from "../core/built-ins.js";
import type { Board } from "../core/types.js";
import type { Rules } from "../kernel/contracts/rules.js";
import { Live } from "../kernel/live/live.js";
import { savedAtStart } from "../kernel/live/saved.js";
import { playMove } from "../kernel/moves/play.js";
import type { Lane } from "../reducers/flow.js";
import type { Picker } from "./picker.js";

/** For each lane, its colors from the bottom up. */
type Stacks = readonly (readonly number[])[];

interface Step {
  readonly stacks: Stacks;
  readonly tiles: number;
  readonly move?: Move;
}

/** A full board, and the taps that clear it. */
export interface FilledBoard {
  readonly board: Board;
  readonly moves: Move[];
}

/** A tile of the group that is being pushed in, which has no color yet. */
const NEW = -1;
/** How many groups are tried in a position before the last few steps are taken back. */
const TRIES = 100;
const DEEPEST_SETBACK = 10;
/** The most groups to try in one search: `least`, and `perCell` more for each cell. */
const EFFORT = { least: 4000, perCell: 4 };
/**
 * The effort of a last, longer search. On more than `mostCells` it would seldom help, and would make a refusal slow.
 */
const MORE_EFFORT = { perCell: 600, mostCells: 100 };
/**
 * How far one lane may fill ahead of the emptiest. Each value gets a search. The first is low because, with few colors,
 * no color is left for a group in a lane that lags between two full ones.
 */
const LEADS = [4, Infinity];

/** Whether some neighboring lanes have room for a tile or two, but not for a match. */
function leavesTooLittle(room: readonly number[], smallest: number): boolean {
  let together = 0;
  return [...room, 0].some((own) => {
    const isTooLittle = own === 0 && together > 0 && together < smallest;
    together = own === 0 ? 0 : together + own;
    return isTooLittle;
  });
}

export class BackwardSearch {
  private readonly rules: Rules;
  private readonly picker: Picker;
  private readonly live: Live;
  private readonly lanes: readonly Lane[];
  /** For each cell, its lane and its height in that lane. */
  private readonly places = new Map<number, readonly [lane: number, height: number]>();
  /**
   * Whether the rules close an empty column anywhere. If columns differ in height, one may be empty only on the right.
   */
  private readonly closesColumns: boolean;
  private readonly smallest: number;
  private readonly moveLimit: number;

  constructor(rules: Rules, picker: Picker, moveLimit: number | null) {
    const { line, group, square = Infinity } = rules.level.match;
    this.rules = rules;
    this.picker = picker;
    this.live = new Live(rules);
    this.lanes = rules.flow.lanes.flat();
    this.lanes.forEach((lane, index) => lane.forEach((cell, height) => this.places.set(cell, [index, height])));
    this.closesColumns = rules.level.compress && this.lanes.every(({ length }) => length === rules.layout.height);
    this.smallest = Math.min(line ?? Infinity, group ?? Infinity, square * square);
    this.moveLimit = moveLimit ?? Infinity;
  }

  fill(): FilledBoard | undefined {
    return this.searchAll(EFFORT.least + EFFORT.perCell * this.rules.cells.length);
  }

  fillWithMoreEffort(): FilledBoard | undefined {
    const { length: cells } = this.rules.cells;
    return cells > MORE_EFFORT.mostCells ? undefined : this.searchAll(MORE_EFFORT.perCell * cells);
  }

  private searchAll(effort: number): FilledBoard | undefined {
    return LEADS.reduce<FilledBoard | undefined>((found, lead) => found ?? this.search(lead, effort), undefined);
  }

  private search(lead: number, mostEffort: number): FilledBoard | undefined {
    const { length: cells } = this.rules.cells;
    const steps: Step[] = [{ stacks: this.lanes.map(() => []), tiles: 0 }];
    let [failures, setbacks] = [0, 0];
    for (let effort = mostEffort; lastOf(steps)!.tiles < cells; effort--) {
      if (effort === 0) return undefined;
      const last = lastOf(steps)!;
      const needed = Math.ceil((cells - last.tiles) / Math.max(this.moveLimit - steps.length + 1, 1));
      // A small group has few neighbors, and so finds a color more easily.
      const size = Math.max(this.smallest, needed) + this.picker.below(failures % 2 === 0 ? 3 : 1);
      const step = this.stepBack(last, Math.min(size, cells - last.tiles), steps.length - 1, lead);
      if (step) steps.push(step);
      failures = step ? 0 : failures + 1;
      if (failures < TRIES) continue;
      steps.length = Math.max(steps.length - 1 - this.picker.below(Math.min(++setbacks, DEEPEST_SETBACK)), 1);
      failures = 0;
    }
    this.lay(lastOf(steps)!.stacks, 0);
    return { board: toBoard(this.live.grid), moves: steps.flatMap(({ move }) => move ?? []).reverse() };
  }

  private stepBack(last: Step, size: number, count: number, lead: number): Step | undefined {
    const stacks = this.pushIn(last.stacks, size);
    if (!stacks) return undefined;
    const room = this.roomIn(stacks);
    const least = Math.max(...room) - lead;
    const runsAhead = room.some((own, lane) => own < least && stacks[lane] !== last.stacks[lane]);
    if (runsAhead || leavesTooLittle(room, this.smallest)) return undefined;
    const group = this.cellsOfNew(stacks);
    const color = this.colorFor(stacks, group, count);
    if (color === undefined) return undefined;

    const { live } = this;
    const move: Move = { type: "tap", at: live.grid.at(group[0]!) };
    this.lay(stacks, color);
    if (playMove(live, move) !== undefined || !this.shows(last.stacks)) return undefined;
    const painted = stacks.map((stack) =>
      stack.includes(NEW) ? stack.map((each) => (each === NEW ? color : each)) : stack,
    );
    return { stacks: painted, tiles: last.tiles + size, move };
  }

  /** Pushes in one tile anywhere, and each further one beside a new tile. */
  private pushIn(before: Stacks, size: number): Stacks | undefined {
    const { picker, lanes, rules } = this;
    const stacks = [...before];
    const insert = (lane: number | undefined, height: number): boolean => {
      const stack = lane === undefined ? undefined : stacks[lane];
      if (!stack || height > stack.length || stack.length === lanes[lane!]!.length) return false;
      stacks[lane!] = [...stack.slice(0, height), NEW, ...stack.slice(height)];
      return true;
    };
    // Lanes with more room are picked more often, so that they fill evenly.
    const room = this.roomIn(stacks);
    let mark = picker.below(room.reduce((sum, each) => sum + each));
    const first = room.findIndex((each) => (mark -= each) < 0);
    insert(first, picker.below(stacks[first]!.length + 1));

    for (let count = 1, misses = 0; count < size;) {
      const inUse = this.lanesInUse(stacks);
      const from = picker.oneOf(this.cellsOfNew(stacks));
      const [own] = this.places.get(from)!;
      const [place = own, height = Infinity] =
        this.places.get(picker.oneOf(cellsAround(rules.layout, from, rules.shapes.diagonal))) ?? [];
      // Where columns close, the group may open an empty one beside it.
      const next = inUse[own]! + place - own;
      if (insert(stacks[next]?.length === 0 && height === 0 ? next : inUse[place], height)) count++;
      else if (++misses > 10 * size) return undefined;
    }
    return stacks;
  }

  private roomIn(stacks: Stacks): number[] {
    return stacks.map((stack, lane) => this.lanes[lane]!.length - stack.length);
  }

  /**
   * A color that no tile beside the group has. The first groups take each color in turn, so that all colors are used.
   */
  private colorFor(stacks: Stacks, group: readonly number[], count: number): number | undefined {
    const { layout, shapes, palette } = this.rules;
    const inUse = this.lanesInUse(stacks);
    const beside = group
      .flatMap((cell) => cellsAround(layout, cell, shapes.diagonal))
      .map((cell) => this.places.get(cell)!)
      .map(([place, height]) => stacks[inUse[place] ?? -1]?.[height]);
    const draws = palette.colors.map(() => pickColor(palette, this.picker.float()));
    return [palette.colors[count], ...draws].find((color) => color !== undefined && !beside.includes(color));
  }

  /** The lanes whose stacks stand on the board, from the left. Where columns close, an empty one takes no place. */
  private lanesInUse(stacks: Stacks): number[] {
    return stacks.map((_, lane) => lane).filter((lane) => !this.closesColumns || stacks[lane]!.length > 0);
  }

  private forEachTile(stacks: Stacks, visit: (cell: number, color: number) => void): void {
    this.lanesInUse(stacks).forEach((lane, place) => {
      stacks[lane]!.forEach((color, height) => visit(this.lanes[place]![height]!, color));
    });
  }

  private cellsOfNew(stacks: Stacks): number[] {
    const cells: number[] = [];
    this.lanesInUse(stacks).forEach((lane, place) => {
      const stack = stacks[lane]!;
      for (let at = stack.indexOf(NEW); at >= 0; at = stack.indexOf(NEW, at + 1)) cells.push(this.lanes[place]![at]!);
    });
    return cells;
  }

  private lay(stacks: Stacks, newColor: number): void {
    const { live, rules } = this;
    const { grid } = live;
    copyGrid(grid, rules.layout);
    for (const cell of rules.cells) setTile(grid, cell, "piece", undefined);
    this.forEachTile(stacks, (cell, color) => spawnPlain(grid, cell, color === NEW ? newColor : color, "place"));
    touchNothing(grid);
    live.saved = savedAtStart(rules.level.moves);
    live.random.seed(0);
  }

  /** Whether the live game has just these tiles. */
  private shows(stacks: Stacks): boolean {
    const { keys, isLayered } = this.live.grid;
    let fitting = 0;
    let wanted = 0;
    this.forEachTile(stacks, (cell, color) => {
      wanted++;
      fitting += Number(keys[cell] === color);
    });
    return (
      !isLayered && fitting === wanted && this.rules.cells.filter((cell) => keys[cell] !== Key.Empty).length === wanted
    );
  }
}
