import type { Game } from "../api/game.js";
import type { Level } from "../api/level.js";
import type { Mechanic } from "../api/mechanic.js";
import { assemble } from "./assemble.js";
import { fullKit } from "./built-in.js";

/**
 * Makes the game that a level describes. Throws `bad-level` with every problem that it finds, or `too-large`.
 *
 * @param mechanics - Rules of your own. The level plays with those that it names, or with all if it has no such field.
 * @example
 * ```ts
 * const game = createGame({ preset: "saga", moves: 20, goals: [{ color: 0, count: 30 }] });
 * const state = game.start("daily-42");
 * ```
 */
export function createGame(level: Level, mechanics: readonly Mechanic[] = []): Game {
  return assemble(fullKit(), level, mechanics);
}
