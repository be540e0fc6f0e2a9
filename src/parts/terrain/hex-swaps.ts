// How swaps are numbered and sifted on hexes, where each cell has one along each of three axes. The swap input judges them.
import type { Move } from "../../api/moves.js";
import { slantOf, stepBy, type Slant } from "../../board/geometry.js";
import type { Input } from "../../kernel/contracts/input.js";
import type { LiveBoard } from "../../kernel/live/live-board.js";
import { canSwap, judgeSwap } from "../inputs/swap.js";

interface HexSieve {
  readonly axes: readonly Slant[];
  /** For each cell, a bit for each color that would make a line there. */
  readonly hopes: Int32Array;
}

function sieveOf({ grid: { geometry, keys } }: LiveBoard): HexSieve {
  const straight = geometry.inRow + geometry.inColumn - geometry.zigzag;
  return {
    axes: [slantOf(straight, straight), ...geometry.slants],
    hopes: new Int32Array(keys.length),
  };
}

const firstOf = (slot: number): number => (slot / 3) | 0;

function secondOf(live: LiveBoard, slot: number): number {
  return stepBy(live.grid, firstOf(slot), live.own(sieveOf).axes[slot % 3]![0]);
}

/** Where only lines of three or more count, a piece can match only in line with two of its color. */
function findHopes({ grid }: LiveBoard, { axes, hopes }: HexSieve): void {
  const { keys, width, height } = grid;
  const { inRow, inColumn, zigzag } = grid.geometry;
  const straight = inRow + inColumn - zigzag;
  // It goes by straight lines, whose cells are all even or all odd.
  const [lines, length] = zigzag === inRow ? [width, height] : [height, width];
  hopes.fill(0);
  for (const [forward, back] of axes) {
    const beyond = forward[0] + forward[1];
    for (let line = 0; line < lines; line++) {
      const ahead = forward[line & 1]!;
      const behind = back[line & 1]!;
      for (let cell = grid.index(0, 0) + line * zigzag, end = cell + length * straight; cell < end; cell += straight) {
        // In arithmetic, since the processor would guess wrong at each test. A stray bit only lets a swap through.
        const color = keys[cell + ahead]!;
        const pair = Number(keys[cell] === color) << color;
        hopes[cell]! |= Number(keys[cell + behind] === color) << color;
        hopes[cell + behind]! |= pair;
        hopes[cell + beyond]! |= pair;
      }
    }
  }
}

/** The swaps that might match or fire. Any tile but a plain piece may do something wherever it goes. */
function sift(live: LiveBoard, shortlist: Int32Array): number {
  const { grid, rules } = live;
  const { keys, isLayered } = grid;
  const { piece } = grid.layers;
  const { zigzag } = grid.geometry;
  const sieve = live.own(sieveOf);
  const { axes, hopes } = sieve;
  const { line, group, test } = rules.shapes;
  if (rules.mustMatch && line >= 3 && group === 0 && !test && !grid.hasWilds) findHopes(live, sieve);
  else hopes.fill(-1);
  if (isLayered) for (const cell of rules.cells) if (piece[cell]) hopes[cell] = -1;
  let count = 0;
  for (let place = 0; place < rules.cells.length; place++) {
    const cell = rules.cells[place]!;
    const odd = cell & zigzag ? 1 : 0;
    for (let axis = 0; axis < 3; axis++) {
      const other = cell + axes[axis]![0][odd];
      shortlist[count] = 3 * cell + axis;
      count += ((hopes[cell]! >> keys[other]!) | (hopes[other]! >> keys[cell]!)) & 1;
    }
  }
  return count;
}

export function withHexSwaps<Game extends LiveBoard>(input: Input<Move, Game>): Input<Move, Game> {
  return {
    ...input,
    slots: ({ layout }) => 3 * layout.keys.length,
    sift,
    isListed: (live, slot) => judgeSwap(live, firstOf(slot), secondOf(live, slot)) === undefined,
    moveAt: (live, slot) => ({
      type: "swap",
      from: live.grid.at(firstOf(slot)),
      to: live.grid.at(secondOf(live, slot)),
    }),
    ringAt(live, slot) {
      const [a, b] = [firstOf(slot), secondOf(live, slot)];
      return canSwap(live, a, b) ? { cells: [a, b], by: 1 } : undefined;
    },
  };
}
