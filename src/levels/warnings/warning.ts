import type { Problem } from "../../core/problems.js";
import type { Cell, Open } from "../../core/types.js";

/** The stable `code` of a {@link Warning}. */
export type WarningCode = Open<
  | "no-deal"
  | "ends-at-start"
  | "script-dropped"
  | "unfillable"
  | "needs-slide"
  | "sweep-cuts-match"
  | "long-cascades"
  | "target-too-high"
  | "time-in-seconds"
  | "save-too-large"
  | "needs-refill"
  | "needs-moves"
  | "spawner-bypassed"
  | "generator-walled-in"
  | "goal-too-high"
  | "goal-unmatchable"
  | "goal-walled-in"
  | "goal-under-floor"
  | "goal-below-exits"
  | "goal-color-not-dealt"
  | "goal-cannot-spread"
  | "goal-outside-scene"
  | "scene-unplayed"
>;

/** One thing that is legal in a level, but surely not meant. It has the fields of a {@link Problem}. */
export interface Warning extends Problem {
  readonly code: WarningCode;
  /** All the cells that it is about, where there may be several. `at` is the first. */
  readonly cells?: readonly Cell[];
  /** The kind of the tile that it is about, if any. */
  readonly kind?: string;
  /** The bound that a number is past: the most that a goal or a target can be, or the fewest colors. */
  readonly limit?: number;
}

export function outOfReach(
  index: number,
  code: WarningCode,
  why: string,
  facts: Pick<Warning, "at" | "kind" | "limit">,
): Warning {
  return { path: ["goals", index], code, message: `goals[${index}] is out of reach: ${why}`, ...facts };
}
