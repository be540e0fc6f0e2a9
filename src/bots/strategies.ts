// How each built-in bot chooses its move.
import type { Move } from "../api/moves.js";
import type { Dice } from "../core/dice.js";
import type { Rules } from "../kernel/contracts/rules.js";
import type { Live } from "../kernel/live/live.js";
import { casual } from "./casual.js";
import { expert } from "./expert.js";
import { greedy } from "./greedy.js";
import { lookahead } from "./lookahead.js";
import { randomMove } from "./random-move.js";
import type { BotName } from "./types.js";
import { isAgainstClock } from "./waiting.js";

/** Picks one of the legal moves of a game that is being played. */
export type Strategy = (live: Live, dice: Dice) => Move | undefined;

function random(rules: Rules): Strategy {
  // With a clock the board changes after a turn has ended, so a move that was found then cannot be reused.
  if (isAgainstClock(rules)) return randomMove;
  let next: Move | undefined;
  return (live, dice) => {
    // After every turn the kernel looks for a legal move, to see whether the game is stuck. Making that a random move
    // saves a second search.
    if (!live.driver.findMove) {
      live.driver.findMove = () => (next = randomMove(live, dice));
      live.driver.findMove();
    }
    return next;
  };
}

const strategies: Readonly<Record<BotName, (rules: Rules, skill: number) => Strategy>> = {
  random,
  greedy,
  lookahead: (rules) => lookahead(rules),
  expert,
  casual: (rules, skill) => (skill > 0 ? casual(rules, skill) : random(rules)),
};

const USUAL_SKILL = 0.5;

export const strategyOf = (rules: Rules, bot: BotName, skill = USUAL_SKILL): Strategy => strategies[bot](rules, skill);
