import * as fc from "fast-check";
import { checkGameArgument, startOf, type Game, type StartOptions } from "../api/game.js";
import type { Move } from "../api/moves.js";
import { hasEnded, type State } from "../api/state.js";
import type { GameEvent } from "../core/events.js";
import { checkSpelling } from "../core/options.js";
import { checkFastCheck } from "./peer.js";
import { arbTestCase, findSeed, PLAYTHROUGH_OPTIONS, resolveChoice, type PlaythroughOptions } from "./test-case.js";
import { printGame } from "./print.js";

/** One accepted move, with the states on either side of it. */
export interface PlayedTurn {
  readonly before: State;
  readonly move: Move;
  readonly state: State;
  readonly events: readonly GameEvent[];
}

/** A game as a random player played it. It may stop before the game ends. */
export interface Playthrough extends StartOptions {
  readonly seed: number;
  /** The moves that were accepted. */
  readonly moves: readonly Move[];
  readonly turns: readonly PlayedTurn[];
  /** The state after the last move. */
  readonly state: State;
}

/**
 * Random games of one level, for testing an invariant of your own. They shrink toward few moves, and print as code that
 * plays them again.
 *
 * @example
 * ```ts
 * fc.assert(
 *   fc.property(arbPlaythrough(game), ({ turns }) => turns.every(({ before, state }) => state.score >= before.score)),
 * );
 * ```
 */
export function arbPlaythrough(game: Game, options: PlaythroughOptions = {}): fc.Arbitrary<Playthrough> {
  checkFastCheck();
  checkGameArgument(game);
  const start = startOf(checkSpelling(options, PLAYTHROUGH_OPTIONS));
  return arbTestCase(game, options).map((testCase) => {
    const seed = findSeed(game, testCase.seed, start);
    const turns: PlayedTurn[] = [];
    let state = game.start(seed, start);
    for (const choice of testCase.choices) {
      if (hasEnded(state)) break;
      const move = resolveChoice(game, state, choice);
      const turn = game.play(state, move);
      if (turn.ok) turns.push({ before: state, move, state: turn.state, events: turn.events });
      state = turn.state;
    }
    const played = { seed, ...start, moves: turns.map((turn) => turn.move), turns, state };
    const print = (): string => `\n${printGame(game, played, "The board after the last move", state.board)}\n`;
    return Object.defineProperty(played, fc.toStringMethod, { value: print });
  });
}
