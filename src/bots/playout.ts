// One game, from the deal to its end.
import { Dice, mixText } from "../core/dice.js";
import { deal } from "../engine/deal.js";
import { standing } from "../engine/endings.js";
import type { Game } from "../engine/game.js";
import { rulesOf } from "../engine/kernel.js";
import { Live } from "../engine/live.js";
import type { Move } from "../engine/moves.js";
import { playMove } from "../engine/play.js";
import { saveState } from "../engine/save.js";
import type { State } from "../engine/state.js";
import { copyJson } from "../core/json.js";
import { readPlay } from "./options.js";
import { playerOf, type Player } from "./players.js";
import type { PlayOptions } from "./types.js";

const isOpen = ({ status }: Live): boolean => status === "playing" || status === "outOfMoves";

/** Hears of the deal and of every turn. */
export interface Observer {
  dealt(live: Live): void;
  turned(live: Live): void;
}

/** A bot at a board, ready to play any number of games. */
export class Table {
  readonly live: Live;
  private readonly player: Player;
  private readonly options: Required<PlayOptions>;

  constructor(game: Game, options: Required<PlayOptions>) {
    this.live = new Live(rulesOf(game));
    this.player = playerOf(game, options.bot);
    this.options = options;
  }

  /** Leaves the end of the game in `live`. */
  play(seed: string | number, moves?: Move[], observer?: Observer): void {
    const { live, player, options } = this;
    const { maxMoves } = options;
    // Another algorithm than the game's, so that the bot's draws say nothing of the refills.
    const dice = new Dice(mixText(1, String(seed)));
    live.pickNext = undefined;
    deal(live, seed, options);
    observer?.dealt(live);
    while (live.movesPlayed < maxMoves && isOpen(live)) {
      player(live, dice, moves);
      observer?.turned(live);
    }
    // Play goes on past a target, so an endless game has to be claimed.
    if (isOpen(live) && standing(live) === "won") {
      moves?.push({ type: "resign" });
      playMove(live, { type: "resign" });
    }
  }
}

/**
 * Has a bot play the one game that `game.start(seed)` deals, and returns its moves and its last state.
 *
 * @example
 * ```ts
 * const { moves, state } = playGame(game, { bot: "greedy", seed: "daily-42" });
 * ```
 */
export function playGame(game: Game, options: PlayOptions): { moves: Move[]; state: State } {
  const table = new Table(game, readPlay(options));
  const moves: Move[] = [];
  table.play(options.seed, moves);
  // Its special tiles may be the layout's own, which later games need unspoiled.
  return { moves, state: copyJson(saveState(table.live)) as unknown as State };
}
