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
  // With a clock, the board changes between one turn's end and the next choice.
  if (isAgainstClock(rules)) return randomMove;
  let next: Move | undefined;
  return (live, dice) => {
    // The test for being stuck looks for a move after every turn, so the one that it finds is played next.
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
