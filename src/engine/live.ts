import { Dice, mix } from "../core/dice.js";
import { Grid } from "../core/grid.js";
import { NOWHERE } from "../core/keys.js";
import { resumeStream, type Rng, type Stream } from "../core/rng.js";
import type { EndReason, Json, Status, Tile } from "../core/types.js";
import type { GridMatch } from "../reducers/shapes.js";
import { trackTile } from "./goals.js";
import type { Strike } from "./hit.js";
import type { Context, Mechanic } from "./mechanic.js";
import type { Move } from "./moves.js";
import { pickColor } from "./palette.js";
import type { Rules } from "./rules.js";
import type { Fuse } from "./specials.js";
import type { ClockState, GoalState } from "./state.js";

export const NONE: readonly never[] = [];

/**
 * A game in progress, in private and mutable form. `play` loads a state into one, makes the move and saves it again;
 * a bot keeps playing on the same one. Lists and records are replaced and never changed, so copies can share them.
 */
export class Live {
  readonly rules: Rules;
  readonly grid: Grid;

  // What a state holds.
  score = 0;
  movesPlayed = 0;
  movesLeft: number | null = null;
  status: Status = "playing";
  reason: EndReason | undefined = undefined;
  goals: readonly GoalState[] = NONE;
  boosters: Readonly<Record<string, number>> = {};
  memory: Readonly<Record<string, Json>> = {};
  piece = NOWHERE;
  queue: readonly string[] = NONE;
  sweep = 0;
  clock: ClockState | undefined = undefined;
  /** The generator is resumed at its first draw, since many moves make none. Until then `rng` is up to date. */
  rng: Rng | undefined = undefined;
  stream: Stream | undefined = undefined;

  // What lasts for one move.
  wave!: number;
  matches!: number;
  squares!: number;
  removed!: number;
  /** Where the player's pieces came to rest. */
  landed!: readonly number[];
  /** Why the game ends with this move, unless the move wins it. */
  doom: EndReason | undefined;
  isRunaway!: boolean;
  readonly removedKinds = new Map<string, number>();
  /** Stops the move after the clearing of wave 1, before anything that depends on the generator. */
  probing = false;

  // What the next wave clears.
  marked!: readonly GridMatch[];
  due!: readonly number[];
  readonly pending: (Fuse | Strike)[] = [];

  // What lasts for one wave, or for one match or blast in it.
  clearing!: boolean;
  /** For each cell, which of its layers have been hit. */
  readonly struck: Uint8Array;
  anyStruck = false;
  cleared = 0;
  hits = 0;
  dice: Dice | undefined;

  // Working memory and tallies, which no rule reads.
  readonly contexts = new Map<Mechanic, Context>();
  /** The cells of the board that was saved last. */
  savedCells: readonly number[] | undefined = undefined;
  /** How many more calls the running hook may make; negative while none runs. */
  budget = -1;
  /** Slots of moves that may be legal: all, unless the input sifts them. `listed` is how many, or 0 if out of date. */
  listed!: number;
  readonly shortlist: Int32Array;
  /** The grid's keys, to read four at a time, and as many bytes for a sieve to work in. */
  readonly words: DataView;
  readonly sieve: DataView;
  /** A bot that needs no more than the board may pick its next move when asked if there is one, and save a search. */
  pickNext: (() => Move | undefined) | undefined = undefined;
  shuffles = 0;
  /** If set, counts the pieces cleared in each cell. */
  heat: Int32Array | undefined = undefined;

  constructor(rules: Rules) {
    this.rules = rules;
    this.grid = new Grid(rules.layout.width, rules.layout.height);
    this.grid.watcher = (before: Tile | undefined, after: Tile | undefined) => trackTile(this, before, after);
    this.grid.watchesPlain = rules.level.goals.length > 0;
    this.struck = new Uint8Array(this.grid.keys.length);
    this.shortlist = new Int32Array(rules.input.slots(this)).map((_, slot) => slot);
    this.words = new DataView(this.grid.keys.buffer);
    this.sieve = new DataView(new ArrayBuffer(this.struck.length));
    this.beginMove();
  }

  /** Forgets the last move, even one that a mechanic broke off. */
  beginMove(): void {
    this.listed = this.wave = this.matches = this.squares = this.removed = 0;
    this.landed = this.marked = this.due = NONE;
    this.doom = this.dice = undefined;
    this.isRunaway = this.clearing = false;
    if (this.pending.length > 0) this.pending.length = 0;
    if (this.removedKinds.size > 0) this.removedKinds.clear();
  }

  /** The next float of the game's generator. */
  random(): number {
    return (this.stream ??= resumeStream(this.rng!))();
  }

  /** An integer below `bound`, from the game's generator. */
  below(bound: number): number {
    return Math.floor(this.random() * bound);
  }

  randomColor(): number {
    return pickColor(this.rules.palette, this.random());
  }

  /**
   * An integer below `bound`. Until the first clearing, and within any, it comes from a hash of what the player sees,
   * so that a preview is right without the generator.
   */
  chance(bound: number): number {
    if (this.wave > 0 && !this.clearing) return this.below(bound);
    if (!this.dice) {
      // A sum, because a database may give a saved state back with its keys in another order.
      let hash = Array.from(JSON.stringify(this.memory)).reduce((sum, char) => sum + mix(char.charCodeAt(0), 0), 0);
      for (const figure of [this.wave, this.score, this.movesPlayed, this.grid.nextId]) hash = mix(hash, figure);
      for (const cell of this.rules.cells) hash = mix(hash + 1, this.grid.keys[cell]!);
      this.dice = new Dice(hash);
    }
    return this.dice.below(bound);
  }
}
