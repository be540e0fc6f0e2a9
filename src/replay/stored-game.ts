// A stored game goes on under the rules that it was begun with, even if the caller's game has others.
import type { Game } from "../api/game.js";
import { FORMAT } from "../api/state.js";
import { isRecord } from "../core/json.js";
import { variantOf } from "../kernel/variant.js";
import { hasUnsizedBombs, unsizedBombs } from "../rules-one/bombs.js";
import { checkHosting } from "./hosted.js";

/** The same game under a version of the rules, with any part that replays of this format need. */
function underRules(game: Game, version: number, format: unknown): Game {
  const level = { ...game.level, rules: version };
  const parts = hasUnsizedBombs(level, format) ? [unsizedBombs] : [];
  return version === game.level.rules && parts.length === 0 ? game : variantOf(game, level, parts);
}

/** The game that judges a replay of some format. The version of the rules stays the game's. */
export const gameInFormat = (game: Game, format: unknown): Game => underRules(game, game.level.rules, format);

/** The game to play in, and the format to write. If `options` is a replay or a history, they are that one's. */
export function storedGame(game: Game, options: object): { game: Game; format: number } {
  checkHosting(game, options);
  const { format, rules, level } = options as Record<string, unknown>;
  if (typeof format !== "number") return { game, format: FORMAT };
  const named = rules ?? (isRecord(level) ? level.rules : undefined);
  // Before format 3 there were no other rules, and a history named none.
  const version = typeof named === "number" ? named : format < 3 ? 1 : game.level.rules;
  const variant = underRules(game, version, format);
  // Only the old format says that its bombs have no size, so such a game has to keep that format.
  return { game: variant, format: hasUnsizedBombs(variant.level, format) ? format : FORMAT };
}
