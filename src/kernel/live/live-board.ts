import type { Move } from "../../api/moves.js";
import { Grid } from "../../board/grid.js";
import type { BoardRules } from "../contracts/board-rules.js";
import { RandomSource } from "./random-source.js";
import { savedAtStart } from "./saved.js";
import { TurnState, type Stage } from "./turn-state.js";
import { WaveState } from "./wave-state.js";

/** How a caller other than `play` runs a game, and what it counts. No outcome depends on it. */
class Driver {
  /** Stops each move where a preview ends. Only `turn/foresight.ts` asks. */
  isProbing = false;
  /** Leaves a game that is stuck `playing`, for a search that will ask only of the few positions that it keeps. */
  defersStuckTest = false;
  /** Looks for a legal move in the kernel's stead, for a bot that would pick one next anyway. */
  findMove: (() => Move | undefined) | undefined = undefined;
  shuffles = 0;
  /** If set, counts the pieces cleared in each cell. */
  heat: Int32Array | undefined = undefined;
}

/** The slots of moves that may be legal: all, unless the input sifts them. */
interface Shortlist {
  readonly slots: Int32Array;
  /** How many there are, or 0 if the board has changed since they were sifted. */
  count: number;
  /** Whether a move that is hard to find is not worth seeking, since hundreds of boards are being tried. */
  easyOnly: boolean;
}

/** A board in play, in private and mutable form: all that a deal and waves need. Its fields are grouped by how long they last. */
export class LiveBoard {
  readonly rules: BoardRules;

  // What a state holds.
  readonly grid: Grid;
  readonly random: RandomSource;
  saved = savedAtStart(null);

  readonly turn = new TurnState();
  readonly wave: WaveState;

  // Working memory.
  readonly shortlist: Shortlist;
  readonly driver = new Driver();
  private readonly owned = new Map<unknown, unknown>();

  constructor(rules: BoardRules) {
    this.rules = rules;
    this.random = new RandomSource(rules.generator);
    this.grid = new Grid(rules.layout.width, rules.layout.height);
    this.grid.geometry = rules.layout.geometry;
    this.wave = new WaveState(this.grid.keys.length);
    const slots = new Int32Array(rules.input.slots(rules)).map((_, slot) => slot);
    this.shortlist = { slots, count: 0, easyOnly: false };
  }

  /** A part's own working memory in this game, made at its first use. It is not saved or copied. */
  own<Memory>(make: (live: this) => Memory): Memory {
    let memory = this.owned.get(make) as Memory | undefined;
    if (memory === undefined) this.owned.set(make, (memory = make(this)));
    return memory;
  }

  /** Forgets the last move, even one that a mechanic broke off. */
  resetTurn(stage: Stage = "move"): void {
    this.shortlist.count = 0;
    this.turn.reset(stage);
    this.wave.reset();
  }
}
