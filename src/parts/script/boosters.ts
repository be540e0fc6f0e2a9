import type { StartOptions } from "../../api/game.js";
import type { FullLevel } from "../../api/level.js";
import { NONE } from "../../core/none.js";

/**
 * How many of each booster a level's `script` spends. Start the game with them, or the script is dropped at the first
 * that the player lacks.
 *
 * @example
 * ```ts
 * const state = game.start(seed, { boosters: scriptBoosters(game.level) });
 * ```
 */
export function scriptBoosters({ script = NONE }: Pick<FullLevel, "script">): Record<string, number> {
  const spent = new Map<string, number>();
  for (const move of script) if (move.type === "booster") spent.set(move.name, (spent.get(move.name) ?? 0) + 1);
  return Object.fromEntries(spent);
}

/** Options that name no boosters get those of the script, so that a tutorial is played whole. */
export function withScriptBoosters<Options extends Pick<StartOptions, "boosters">>(
  level: FullLevel,
  options: Options,
): Options {
  return options.boosters === undefined ? { ...options, boosters: scriptBoosters(level) } : options;
}
