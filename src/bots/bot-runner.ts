// Plays games with one bot, each from the deal to its end.
import type { Game } from "../api/game.js";
import type { Move } from "../api/moves.js";
import { hasEnded } from "../api/state.js";
import { Dice, mixText } from "../core/dice.js";
import { deal } from "../kernel/deal/deal.js";
import { Live } from "../kernel/live/live.js";
import { playMove } from "../kernel/moves/play.js";
import { resultSoFar } from "../kernel/turn/endings.js";
import type { Play } from "./options.js";
import { turnTakerOf, type TurnTaker } from "./turn-taker.js";
import { rulesForWholeGames } from "./unwrapped-rules.js";
import { waitForRest } from "./waiting.js";

/** Hears of the deal and of every turn. */
export interface Observer {
  dealt(live: Live): void;
  turned(live: Live): void;
}

/** Plays any number of games with one bot, on one reused `Live`. */
export class BotRunner {
  readonly live: Live;
  private readonly turnTaker: TurnTaker;
  private readonly options: Play;

  constructor(game: Game, options: Play) {
    this.live = new Live(rulesForWholeGames(game));
    this.turnTaker = turnTakerOf(game, options.bot, options.skill);
    this.options = options;
  }

  /** Leaves the end of the game in `live`. */
  play(seed: string | number, moves?: Move[], observer?: Observer): void {
    const dice = this.begin(seed);
    observer?.dealt(this.live);
    while (this.takeTurn(dice, moves)) observer?.turned(this.live);
  }

  /** Deals, and returns the dice that the bot draws from in this game. */
  begin(seed: string | number): Dice {
    this.live.driver.findMove = undefined;
    deal(this.live, seed, this.options);
    // The dice use another algorithm than the game's generator, so that the bot's draws say nothing of the refills.
    return new Dice(mixText(1, String(seed)));
  }

  /** Takes a turn. Returns false instead if the game has ended or has reached `maxMoves`. */
  takeTurn(dice: Dice, moves: Move[] | undefined): boolean {
    const { live, turnTaker, options } = this;
    if (hasEnded(live.saved)) return false;
    if (live.saved.movesPlayed < options.maxMoves) {
      turnTaker(live, dice, moves);
      waitForRest(live, moves);
      return true;
    }
    // Reaching a target does not end a game, so the bot resigns to claim its win.
    if (resultSoFar(live) === "won") {
      moves?.push({ type: "resign" });
      playMove(live, { type: "resign" });
    }
    return false;
  }
}
