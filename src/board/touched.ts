// What a game does with a grid's `touched` region from one wave to the next. A reducer takes in the whole board.
import { MAX_SIDE } from "./board.js";
import type { Grid } from "./grid.js";
import { Key } from "./keys.js";

/** Takes in every empty cell, however long it has been so. */
export function touchGaps(grid: Grid): void {
  const { keys, width, height, touched } = grid;
  if (touched.left + touched.top === 0 && touched.right === width - 1 && touched.bottom === height - 1) return;
  for (let row = 0; row < height; row++) {
    for (let cell = grid.index(0, row), end = cell + width; cell < end; cell++) {
      if (keys[cell] === Key.Empty) grid.widenTouched(cell);
    }
  }
}

/** Says that the board is at rest: no tile floats and no match stands. */
export function touchNothing({ packed, touched }: Grid): void {
  packed.left = Math.min(packed.left, touched.left);
  packed.right = Math.max(packed.right, touched.right);
  touched.left = touched.top = MAX_SIDE;
  touched.right = touched.bottom = -1;
}

export const isTouched = ({ touched }: Grid): boolean => touched.bottom >= 0;
