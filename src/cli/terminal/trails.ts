import type { Cell } from "../../index.js";

/** The nine steps, in reading order. */
const ARROWS = "↖↑↗←•→↙↓↘";

/** For each cell of a trail, the way on from it, or a dot. */
export const arrowsOf = (trail: readonly Cell[]): string[] =>
  trail.map((at, place) => {
    const next = trail[place + 1] ?? at;
    return ARROWS.charAt(4 + 3 * Math.sign(next.row - at.row) + Math.sign(next.col - at.col));
  });
