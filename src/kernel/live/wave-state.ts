import type { Dice } from "../../core/dice.js";
import { NONE } from "../../core/none.js";
import type { GridMatch } from "../../reducers/shapes.js";
import type { Pending } from "../contracts/work.js";

/** What lasts for one wave. */
export class WaveState {
  // What outlasts a phase: what it is to clear, and the chance that a preview can foresee, made at its first use.
  matches!: readonly GridMatch[];
  due!: readonly number[];
  readonly pending: Pending[] = [];
  dice!: Dice | undefined;

  // What lasts for its clearing.
  isClearing!: boolean;
  /** Those of its matches that lie wholly under covers, if any do. */
  covered: ReadonlySet<GridMatch> | undefined = undefined;
  /** For each cell, which of its layers have been hit. */
  readonly struck: Uint8Array;
  anyStruck = false;
  /** The color of the match that is making its hits, if one is. */
  color!: number | null;
  /** Since the last match or blast was scored: the pieces cleared, and the hits on everything else. */
  cleared!: number;
  hits!: number;

  constructor(size: number) {
    this.struck = new Uint8Array(size);
    this.reset();
  }

  reset(): void {
    this.matches = this.due = NONE;
    this.dice = undefined;
    this.isClearing = false;
    this.color = null;
    this.cleared = this.hits = 0;
    if (this.pending.length > 0) this.pending.length = 0;
  }
}
