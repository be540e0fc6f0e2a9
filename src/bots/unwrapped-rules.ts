import { checkGameArgument, type Game, type GameFunction } from "../api/game.js";
import { TilefallError } from "../core/errors.js";
import type { Rules } from "../kernel/contracts/rules.js";
import { findWrapped, rulesOf } from "../kernel/game.js";

/** The functions of a game that a search from a given state does without. */
export const MOVING: readonly GameFunction[] = ["play", "legalMoves"];
/** Those that a bot does without in a whole game. */
export const DEALING_AND_MOVING: readonly GameFunction[] = ["start", ...MOVING];

/** The rules to play by in place of a game's `functions`. Throws `bad-argument` if a wrapper has replaced one of those. */
export function bareRules(game: Game, functions: readonly GameFunction[]): Rules {
  checkGameArgument(game);
  const name = findWrapped(game, functions);
  if (name === undefined) return rulesOf(game);
  const advice = name === "start" ? "give the start options" : "forbid moves with a mechanic's veto";
  throw new TilefallError(
    "bad-argument",
    `game has a ${name} of its own, which bots and the solver do not call. Pass the game from createGame, and ${advice}`,
  );
}
