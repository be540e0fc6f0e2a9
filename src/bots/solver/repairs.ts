// The search for games like SameGame. A beam cannot go back on an early mistake, so many narrow passes beat one wide
// one: each keeps most of a good game, and plays a few of its columns and its ending anew.
import type { Move } from "../../api/moves.js";
import { Dice } from "../../core/dice.js";
import type { Live } from "../../kernel/live/live.js";
import { movesOf, type Beam } from "./beam.js";
import type { SameGameEvaluator } from "./same-game.js";
import { TapReplayer, type Tap } from "./tap-replayer.js";

// Tuned on dealt boards.
/** The share of the budget in which new games are begun. The rest goes to the best of them. */
const EXPLORING = 0.5;
/** After so many repairs in a row that gain nothing, a game is given up for a new one. */
const PATIENCE = 25;
/**
 * A repair replays at most `WIDEST` columns. It keeps up to the share `OPENING` of the first moves whole, and drops up
 * to the share `ENDING` of the last.
 */
const WIDEST = 4;
const OPENING = 0.4;
const ENDING = 0.3;
/** How much worse a repaired game may be and still be built on, as a share of the bonus. It shrinks as time runs out. */
const SETBACK = 0.1;
/** The pass for a new game tries this many moves, times the square of the number of tiles. */
const FRESH_NODES = 0.15;
const LEAST_NODES = { fresh: 10_000, repair: 1000 };
const MOST_GROWTH = 4;

/** A game that is being improved. */
interface Draft {
  readonly hoard: number;
  readonly taps: readonly Tap[];
  readonly potential: number;
}

export class Repairs {
  private readonly beam: Beam;
  private readonly evaluator: SameGameEvaluator;
  private readonly replayer: TapReplayer;
  private readonly width: number;
  private readonly dice = new Dice(0);

  constructor(root: Live, beam: Beam, evaluator: SameGameEvaluator) {
    this.beam = beam;
    this.evaluator = evaluator;
    this.replayer = new TapReplayer(root, () => beam.tried++);
    this.width = root.grid.width;
  }

  run(): void {
    const { beam, evaluator } = this;
    const { hoards, horizon } = evaluator;
    const nodes = Math.max(FRESH_NODES * horizon * horizon, LEAST_NODES.fresh);
    let best: Draft | undefined;
    for (let round = 0; !best || beam.used < EXPLORING; round++) {
      // Every other game hoards the color that has done best, and the rest try each choice in turn.
      const hoard = best && round % 2 === 0 ? best.hoard : hoards[((round + 1) >> 1) % hoards.length]!;
      const first = this.play(hoard, [], nodes);
      // A pass that left nothing out has found the best game there is.
      if (!beam.wasNarrow) return;
      const draft = this.improve(first, PATIENCE, EXPLORING);
      if (!best || draft.potential > best.potential) best = draft;
    }
    this.improve(best, Infinity, 0.97);
  }

  /** Repairs a game until `patience` repairs in a row fail, or the share `until` of the budget is spent. */
  private improve(first: Draft, patience: number, until: number): Draft {
    let [best, draft] = [first, first];
    for (let failures = 0; failures < patience && this.beam.used < until;) {
      const last = indexOfLargest(draft.taps);
      const opening = this.replayer.movesOf(this.keepSome(draft.taps.slice(0, last)));
      const rest = last - opening.length + 5;
      // The more repairs have failed in a row, the wider the next pass is.
      const nodes = Math.min(1 + failures / PATIENCE, MOST_GROWTH) * rest * rest;
      const next = this.play(draft.hoard, opening, Math.max(nodes, LEAST_NODES.repair));
      failures = next.potential > best.potential ? 0 : failures + 1;
      if (failures === 0) best = next;
      if (next.potential >= draft.potential - SETBACK * this.evaluator.bonus * (1 - this.beam.used)) draft = next;
    }
    return best;
  }

  /** The taps to keep: an opening, and the later taps that touch none of a few random columns. */
  private keepSome(taps: readonly Tap[]): Tap[] {
    const { dice } = this;
    const span = 1 + dice.below(WIDEST);
    const left = dice.below(this.width + span - 1) - span + 1;
    const opening = dice.below(OPENING * taps.length);
    return taps
      .slice(0, taps.length - dice.below(ENDING * taps.length))
      .filter((tap, index) => index < opening || tap.right < left || tap.left >= left + span);
  }

  /** One pass, with a tactic that varies a little at random. */
  private play(hoard: number, opening: readonly Move[], nodes: number): Draft {
    const spread = (): number => (50 + this.dice.below(110)) / 100;
    const earlyCaution = spread();
    this.evaluator.tactic = { hoard, earlyCaution, lateCaution: earlyCaution * spread() };
    const { line, potential } = this.beam.pass(opening, nodes);
    return { hoard, potential, taps: this.replayer.tapsOf(movesOf(line)) };
  }
}

/** The largest tap clears the hoard, if there is one. The taps after it only tidy up. */
function indexOfLargest(taps: readonly Tap[]): number {
  return taps.reduce((largest, { size }, index) => (size > taps[largest]!.size ? index : largest), 0);
}
