import { NONE } from "../../core/none.js";
import type { EndReason } from "../../core/types.js";

/** What lasts for one move. */
export class TurnState {
  /** The number of the present wave; 0 during the player's own movement. */
  wave = 0;
  /** How many matches have cleared, how many of them were squares, and how many pieces have gone. */
  matches = 0;
  squares = 0;
  removed = 0;
  readonly removedKinds = new Map<string, number>();
  /** Where the player's pieces came to rest. */
  landed: readonly number[] = NONE;
  /** Why the game is lost when this move is over, unless the move wins it. */
  lossReason: EndReason | undefined = undefined;
  /** Why the game is won when this move is over, and why it ends then as it stands. */
  winReason: EndReason | undefined = undefined;
  endReason: EndReason | undefined = undefined;
  isRunaway = false;
  /** Whether the latest refill of a long cascade made a match that no change of colors could avoid. */
  refillsMatch = false;
  /** A preview has to foresee only the `move`: not the `deal`, nor the `hooks` that follow a move or stand for one. */
  stage: "deal" | "move" | "hooks" = "move";
  /** Whether a preview ends here, although nothing has cleared yet, since the generator may decide what follows. */
  isUnforeseen = false;
  /** Whether the game is won, so that its goals and moves left no longer change. */
  isWon = false;

  /** Whether a hook has asked for the game to end when this move is over. */
  asksToEnd(): boolean {
    return (this.winReason ?? this.lossReason ?? this.endReason) !== undefined;
  }

  reset(): void {
    this.wave = this.matches = this.squares = this.removed = 0;
    this.landed = NONE;
    this.stage = "move";
    this.lossReason = this.winReason = this.endReason = undefined;
    this.isRunaway = this.refillsMatch = this.isUnforeseen = this.isWon = false;
    if (this.removedKinds.size > 0) this.removedKinds.clear();
  }
}
