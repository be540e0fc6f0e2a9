// A beam search that fits its width to its budget. A position is compared only with others of equal progress.
import type { Move } from "../../api/moves.js";
import type { State } from "../../api/state.js";
import { Dice } from "../../core/dice.js";
import { Live } from "../../kernel/live/live.js";
import { copyLive, loadState, saveState } from "../../kernel/live/save.js";
import { legalMoves } from "../../kernel/moves/legal.js";
import { playBoardMoveAtOnce } from "../../kernel/turn/turn.js";
import { isWonOutright } from "../search.js";
import { randomMove } from "../random-move.js";
import { isWinning } from "../rating.js";
import type { Evaluator } from "./evaluator.js";

/** Moves as a linked list, from the last back to the first. */
export interface LineOfPlay {
  readonly move: Move;
  readonly before: LineOfPlay | undefined;
}

export function movesOf(last: LineOfPlay | undefined): Move[] {
  const moves: Move[] = [];
  for (let line = last; line; line = line.before) moves.push(line.move);
  return moves.reverse();
}

/** A finished game. `potential` is how good a start it is for repairs. */
export interface FinishedGame {
  readonly line: LineOfPlay | undefined;
  readonly potential: number;
}

/** What the evaluator says of a position, or how much a move changes each of those numbers. */
interface Judgment {
  readonly rating: number;
  readonly progress: number;
  readonly hash: number;
}

/** How much of a budget is used, from 0 to 1, given the number of moves tried. */
export type Meter = (tried: number) => number;

/** A position that has been expanded. */
interface Parent {
  readonly state: State;
  childrenExpanded: number;
}

/** A position that may be expanded. It keeps no state, since few are expanded and a move is cheap to play again. */
interface Candidate extends LineOfPlay {
  readonly parent: Parent;
  readonly rating: number;
  readonly hash: number;
}

/** The candidates that have come equally far. */
interface Bucket {
  candidates: Candidate[];
  /** A candidate must rate above this to be kept. */
  floor: number;
}

/** Bounds the memory of a long search. */
const MAX_WIDTH = 20_000;

export class Beam {
  tried = 0;
  /** The best whole game of all passes. */
  best = { won: false, score: -Infinity, line: undefined as LineOfPlay | undefined };
  /** Whether the last pass left out any position. */
  wasNarrow = false;
  private readonly root: Live;
  private readonly here: Live;
  private readonly child: Live;
  private readonly evaluator: Evaluator;
  private readonly meter: Meter;
  private readonly lastMove: number;
  private readonly dice = new Dice(1);
  private horizon: number;
  /** Whether this pass has found a win, where the evaluator ends a pass at its first. */
  private isPassWon = false;
  private mostPromising: FinishedGame = { line: undefined, potential: -Infinity };
  /** The effects of the moves that this pass has tried, by the keys of `effectKeysOf`. */
  private readonly effects = new Map<number, Judgment>();
  private buckets: (Bucket | undefined)[] = [];
  /** How many candidates a bucket keeps. It follows how many candidates the last buckets had time to expand. */
  private room = 2000;

  constructor(root: Live, maxMoves: number, evaluator: Evaluator, meter: Meter) {
    this.root = root;
    this.here = new Live(root.rules);
    this.child = new Live(root.rules);
    this.evaluator = evaluator;
    this.meter = meter;
    this.lastMove = root.saved.movesPlayed + maxMoves;
    this.horizon = evaluator.horizon;
    // Whether a child is stuck matters only if it is expanded, which few are.
    this.child.driver.defersStuckTest = evaluator.effectKeysOf !== undefined && root.rules.level.whenStuck === "end";
  }

  /** The share of the budget that is spent. */
  get used(): number {
    return this.meter(this.tried);
  }

  isOver({ saved: { status, movesPlayed } }: Live): boolean {
    return status !== "playing" || movesPlayed >= this.lastMove;
  }

  /** Searches on from the `opening` moves, with at most about `nodes` of the budget. Returns its most promising game. */
  pass(opening: readonly Move[], nodes: number): FinishedGame {
    const { here, evaluator } = this;
    let line: LineOfPlay | undefined;
    copyLive(here, this.root);
    for (const move of opening) playBoardMoveAtOnce(here, (line = { move, before: line }).move);
    this.tried += opening.length;
    evaluator.rate(here);
    const first = evaluator.progress;
    const [triedBefore, usedBefore] = [this.tried, this.used];
    // The last 2% is for the steps that run over.
    const used = (): number =>
      Math.max((this.tried - triedBefore) / nodes, (this.used - usedBefore) / (0.98 - usedBefore));

    this.buckets = [];
    this.isPassWon = false;
    this.wasNarrow = false;
    this.effects.clear();
    this.mostPromising = { line: undefined, potential: -Infinity };
    this.expand(line, first);
    for (let progress = first + 1; progress < this.buckets.length; progress++) this.search(progress, used);
    if (opening.length === 0 && nodes === Infinity) this.horizon = this.buckets.length;
    return this.mostPromising;
  }

