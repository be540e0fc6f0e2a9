// A bot's whole turn: a script's move, a rescue, or a wait and the move of its strategy.
import type { Game } from "../api/game.js";
import type { Move } from "../api/moves.js";
import type { Dice } from "../core/dice.js";
import type { Live } from "../kernel/live/live.js";
import { playMove } from "../kernel/moves/play.js";
import { playBoardMove } from "../kernel/turn/turn.js";
import { rulesOf } from "../kernel/wrappers.js";
import { findRescue } from "../parts/boosters/rescue.js";
import { customTurnTaker } from "./custom.js";
import { followScript } from "./follow-script.js";
import { strategyOf } from "./strategies.js";
import { thinkingTick } from "./thinking-tick.js";
import type { BotFunction, BotName } from "./types.js";
import { isAgainstClock, waitForRest } from "./waiting.js";

/** Takes a turn in a game that has not ended, and adds what it played to `moves`. */
export type TurnTaker = (live: Live, dice: Dice, moves: Move[] | undefined) => void;

function letClockRun(live: Live, moves: Move[] | undefined): void {
  const tick = thinkingTick(live);
  if (!tick) return;
  moves?.push(tick);
  playMove(live, tick);
  waitForRest(live, moves);
}

/**
 * In a paused game, plays and returns a booster that rescues the game, if the player holds one. A built-in bot uses no
 * other boosters.
 */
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
    if (status === "playing") letClockRun(live, moves);
    // The wait may have ended the game, or a mechanic may have put something under the piece, on which it has landed.
    if (live.saved.status === status && live.saved.movesPlayed === movesPlayed) takeTurn(live, dice, moves);
  };
}
