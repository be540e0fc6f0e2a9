import { createGame, type Level, type Move } from "tilefall";
import { record, type Replay } from "tilefall/replay";

export interface Challenge {
  readonly level: Level;
  readonly seed: string;
  readonly boosters: Readonly<Record<string, number>>;
}

/** Stands in for a player, and takes the hint every time. */
export function playChallenge({ level, seed, boosters }: Challenge): Replay {
  const game = createGame(level);
  const moves: Move[] = [];
  let state = game.start(seed, { boosters });
  for (let move = game.hint(state); move; move = game.hint(state)) {
    moves.push(move);
    state = game.play(state, move).state;
  }
  return record(game, seed, moves, { boosters });
}