  /** Expands the best of a bucket, for as long as its share of what is left to the pass lasts. */
  private search(progress: number, used: () => number): void {
    const { here } = this;
    const bucket = this.buckets[progress];
    if (!bucket || this.isPassWon) return;
    this.buckets[progress] = undefined;
    const before = used();
    const until = before + (1 - before) / Math.max(this.horizon - progress, Math.min(this.horizon / 20, 10), 1);
    // A parent's children past `childLimit` wait their turn, or one good position would fill the beam with its own.
    const putOff: Candidate[] = [];
    const queue = this.prune(bucket);
    let width = 0;
    for (const list of [queue, putOff]) {
      for (const candidate of list) {
        if (width > 0 && (width >= MAX_WIDTH || used() >= until)) break;
        if (list === queue && candidate.parent.childrenExpanded >= this.evaluator.childLimit) {
          putOff.push(candidate);
          continue;
        }
        const { parent, move } = candidate;
        const line = { move, before: candidate.before };
        parent.childrenExpanded++;
        loadState(here, parent.state);
        here.random.load(parent.state.rng);
        playBoardMoveAtOnce(here, move);
        if (width++ === 0 && this.used >= 1) {
          this.finish(line);
          return;
        }
        if (this.isOver(here)) this.record(here, line);
        else this.expand(line, progress);
      }
    }
    if (width < queue.length) this.wasNarrow = true;
    this.room = Math.max(3 * width, Math.ceil(0.9 * this.room), 20);
  }

  private expand(before: LineOfPlay | undefined, progress: number): void {
    const { here, evaluator, effects } = this;
    const parent = { state: saveState(here), childrenExpanded: 0 };
    const moves = legalMoves(here);
    const own = this.judge(here);
    const effectKeys = evaluator.effectKeysOf?.(here, moves);
    this.tried++;
    for (let index = 0; index < moves.length; index++) {
      const move = moves[index]!;
      let effect = effectKeys && effects.get(effectKeys[index]!);
      if (!effect) {
        // On a large board a single position can use up the budget.
        if (this.tried++ % 64 === 63 && this.buckets.length > progress + 1 && this.used >= 1) return;
        effect = this.effectOf({ move, before }, own);
        if (!effect) continue;
        if (effectKeys) effects.set(effectKeys[index]!, effect);
      }
      const rating = own.rating + effect.rating;
      const further = Math.max(own.progress + effect.progress, progress + 1);
      const bucket = (this.buckets[further] ??= { candidates: [], floor: -Infinity });
      if (rating <= bucket.floor) continue;
      bucket.candidates.push({ move, before, parent, rating, hash: (own.hash + effect.hash) | 0 });
      if (bucket.candidates.length > 3 * this.room) this.prune(bucket);
    }
  }

  private judge(live: Live): Judgment {
    const { evaluator } = this;
    return { rating: evaluator.rate(live), progress: evaluator.progress, hash: evaluator.hash };
  }

  /** Tries a move, and returns what it adds to the judgment of its position. Nothing if it ends the game. */
  private effectOf(line: LineOfPlay, before: Judgment): Judgment | undefined {
    const { child } = this;
    copyLive(child, this.here);
    playBoardMoveAtOnce(child, line.move);
    if (this.isOver(child)) {
      this.record(child, line);
      return undefined;
    }
    const { rating, progress, hash } = this.judge(child);
    return { rating: rating - before.rating, progress: progress - before.progress, hash: hash - before.hash };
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

  /** With the budget spent, plays one line on at random, so that there is a whole game if time allows. */
  private finish(line: LineOfPlay): void {
    const { here } = this;
    while (!this.isOver(here) && this.meter(0) < 1.1) {
      line = { move: randomMove(here, this.dice)!, before: line };
      playBoardMoveAtOnce(here, line.move);
    }
    if (this.isOver(here) || !this.best.line) this.record(here, line);
    this.buckets = [];
  }

  private record(live: Live, line: LineOfPlay): void {
    const { score, goals } = live.saved;
    // In a level with no goals and no target only the score counts, which includes any bonus for a win. The exception
    // is a board that the player fills, which may be lost with any score.
    const { level, input } = live.rules;
    const hasAim = goals.length > 0 || level.target !== null || input.traits.fillsBoard === true;
    if (this.evaluator.endsAtWin && isWonOutright(live)) this.isPassWon = true;
    const won = hasAim && isWinning(live);
    if (won === this.best.won ? score > this.best.score : won) this.best = { won, score, line };
    const potential = this.evaluator.potentialOf?.(live) ?? score;
    if (potential > this.mostPromising.potential) this.mostPromising = { line, potential };
  }
}
