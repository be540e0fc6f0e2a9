// A beam search over the orders and places in which the pieces of a hand can be played.
import type { Move } from "../../api/moves.js";
import type { Dice } from "../../core/dice.js";
import type { Rng } from "../../core/rng.js";
import type { Rules } from "../../kernel/contracts/rules.js";
import { Live } from "../../kernel/live/live.js";
import { legalMoves } from "../../kernel/moves/legal.js";
import { probe } from "../../kernel/moves/probe.js";
import { playBoardMoveAtOnce } from "../../kernel/turn/turn.js";
import { drawFuture, hashOfBoard, isWonOutright, playInFuture } from "../search.js";
import type { Judge } from "../stacking.js";

export interface MoveSequence {
  readonly moves: readonly Move[];
  readonly rating: number;
}

/** The weight of a sequence's earlier positions. Without it, a bot could put a gain off forever. */
const ON_THE_WAY = 0.1;

const bestFirst = (sequences: MoveSequence[]): MoveSequence[] => sequences.sort((a, b) => b.rating - a.rating);

export class HandSearch {
  private readonly judge: Judge;
  private readonly width: number;
  private readonly after: Live;
  private readonly scratch: Live;

  /** `width` is how many sequences are followed further at each move. */
  constructor(rules: Rules, judge: Judge, width: number) {
    this.judge = judge;
    this.width = width;
    this.after = new Live(rules);
    this.scratch = new Live(rules);
  }

  /**
   * The best sequences of `depth` moves that begin with one of the `choices`, best first. If one wins, or all end the
   * game, it returns a single sequence, which may be shorter.
   */
  search(live: Live, dice: Dice, choices: readonly Move[], depth: number): MoveSequence[] {
    const future = drawFuture(dice);
    let sequences: MoveSequence[] = [{ moves: [], rating: 0 }];
    for (let made = 0; made < depth; made++) {
      const longer = sequences.flatMap((sequence) => {
        const from = made === 0 ? live : this.play(live, sequence, future);
        return (made === 0 ? choices : legalMoves(from)).map((move) => {
          probe(this.scratch, from, move);
          return {
            moves: [...sequence.moves, move],
            rating: ON_THE_WAY * sequence.rating + this.judge(this.scratch, live),
          };
        });
      });

      // A probe does not tell how a turn ends, so the best sequences are played to rest until enough have survived.
      const survivors = new Map<number, MoveSequence>();
      for (const sequence of bestFirst(longer)) {
        const after = this.play(live, sequence, future);
        if (isWonOutright(after)) return [sequence];
        const hash = hashOfBoard(after);
        if (after.saved.status === "playing" && !survivors.has(hash)) survivors.set(hash, sequence);
        if (survivors.size === this.width) break;
      }
      if (survivors.size === 0) return longer.slice(0, 1);
      sequences = Array.from(survivors.values());
    }
    return sequences;
  }

  /** The game after as much of a sequence as is legal in this future. The next call overwrites the returned game. */
  play(live: Live, { moves: [first, ...others] }: MoveSequence, future: Rng): Live {
    const { after } = this;
    playInFuture(after, live, first!, future);
    for (const move of others) {
      if (after.saved.status !== "playing" || after.rules.input.refuse(after, move) !== undefined) break;
      playBoardMoveAtOnce(after, move);
    }
    return after;
  }
}
