import { checkNumber } from "../core/numbers.js";

/** Maps the share of the time that has passed to the share of the way that is done: 0 to 0, and 1 to 1. */
export type Easing = (t: number) => number;

export const linear: Easing = (t) => t;
export const accelerate: Easing = (t) => t * t;
export const brake: Easing = (t) => t * (2 - t);
export const smooth: Easing = (t) => t * t * (3 - 2 * t);
// The first dips below 0 and the second passes 1: a tile swells before it vanishes, and as it appears.
export const windUp: Easing = (t) => t * t * (3.2 * t - 2.2);
export const overshoot: Easing = (t) => 1 - windUp(1 - t);

export function ease(easing: Easing, t: number): number {
  return checkNumber("the result of an easing", easing(t));
}
