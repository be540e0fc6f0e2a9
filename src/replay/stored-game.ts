// A stored game is played on under the rules that it was begun with, whichever the caller's game has.
import type { Game } from "../api/game.js";
import { FORMAT } from "../api/state.js";
import { isRecord } from "../core/json.js";
import { variantOf } from "../kernel/variant.js";
import { hasUnsizedBombs, unsizedBombs } from "../rules-one/bombs.js";
import { checkHosting } from "./hosted.js";

/** The same level under a version of the rules, as a format has it. */
function underRules(game: Game, version: number, format: unknown): Game {
  const level = { ...game.level, rules: version };
  const parts = hasUnsizedBombs(level, format) ? [unsizedBombs] : [];
  return version === game.level.rules && parts.length === 0 ? game : variantOf(game, level, parts);
}

/** The game that judges a replay of some format. It keeps its own rules. */
export const gameInFormat = (game: Game, format: unknown): Game => underRules(game, game.level.rules, format);

/** The game that options belong to, if they are a replay or a history, and the format in which that game is written. */
export function storedGame(game: Game, options: object): { game: Game; format: number } {
  checkHosting(game, options);
  const { format, rules, level } = options as Record<string, unknown>;
  if (typeof format !== "number") return { game, format: FORMAT };
  const named = rules ?? (isRecord(level) ? level.rules : undefined);
  // Before format 3 there were no other rules, and a history named none.
  const version = typeof named === "number" ? named : format < 3 ? 1 : game.level.rules;
  const own = underRules(game, version, format);
  // Where only the old format says how the game is played, it has to stay.
  return { game: own, format: hasUnsizedBombs(own.level, format) ? format : FORMAT };
}
