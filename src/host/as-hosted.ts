import type { Game } from "../api/game.js";
import { TilefallError } from "../core/errors.js";
import { isRecord } from "../core/json.js";
import { checkDuel, createDuel, isWrapped } from "../duel/create-duel.js";
import { optionsOf } from "../duel/options.js";
import type { Duel } from "../duel/types.js";
import type { Part } from "../kernel/contracts/part.js";
import { variantOf } from "../kernel/variant.js";
import { rulesOf } from "../kernel/wrappers.js";
import { CIPHER } from "./cipher.js";

const cipher: Part = { name: "cipher", isPart: true, install: (rules) => void (rules.generator = CIPHER) };

export const isDuel = (subject: Game | Duel): subject is Duel => isRecord(subject) && "boards" in subject;

function hostedGame(game: Game): Game {
  const rules = rulesOf(game);
  return rules.generator ? game : variantOf(game, rules.level, [cipher]);
}

/**
 * The same game or duel with the generator that a host gives it, for playing a hosted replay again. Its seed is the
 * host's secret.
 *
 * @example
 * ```ts
 * const hosted = asHosted(game);
 * const last = replay.moves.reduce((state, move) => hosted.play(state, move).state, hosted.start(replay.seed, replay));
 * ```
 */
export function asHosted(game: Game): Game;
export function asHosted(duel: Duel): Duel;
export function asHosted(subject: Game | Duel): Game | Duel {
  if (!isDuel(subject)) return hostedGame(subject);
  checkDuel(subject);
  if (isWrapped(subject)) {
    throw new TilefallError(
      "bad-argument",
      "a host would pass by this duel's own start or play. Wrap the duel's game instead",
    );
  }
  return createDuel(hostedGame(subject.game), optionsOf(subject));
}
