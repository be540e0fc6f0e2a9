// A whole duel between two bots.
import { START_OPTIONS, startOf, type StartOptions } from "../api/game.js";
import type { Move } from "../api/moves.js";
import type { State } from "../api/state.js";
import { Dice } from "../core/dice.js";
import { badArgument, TilefallError } from "../core/errors.js";
import { isList } from "../core/json.js";
import { checkSpelling, type OptionNames } from "../core/options.js";
import { checkDuel } from "../duel/create-duel.js";
import { ticksAllowed } from "../duel/delay.js";
import { boardIndexOf, rivalOf } from "../duel/players.js";
import type { Duel, DuelMove, DuelStartOptions, DuelState, Player } from "../duel/types.js";
import { rulesOf } from "../kernel/wrappers.js";
import { waitsForRest } from "../parts/pace/waiting.js";
import { copyMove } from "../replay/any-move.js";
import { loadVisible } from "./bot-move.js";
import { MOST_FREE_MOVES } from "./custom.js";
import { chooseMove } from "./duel-move.js";
import { readPlay } from "./options.js";
import { thinkingTick } from "./thinking-tick.js";
import type { PlayOptions } from "./types.js";
import { checkRested, isAgainstClock } from "./waiting.js";

/** One side of a duel: a built-in bot's name, a `BotFunction`, or `{ bot, skill }`. */
export type DuelBot = PlayOptions["bot"] | Pick<PlayOptions, "bot" | "skill">;

/** The options of `playDuel`. */
export interface PlayDuelOptions extends DuelStartOptions {
  /** One for each player. */
  readonly bots: readonly [DuelBot, DuelBot];
  readonly seed: string | number;
  /** Stops the duel once the players have made this many board moves between them: 1,000 unless given. */
  readonly maxMoves?: number;
}

const DUEL_OPTIONS: OptionNames<PlayDuelOptions & StartOptions> = {
  ...START_OPTIONS,
  bots: true,
  seed: true,
  maxMoves: true,
};

/**
 * Has two bots play the duel that `duel.start(seed, options)` deals, and returns their moves and the last state.
 * In a game with a clock the bots take turns, and each drops a piece a second.
 *
 * @example
 * ```ts
 * const { moves, state } = playDuel(duel, { bots: ["greedy", "lookahead"], seed: "final" });
 * ```
 */
export function playDuel(duel: Duel, options: PlayDuelOptions): { moves: DuelMove[]; state: DuelState } {
  checkDuel(duel);
  const { bots, seed } = checkSpelling<PlayDuelOptions & StartOptions>(options, DUEL_OPTIONS);
  if (!isList(bots) || (bots as readonly unknown[]).length !== 2) badArgument("bots", "a list of two bots", bots);
  const sides = bots.map((bot) =>
    readPlay({ ...(typeof bot === "object" ? bot : { bot }), seed, maxMoves: options.maxMoves }),
  );
  const rules = rulesOf(duel.game);
  const moves: DuelMove[] = [];
  let state = duel.start(seed, startOf(options));
  const boardMoves = (): number => state.games.reduce((sum, { movesPlayed }) => sum + movesPlayed, 0);

  function makeOne(player: Player, move: Move | undefined): void {
    const turn = duel.play(state, player, move!);
    if (!turn.ok) {
      const message = `after ${boardMoves()} moves, player ${player}'s bot made a move that is rejected (${turn.reason})`;
      throw new TilefallError("illegal-move", `${message}. Pick from game.legalMoves(state)`);
    }
    state = turn.state;
    moves.push({ player, move: copyMove(duel.game, move)! });
  }

  const gameOf = (player: Player): State => state.games[boardIndexOf(state, player)]!;

  /** With a delay, a tick is played in parts, and yields to the other player whenever their clock must catch up. */
  function* makeInParts(player: Player, move: Move | undefined): Generator<void> {
    const read = copyMove(duel.game, move);
    if (read?.type !== "tick" || duel.delayTicks === undefined) {
      makeOne(player, move);
      return;
    }
    for (let left = read.count ?? 1; left > 0 && duel.mayMove(state, player);) {
      const count = Math.min(left, ticksAllowed(duel, state, player));
      left -= count;
      if (count > 0) makeOne(player, { type: "tick", count });
      else yield;
    }
  }

  /** Makes a move, and then ticks until the player's board is at rest. */
  function* makeAndWait(player: Player, move: Move | undefined): Generator<void> {
    yield* makeInParts(player, move);
    for (const wait of waitsForRest(rules, () => gameOf(player))) {
      if (state.status !== "playing") return;
      yield* makeInParts(player, wait);
    }
    checkRested(gameOf(player));
  }

  /** Plays one board move, with the ticks and free moves that come before it. */
  function* takeTurn(player: Player): Generator<void> {
    const before = gameOf(player).movesPlayed;
    const side = sides[player]!;
    // A user's bot plays its own ticks. With a delay it is given ticks too, or its stopped clock would hold up the
    // rival's.
    if (isAgainstClock(rules) && (typeof side.bot !== "function" || duel.delayTicks !== undefined)) {
      const tick = thinkingTick(loadVisible(rules, gameOf(player), new Dice(0)));
      if (tick) yield* makeAndWait(player, tick);
    }
    for (let asked = 0; gameOf(player).movesPlayed === before && duel.mayMove(state, player); asked++) {
      if (asked > MOST_FREE_MOVES) {
        throw new TilefallError(
          "bad-bot",
          `player ${player}'s bot made ${MOST_FREE_MOVES} moves in a row, none a board move`,
        );
      }
      yield* makeAndWait(player, chooseMove(duel, state, player, side, asked));
    }
  }

  const { maxMoves } = sides[0]!;
  const unfinished: (Generator<void> | undefined)[] = [];
  for (let player: Player = 0; state.status === "playing" && boardMoves() < maxMoves; player = rivalOf(player)) {
    if (!duel.mayMove(state, player)) continue;
    const turn = unfinished[player] ?? takeTurn(player);
    unfinished[player] = turn.next().done ? undefined : turn;
  }
  return { moves, state };
}
