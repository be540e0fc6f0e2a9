import type { Rules } from "../contracts/rules.js";
import { trackTile } from "./goals.js";
import { LiveBoard } from "./live-board.js";

/**
 * A game in progress: a board in play, under a level's rules. `play` loads a state into one, makes the move and saves it
 * again; a bot keeps playing on the same one.
 */
export class Live extends LiveBoard {
  declare readonly rules: Rules;
  /** The cells and tiles of the board that was saved last. */
  savedCells: readonly number[] | undefined = undefined;
  savedTiles: object | undefined = undefined;
  /** The grid's `revision` when it was last loaded or saved. While the two are equal, nothing has changed it. */
  savedRevision = 0;

  constructor(rules: Rules) {
    super(rules);
    this.grid.watcher = (before, after, cause) => trackTile(this, before, after, cause);
    this.grid.watchesPlain = rules.level.goals.some(({ kind = "plain" }) => kind === "plain");
  }
}
