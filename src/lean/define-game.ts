import type { Game } from "../api/game.js";
import type { Level } from "../api/level.js";
import type { Mechanic } from "../api/mechanic.js";
import { badArgument } from "../core/errors.js";
import { checkOptions, isList, isRecord } from "../core/json.js";
import type { Part } from "../kernel/contracts/part.js";
import { assemble } from "../levels/assemble.js";
import { kitOf } from "../levels/kit.js";
import type { Preset } from "../presets/preset.js";
import { adviceFor, blameMissingPart, missingParts } from "./missing-parts.js";

const isPart = (value: Part | Mechanic): value is Part => isRecord(value) && value.isPart === true;
const isMechanic = (value: Part | Mechanic): value is Mechanic => !isPart(value);

/**
 * The game that `createGame` makes of a preset and these fields, with none of the code that it does not use. A level
 * that needs a part that was not given is `bad-level`, and the message names the import.
 *
 * @param level - Any fields of a level. It may be a whole level, if that names the same preset.
 * @param parts - Further parts, such as kinds of tile, and mechanics of your own.
 * @example
 * ```ts
 * const game = defineGame(saga, { moves: 20, goals: [{ color: 0, count: 30 }] }, [jelly]);
 * ```
 */
export function defineGame(preset: Preset, level: Partial<Level> = {}, parts: readonly (Part | Mechanic)[] = []): Game {
  if (!isRecord(preset) || !isList(preset.parts))
    badArgument("preset", 'one that is imported from "tilefall/lean"', preset);
  checkOptions("level", level);
  if (!isList(parts)) badArgument("parts", "a list", parts);
  const kit = { ...kitOf([preset], [...parts.filter(isPart), missingParts], adviceFor), blameMissingPart };
  return assemble(kit, { ...level, preset: level.preset ?? preset.name }, parts.filter(isMechanic));
}
