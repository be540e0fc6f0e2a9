// How the solver judges a position.
import { mix, type Dice } from "../core/dice.js";
import type { Live } from "../engine/live.js";
import { joiningOutlook } from "./joining.js";
import { raterOf } from "./rating.js";

export interface Outlook {
  /** How far a game is likely to go, in the unit of `progress`. */
  readonly horizon: number;
  /** How many moves one pass should try. */
  readonly nodes: number;
  /** How many children of one position are expanded ahead of other positions' worse ones. */
  readonly heirs: number;
  /** Changes its judgment a little, so that a pass from `start` finds other games. */
  vary?(dice: Dice, start: Live, hasWon: boolean): void;
  /** Rates a position, and sets `progress` and `hash` for it. */
  rate(live: Live): number;
  /** How far the game has come. Only positions of equal progress are compared. */
  progress: number;
  hash: number;
}

/** For any game: progress is moves, and a position is worth what it is to the bots. */
function generalOutlook(root: Live, maxMoves: number): Outlook {
  const { rules, movesLeft, movesPlayed } = root;
  const rater = raterOf(rules);
  return {
    horizon: Math.min(movesLeft ?? maxMoves, maxMoves),
    nodes: Infinity,
    heirs: 4,
    progress: 0,
    hash: 0,
    rate(live) {
      this.progress = live.movesPlayed - movesPlayed;
      this.hash = live.grid.nextId;
      for (const cell of rules.cells) this.hash = mix(this.hash + 1, live.grid.keys[cell]!);
      return rater(live) + (rules.input.merit?.(live) ?? 0) / 10;
    },
  };
}

export function outlookOf(root: Live, maxMoves: number): Outlook {
  return joiningOutlook(root) ?? generalOutlook(root, maxMoves);
}
