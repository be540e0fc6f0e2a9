// Turns a bot into something that takes turns on a live game.
import type { Dice } from "../core/dice.js";
import { tick } from "../engine/clock.js";
import type { Game } from "../engine/game.js";
import { rulesOf } from "../engine/kernel.js";
import { randomMove } from "../engine/legal.js";
import type { Live } from "../engine/live.js";
import type { Move } from "../engine/moves.js";
import { playMove } from "../engine/play.js";
import type { Rules } from "../engine/rules.js";
import { playBoardMove } from "../engine/turn.js";
import { customPlayer } from "./custom.js";
import { greedy } from "./greedy.js";
import { lookahead } from "./lookahead.js";
import type { BotFunction, BotName } from "./types.js";

/** Picks one of the legal moves of a game that is being played. */
export type Strategy = (live: Live, dice: Dice) => Move | undefined;

/** Takes a turn in a game that has not ended, and adds what it played to `moves`. */
export type Player = (live: Live, dice: Dice, moves: Move[] | undefined) => void;

function random({ level }: Rules): Strategy {
  // With a clock, the board changes between one turn's end and the next choice.
  if (level.clock) return randomMove;
  let next: Move | undefined;
  return (live, dice) => {
    if (!live.pickNext) (live.pickNext = () => (next = randomMove(live, dice)))();
    return next;
  };
}

const strategies: Readonly<Record<BotName, (rules: Rules) => Strategy>> = {
  random,
  greedy,
  lookahead,
};

/** A piece a second, which is about a practiced person's pace. */
const TICKS_A_DROP = 60;

/** Lets the clock run, but only while the piece stays above the stack and can still be steered anywhere. */
function pause(live: Live, moves: Move[] | undefined): void {
  const { grid, rules, clock, piece } = live;
  const below = grid.row(piece) + 2;
  const highest = rules.cells.find((cell) => grid.row(cell) >= below && grid.hasPiece(cell));
  const freeRows = (highest === undefined ? grid.height : grid.row(highest)) - below;
  const count = Math.min(TICKS_A_DROP, clock!.fallIn - 1 + freeRows * rules.level.clock!.fallTicks);
  if (count <= 0) return;
  moves?.push({ type: "tick", count });
  live.beginMove();
  tick(live, count);
}

/** Out of moves, a bot spends a booster that buys more. It uses no others. */
function playOn(live: Live, moves: Move[] | undefined): void {
  const offers = Object.keys(live.boosters).map((name): Move => ({ type: "booster", name }));
  const taken = [...offers, { type: "resign" } as const].find((move) => playMove(live, move) === undefined);
  moves?.push(taken!);
}

export function playerOf(game: Game, bot: BotName | BotFunction): Player {
  if (typeof bot === "function") return customPlayer(game, bot);
  const rules = rulesOf(game);
  const choose = strategies[bot](rules);
  const player: Player = (live, dice, moves) => {
    if (live.status === "playing") {
      const move = choose(live, dice)!;
      moves?.push(move);
      playBoardMove(live, move);
    } else playOn(live, moves);
  };
  if (!rules.level.clock) return player;
  return (live, dice, moves) => {
    const { movesPlayed, status } = live;
    if (status === "playing") pause(live, moves);
    // The wait may have ended the game, or landed the piece on a ledge.
    if (live.status === status && live.movesPlayed === movesPlayed) player(live, dice, moves);
  };
}
