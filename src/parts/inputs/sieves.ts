// Sieves that spare most moves the full test of the match rule. They decide nothing: a move that gets through is still
// tested. Each reads four cells as one word, and keeps its answer for each cell in the top bit of that cell's byte.
import { isSlanted } from "../../board/geometry.js";
import type { Grid } from "../../board/grid.js";
import type { Dice } from "../../core/dice.js";
import { NOWHERE } from "../../core/none.js";
import type { Live } from "../../kernel/live/live.js";
import type { LiveBoard } from "../../kernel/live/live-board.js";

const TOPS = 0x80808080 | 0;

/** The grid's keys, to read four at a time, and as many bytes for a sieve to work in. */
function viewsOf({ grid: { keys } }: LiveBoard): { words: DataView; sieve: DataView } {
  return { words: new DataView(keys.buffer), sieve: new DataView(new ArrayBuffer(keys.length)) };
}

/** Sets the top bit of each byte in which two words of keys differ. The other bits mean nothing. */
function differ(a: number, b: number): number {
  return (((a ^ b) & 0x7f7f7f7f) + 0x7f7f7f7f) | 0;
}

/** Adds a slot for each bit that is set, lowest first. A cell has two slots, in the top two bits of its byte. */
function addSlots(shortlist: Int32Array, count: number, bits: number, cell: number): number {
  for (; bits !== 0; bits &= bits - 1) {
    const bit = 31 - Math.clz32(bits & -bits);
    shortlist[count++] = 2 * (cell + (bit >> 3)) + (bit & 1);
  }
  return count;
}

/** The swaps that might match or fire. */
export function siftSwaps(live: LiveBoard, shortlist: Int32Array): number {
  const { grid } = live;
  const { words, sieve } = live.own(viewsOf);
  markHopes(live, words, sieve);
  if (grid.isLayered) markSpecials(live, sieve);
  return listMarked(grid, sieve, shortlist);
}

/**
 * Marks in each cell the sides from which a piece might arrive and match. It can only do so beside its own color. Where
 * no pair or group counts, it must be in line with two of that color, or in a corner between two if squares count.
 */
function markHopes({ grid, rules }: LiveBoard, words: DataView, sieve: DataView): void {
  const { stride, width } = grid;
  const { line, group, square } = rules.shapes;
  const far = line >= 3 && group === 0 && (square === 0 || rules.cascades) ? 2 : 1;
  const noSquares = square === 0 ? -1 : 0;
  const farRow = far * stride;
  const first = grid.index(0, 0);
  const end = grid.index(0, grid.height);
  const allows = !rules.shapes.test && !grid.hasWilds && rules.mustMatch && !rules.shapes.diagonal ? 0 : -1;
  for (let row = first; row < end; row += stride) {
    for (let cell = row; cell < row + width; cell += 4) {
      const left = words.getInt32(cell - 1, true);
      const right = words.getInt32(cell + 1, true);
      const up = words.getInt32(cell - stride, true);
      const down = words.getInt32(cell + stride, true);
      const leftward = differ(left, words.getInt32(cell - far, true));
      const rightward = differ(right, words.getInt32(cell + far, true));
      const upward = differ(up, words.getInt32(cell - farRow, true));
      const downward = differ(down, words.getInt32(cell + farRow, true));
      const across = differ(left, right);
      const along = differ(up, down);
      const leftUp = differ(left, up);
      const leftDown = differ(left, down);
      const rightUp = differ(right, up);
      const rightDown = differ(right, down);
      // Each is set where a piece from that side has no hope. A key that is no color has its top bit set already.
      const noRow = leftward & across & (along | noSquares);
      const noColumn = upward & along & (across | noSquares);
      const noRight = rightward & (along | noSquares);
      const noDown = downward & (across | noSquares);
      const fromLeft = left | ((leftUp | noColumn) & (leftDown | noDown) & (across | rightward));
      const fromRight = right | ((rightUp | noColumn) & (rightDown | noDown) & (across | leftward));
      const fromUp = up | ((leftUp | noRow) & (rightUp | noRight) & (along | downward));
      const fromDown = down | ((leftDown | noRow) & (rightDown | noRight) & (along | upward));
      const hopeless =
        (fromDown & TOPS) | ((fromRight & TOPS) >>> 1) | ((fromUp & TOPS) >>> 2) | ((fromLeft & TOPS) >>> 3);
      sieve.setInt32(cell, ~hopeless | allows, true);
    }
  }
}

