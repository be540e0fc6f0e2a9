// Turns a bot into something that takes turns on a live game.
import type { Game } from "../api/game.js";
import type { Move } from "../api/moves.js";
import type { Dice } from "../core/dice.js";
import type { Rules } from "../kernel/contracts/rules.js";
import { rulesOf } from "../kernel/game.js";
import type { Live } from "../kernel/live/live.js";
import { playMove } from "../kernel/moves/play.js";
import { playBoardMove } from "../kernel/turn/turn.js";
import { findRescue } from "../parts/boosters/rescue.js";
import { casual } from "./casual.js";
import { customTurnTaker } from "./custom.js";
import { expert } from "./expert.js";
import { followScript } from "./follow-script.js";
import { greedy } from "./greedy.js";
import { lookahead } from "./lookahead.js";
import { randomMove } from "./random-move.js";
import { spareTicksIn } from "./spare-ticks.js";
import type { BotFunction, BotName } from "./types.js";
import { isAgainstClock, waitForRest } from "./waiting.js";

/** Picks one of the legal moves of a game that is being played. */
export type Strategy = (live: Live, dice: Dice) => Move | undefined;

/** Takes a turn in a game that has not ended, and adds what it played to `moves`. */
export type TurnTaker = (live: Live, dice: Dice, moves: Move[] | undefined) => void;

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

/** A piece a second, which is about a practiced person's pace. */
export const TICKS_A_DROP = 60;

/** Lets the clock run, but only while the piece stays above the stack and can still be steered anywhere. */
function pause(live: Live, spareTicks: number, moves: Move[] | undefined): void {
  if (spareTicks <= 0) return;
  const move: Move = { type: "tick", count: Math.min(TICKS_A_DROP, spareTicks) };
  moves?.push(move);
  playMove(live, move);
  waitForRest(live, moves);
}

/** In a pause, plays a booster that rescues the game and returns it, if the player holds one. A bot uses no others. */
export function playRescue(live: Live): Move | undefined {
  // Not every booster that may be played lets the game go on, and one may need cells.
  const found = findRescue(live);
  const names = Object.keys(live.saved.boosters).sort();
  const offers = names.map((name): Move => ({ type: "booster", name }));
  return (found ? [found, ...offers] : offers).find((move) => playMove(live, move) === undefined);
}

function rescueOrResign(live: Live, moves: Move[] | undefined): void {
  const rescue = playRescue(live);
  if (!rescue) playMove(live, { type: "resign" });
  moves?.push(rescue ?? { type: "resign" });
}

export function turnTakerOf(game: Game, bot: BotName | BotFunction, skill?: number): TurnTaker {
  if (typeof bot === "function") return customTurnTaker(game, bot);
  const rules = rulesOf(game);
  const choose = strategyOf(rules, bot, skill);
  const takeTurn: TurnTaker = (live, dice, moves) => {
    if (followScript(live, moves)) return;
    if (live.saved.status === "playing") {
      const move = choose(live, dice)!;
      moves?.push(move);
      playBoardMove(live, move);
    } else rescueOrResign(live, moves);
  };
  if (!isAgainstClock(rules)) return takeTurn;
  return (live, dice, moves) => {
    const { movesPlayed, status } = live.saved;
    if (status === "playing") pause(live, spareTicksIn(live), moves);
    // The wait may have ended the game, or a mechanic may have put something under the piece, on which it has landed.
    if (live.saved.status === status && live.saved.movesPlayed === movesPlayed) takeTurn(live, dice, moves);
  };
}
