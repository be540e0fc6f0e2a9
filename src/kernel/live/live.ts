import type { Move } from "../../api/moves.js";
import { Grid } from "../../board/grid.js";
import type { Rules } from "../contracts/rules.js";
import { trackTile } from "./goals.js";
import { Luck } from "./luck.js";
import { savedAtStart, type Saved } from "./saved.js";
import { TurnState } from "./turn-state.js";
import { WaveState } from "./wave-state.js";

/** How a caller other than `play` runs a game, and what it counts. No outcome depends on it. */
class Driver {
  /** Stops each move after the clearing of wave 1, before anything that depends on the generator. */
  isProbing = false;
  /** Leaves a game that is stuck `playing`, for a search that will ask only of the few positions that it keeps. */
  defersStuckTest = false;
  /** Looks for a legal move in the kernel's stead, for a bot that would pick one next anyway. */
  findMove: (() => Move | undefined) | undefined = undefined;
  shuffles = 0;
  /** If set, counts the pieces cleared in each cell. */
  heat: Int32Array | undefined = undefined;
}

/**
 * A game in progress, in private and mutable form. `play` loads a state into one, makes the move and saves it again;
 * a bot keeps playing on the same one. Its fields are grouped by how long they last.
 */
export class Live {
  readonly rules: Rules;

  // What a state holds.
  readonly grid: Grid;
  readonly luck = new Luck();
  saved: Saved;

  readonly turn = new TurnState();
  readonly wave: WaveState;

  // Working memory.
  readonly shortlist: Shortlist;
  readonly driver = new Driver();
  /** The board is one of hundreds that a deal or a shuffle may try, so a move that is hard to find is not worth seeking. */
  isOnTrial = false;
  /** The cells and tiles of the board that was saved last. */
  savedCells: readonly number[] | undefined = undefined;
  savedTiles: object | undefined = undefined;
  private readonly owned = new Map<unknown, unknown>();

  constructor(rules: Rules) {
    this.rules = rules;
    this.grid = new Grid(rules.layout.width, rules.layout.height);
    this.grid.geometry = rules.layout.geometry;
    this.grid.watcher = (before, after, cause) => trackTile(this, before, after, cause);
    this.grid.watchesPlain = rules.level.goals.some(({ kind = "plain" }) => kind === "plain");
    this.saved = savedAtStart(rules);
    this.wave = new WaveState(this.grid.keys.length);
    this.shortlist = { slots: new Int32Array(rules.input.slots(rules)).map((_, slot) => slot), count: 0 };
  }

  /** A part's own working memory in this game, made at its first use. It is not saved or copied. */
  own<Memory>(make: (live: Live) => Memory): Memory {
    let memory = this.owned.get(make) as Memory | undefined;
    if (memory === undefined) this.owned.set(make, (memory = make(this)));
    return memory;
  }

  /** Forgets the last move, even one that a mechanic broke off. */
  beginTurn(): void {
    this.shortlist.count = 0;
    this.turn.reset();
    this.wave.reset();
  }
}

/** The slots of moves that may be legal: all, unless the input sifts them. */
interface Shortlist {
  readonly slots: Int32Array;
  /** How many there are, or 0 if the board has changed since they were sifted. */
  count: number;
}