/** A special piece may fire wherever it goes. */
function markSpecials({ grid, rules: { cells } }: LiveBoard, sieve: DataView): void {
  const pieces = grid.layers.piece;
  for (let place = 0; place < cells.length; place++) {
    if (pieces[cells[place]!] !== undefined) sieve.setInt8(cells[place]!, -1);
  }
}

/** Lists the swaps of which either piece is marked, and returns how many. */
function listMarked(grid: Grid, sieve: DataView, shortlist: Int32Array): number {
  const { stride, width } = grid;
  let count = 0;
  for (let row = grid.index(0, 0), end = grid.index(0, grid.height); row < end; row += stride) {
    for (let cell = row; cell < row + width; cell += 4) {
      const comingBack =
        (sieve.getInt32(cell + 1, true) & 0x10101010) | (sieve.getInt32(cell + stride, true) & 0x20202020);
      count = addSlots(shortlist, count, (sieve.getInt32(cell, true) | (comingBack << 2)) & 0xc0c0c0c0, cell);
    }
  }
  return count;
}

/** Whether a tap clears the group of its cell's color and nothing else, so that all cells of a group clear the same. */
export const hasOnlyGroups = ({ grid, rules: { shapes } }: LiveBoard): boolean =>
  shapes.line + shapes.square === 0 && !shapes.test && !grid.hasWilds;

/**
 * Whether every match is a group of square cells joined by edges, of which any cell can be tapped. Then the tap that is
 * listed is the group's first cell.
 */
export const hasOnlyPlainGroups = (live: LiveBoard): boolean =>
  !live.grid.isLayered && hasOnlyGroups(live) && !isSlanted(live.grid, live.rules.shapes.diagonal);

/**
 * The taps that might be listed. A group's first cell has its color to the right or below, and not to the left or
 * above. With other tiles or shapes, any cell may do.
 */
export function siftTaps(live: LiveBoard, shortlist: Int32Array): number {
  const { grid } = live;
  const { words } = live.own(viewsOf);
  const { stride, width } = grid;
  const allows = hasOnlyPlainGroups(live) ? 0 : -1;
  let count = 0;
  for (let row = grid.index(0, 0), end = grid.index(0, grid.height); row < end; row += stride) {
    for (let cell = row; cell < row + width; cell += 4) {
      const own = words.getInt32(cell, true);
      if (((~own | allows) & TOPS) === 0) continue;
      const before = differ(own, words.getInt32(cell - 1, true)) & differ(own, words.getInt32(cell - stride, true));
      const after = differ(own, words.getInt32(cell + 1, true)) & differ(own, words.getInt32(cell + stride, true));
      count = addSlots(shortlist, count, (((before & ~after & ~own) | allows) & TOPS) >>> 1, cell);
    }
  }
  return count;
}

/**
 * For a bot that wants only one move of an input that `listsGroups`: tries random cells, which finds a group long before
 * a sieve has seen the board. Each legal slot is as likely as any other. Returns `NOWHERE` if it gives up.
 */
export function guessGroup(live: Live, dice: Dice): number {
  const { grid, rules } = live;
  const { words } = live.own(viewsOf);
  const { keys, stride } = grid;
  const end = grid.index(0, grid.height);
  let first = grid.index(0, 0);
  while (first < end && (~words.getInt32(first, true) & TOPS) === 0) first += 4;
  const share = (end - first) / 0x100000000;
  // The high bits of a linear congruential generator are good enough for a few draws, and cost less than the dice.
  for (let tries = 2 * (end - first), draw = dice.below(0x100000000) | 0; tries > 0; tries--) {
    draw = (Math.imul(draw, 747796405) + 0x2c9277b5) | 0;
    const cell = (first + (draw >>> 0) * share) | 0;
    const color = keys[cell]!;
    // One test in arithmetic, since the processor would guess wrong at each of five.
    const after = Math.imul(keys[cell + 1]! ^ color, keys[cell + stride]! ^ color);
    const before = Math.imul(keys[cell - 1]! ^ color, keys[cell - stride]! ^ color) & 0xffff;
    if ((after | ((color | (before - 1)) >> 31)) === 0 && rules.input.isListed(live, 2 * cell)) return 2 * cell;
  }
  return NOWHERE;
}
