// A beam search that fits its width to its budget. Positions are compared only with those that have come as far.
import { Dice } from "../core/dice.js";
import { standing } from "../engine/endings.js";
import { legalMoves, randomMove } from "../engine/legal.js";
import { Live } from "../engine/live.js";
import type { Move } from "../engine/moves.js";
import { copyLive, loadState, saveState } from "../engine/save.js";
import type { State } from "../engine/state.js";
import { playBoardMove } from "../engine/turn.js";
import { outlookOf, type Outlook } from "./outlook.js";
import type { Solution } from "./solve.js";

/** Moves, from the last back to the first. */
interface Line {
  readonly move: Move;
  readonly before: Line | undefined;
}

/** A position that may be expanded. It keeps its parent's state, since few are, and one move is cheap to make again. */
interface Candidate extends Line {
  readonly parent: State;
  readonly rating: number;
  readonly hash: number;
}

/** The candidates that have come equally far. */
interface Bucket {
  candidates: Candidate[];
  /** A rating that is not above this has no chance. */
  floor: number;
}

/** The share of the budget that the search may plan to use. The rest covers its last steps. */
const PLANNED = 0.98;
/** Bounds the memory of a long search. */
const MAX_WIDTH = 40_000;
const MAX_PASSES = 8;

export class Beam {
  private readonly root: Live;
  private readonly here: Live;
  private readonly child: Live;
  private readonly outlook: Outlook;
  private readonly meter: (tried: number) => number;
  private readonly lastMove: number;
  private buckets: (Bucket | undefined)[] = [];
  /** How many candidates a bucket keeps. It follows how many the last ones had time for. */
  private room = 2000;
  private horizon: number;
  /** Whether the pass has left out any position. If not, its answer is the best there is. */
  private wasNarrow = false;
  private passes = 0;
  private tried = 0;
  private best = { won: false, score: -Infinity, line: undefined as Line | undefined };

  constructor(root: Live, maxMoves: number, meter: (tried: number) => number) {
    this.root = root;
    this.here = new Live(root.rules);
    this.child = new Live(root.rules);
    this.meter = meter;
    this.lastMove = root.movesPlayed + maxMoves;
    this.outlook = outlookOf(root, maxMoves);
    this.horizon = this.outlook.horizon;
  }

  run(): Solution {
    if (this.isOver(this.root)) return { moves: [], score: this.root.score };
    // A game that ends well before its horizon leaves budget over, which a wider pass can use.
    do this.pass();
    while (this.wasNarrow && this.meter(this.tried) < 0.6 && ++this.passes < MAX_PASSES);
    const moves: Move[] = [];
    for (let { line } = this.best; line; line = line.before) moves.push(line.move);
    return { moves: moves.reverse(), score: this.best.score };
  }

  private pass(): void {
    this.buckets = [];
    this.wasNarrow = false;
    copyLive(this.here, this.root);
    this.expand(undefined, 0);
    for (let progress = 1; progress < this.buckets.length; progress++) this.search(progress);
    this.horizon = this.buckets.length;
  }

  private isOver({ status, movesPlayed }: Live): boolean {
    return status !== "playing" || movesPlayed >= this.lastMove;
  }

  /** Expands the best of a bucket, for as long as its share of what is left of the budget lasts. */
  private search(progress: number): void {
    const bucket = this.buckets[progress];
    if (!bucket) return;
    this.buckets[progress] = undefined;
    const used = this.meter(this.tried);
    const until = used + (PLANNED - used) / Math.max(this.horizon - progress, 3);
    let width = 0;
    for (const candidate of this.prune(bucket)) {
      if (width > 0 && (width >= MAX_WIDTH || this.meter(this.tried) >= until)) {
        this.wasNarrow = true;
        break;
      }
      const { parent, move, before } = candidate;
      const line = { move, before };
      loadState(this.here, parent);
      this.here.rng = parent.rng;
      playBoardMove(this.here, move);
      if (used >= 1) {
        this.finish(line);
        return;
      }
      this.expand(line, progress);
      width++;
    }
    this.room = Math.max(2 * width, Math.ceil(0.9 * this.room), 20);
  }

  private expand(before: Line | undefined, progress: number): void {
    const { here, child, outlook } = this;
    const parent = saveState(here);
    for (const move of legalMoves(here)) {
      // On a large board a single position can use up the budget.
      if (this.tried++ % 64 === 63 && this.buckets.length > progress + 1 && this.meter(this.tried) >= 1) return;
      copyLive(child, here);
      playBoardMove(child, move);
      if (this.isOver(child)) {
        this.record(child, { move, before });
        continue;
      }
      const rating = outlook.rate(child);
      const bucket = (this.buckets[Math.max(outlook.progress, progress + 1)] ??= { candidates: [], floor: -Infinity });
      if (rating <= bucket.floor) continue;
      if (bucket.candidates.push({ move, before, parent, rating, hash: outlook.hash }) > 3 * this.room)
        this.prune(bucket);
    }
  }

  /** Keeps the best candidates, each position once, best first. */
  private prune(bucket: Bucket): Candidate[] {
    const seen = new Set<number>();
    const kept = bucket.candidates
      .sort((a, b) => b.rating - a.rating)
      .filter(({ hash }) => seen.size < seen.add(hash).size);
    if (kept.length > this.room) {
      bucket.floor = kept.splice(this.room)[0]!.rating;
      this.wasNarrow = true;
    }
    return (bucket.candidates = kept);
  }

  /** With the budget spent, plays one line on at random, so that the answer is a whole game if there is time for it. */
  private finish(line: Line): void {
    const { here } = this;
    const dice = new Dice(0);
    while (!this.isOver(here) && this.meter(0) < 1.1) {
      line = { move: randomMove(here, dice)!, before: line };
      playBoardMove(here, line.move);
    }
    this.record(here, line);
    this.buckets = [];
  }

  private record(live: Live, line: Line): void {
    const { score, status, goals } = live;
    // Where the level asks for nothing, only the score counts, with whatever bonus a win has brought.
    const asks = goals.length > 0 || live.rules.level.target !== null;
    const won = asks && (status === "playing" ? standing(live) : status) === "won";
    if (won === this.best.won ? score > this.best.score : won) this.best = { won, score, line };
  }
}
