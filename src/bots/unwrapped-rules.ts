// Bots and the solver play on a game's rules, and never call its functions. They refuse a wrapper that has replaced a
// function which they bypass, since their results would not be those of the wrapped game.
import { checkGameArgument, type Game, type GameFunction } from "../api/game.js";
import { TilefallError } from "../core/errors.js";
import type { Rules } from "../kernel/contracts/rules.js";
import { findWrapped, rulesOf } from "../kernel/wrappers.js";

function unwrappedRules(game: Game, bypassed: readonly GameFunction[]): Rules {
  checkGameArgument(game);
  const name = findWrapped(game, bypassed);
  if (name === undefined) return rulesOf(game);
  const advice = name === "start" ? "give the start options" : "forbid moves with a mechanic's veto";
  throw new TilefallError(
    "bad-argument",
    `game has a ${name} of its own, which bots and the solver do not call. Pass the game from createGame, and ${advice}`,
  );
}

/** For a search from a given state. */
export const rulesForSearch = (game: Game): Rules => unwrappedRules(game, ["play", "legalMoves"]);

/** For games that the bot also deals. */
export const rulesForWholeGames = (game: Game): Rules => unwrappedRules(game, ["start", "play", "legalMoves"]);
