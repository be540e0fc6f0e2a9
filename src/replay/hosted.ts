// A hosted game draws from a cipher, so the same level, seed and moves make another game where there is no host.
import type { Game } from "../api/game.js";
import { TilefallError } from "../core/errors.js";
import { findRules } from "../kernel/wrappers.js";

/** A replay or a history, which may be damaged. */
interface Stored {
  readonly format?: unknown;
  readonly hosted?: unknown;
}

const isHostedGame = (game: Game): boolean => findRules(game)?.generator !== undefined;

/**
 * Before format 3, `hosted` meant nothing to the library, and a program may have stored a field of its own by that
 * name.
 */
export const wasHosted = ({ format, hosted }: Stored): boolean => hosted === true && (format as number) >= 3;

/** The `hosted` field of a game's replay or history. It is left out unless the game is hosted. */
export const hostingOf = (game: Game): { hosted?: true } => (isHostedGame(game) ? { hosted: true } : {});

/** Whether the game is hosted and the replay or history is not, or the other way around. */
export const differsInHosting = (game: Game, stored: Stored): boolean => isHostedGame(game) !== wasHosted(stored);

/** Throws `bad-argument` if `options` is a replay or a history that differs from the game in hosting. */
export function checkHosting(game: Game, options: object): void {
  if (typeof (options as Stored).format !== "number" || !differsInHosting(game, options)) return;
  throw new TilefallError(
    "bad-argument",
    wasHosted(options)
      ? "the replay or history is of a hosted game. Pass asHosted(game) or asHosted(duel), from tilefall/host"
      : "the replay or history is of a game that was not hosted. Pass the game or the duel itself, without asHosted",
  );
}
