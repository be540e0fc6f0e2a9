// A player who overlooks moves. The model is plausible, but has not been calibrated on people.
import type { Move } from "../api/moves.js";
import type { Dice } from "../core/dice.js";
import type { Rules } from "../kernel/contracts/rules.js";
import { Live } from "../kernel/live/live.js";
import { legalMoves } from "../kernel/moves/legal.js";
import { probe } from "../kernel/moves/probe.js";
import { lookahead } from "./lookahead.js";
import type { Strategy } from "./strategies.js";

/** A move that clears fewer tiles, or none, is as easy to see as one that clears this many. */
const PLAINEST = 3;
/**
 * The odds against noticing one tile at a skill of 0.5. Chosen so that this skill wins about half-way between the win
 * rates of skills 0 and 1.
 */
const ODDS_AGAINST = 15;
const STEPS = 1_000_000;

/**
 * Chooses as `lookahead` does, but only among the moves that the bot notices. One move, picked at random, is always
 * noticed. Any other move has a chance to be noticed for each tile that it clears, so large matches are missed less
 * often than small ones.
 */
export function casual(rules: Rules, skill: number): Strategy {
  const scratch = new Live(rules);
  const missesTile = 1 - skill / (skill + ODDS_AGAINST * (1 - skill));

  /** The chance, out of `STEPS`, of overlooking every one of so many tiles. */
  function chanceToMiss(tiles: number): number {
    let chance = 1;
    for (let left = tiles; left > 0; left--) chance *= missesTile;
    return chance * STEPS;
  }

  function notices(live: Live, move: Move, dice: Dice): boolean {
    const roll = dice.below(STEPS);
    // More tiles only make a move easier to see, so a good roll needs no probe.
    if (roll >= chanceToMiss(PLAINEST)) return true;
    probe(scratch, live, move);
    return roll >= chanceToMiss(scratch.turn.removed);
  }

  function noticed(live: Live, dice: Dice): Move[] {
    const moves = legalMoves(live);
    const first = dice.below(moves.length);
    return moves.filter((move, index) => index === first || notices(live, move, dice));
  }

  return skill < 1 ? lookahead(rules, noticed) : lookahead(rules);
}
