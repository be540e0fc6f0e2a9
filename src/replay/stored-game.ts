// A stored game is played on under the rules that it was begun with, whichever the caller's game has.
import type { Game } from "../api/game.js";
import { FORMAT } from "../api/state.js";
import { isRecord } from "../core/json.js";
import type { Rules } from "../kernel/contracts/rules.js";
import { findWrapped, playedAs, rulesOf } from "../kernel/game.js";
import { hasUnsizedBombs, unsizedBombs } from "../rules-one/bombs.js";
import { checkHosting } from "./hosted.js";

/** A game is costly to make, and each move of a history asks for it again. */
const variants = /* @__PURE__ */ new WeakMap<Rules, Map<string, Game>>();

/** The same level under a version of the rules, as a format has it. */
function variantOf(game: Game, version: number, format: unknown): Game {
  const level = { ...game.level, rules: version };
  const parts = hasUnsizedBombs(level, format) ? [unsizedBombs] : [];
  if (version === game.level.rules && parts.length === 0) return game;
  const rules = rulesOf(game);
  const known = variants.get(rules) ?? new Map<string, Game>();
  const key = `${version}/${parts.length}`;
  if (!known.has(key)) variants.set(rules, known.set(key, rules.origin.make(level, parts)));
  const variant = known.get(key)!;
  return findWrapped(game, ["start", "play"]) ? playedAs(game, variant) : variant;
}

/** The game that judges a replay of some format. It keeps its own rules. */
export const gameInFormat = (game: Game, format: unknown): Game => variantOf(game, game.level.rules, format);

/** The game that options belong to, if they are a replay or a history, and the format in which that game is written. */
export function storedGame(game: Game, options: object): { game: Game; format: number } {
  checkHosting(game, options);
  const { format, rules, level } = options as Record<string, unknown>;
  if (typeof format !== "number") return { game, format: FORMAT };
  const named = rules ?? (isRecord(level) ? level.rules : undefined);
  // Before format 3 there were no other rules, and a history named none.
  const version = typeof named === "number" ? named : format < 3 ? 1 : game.level.rules;
  const own = variantOf(game, version, format);
  // Where only the old format says how the game is played, it has to stay.
  return { game: own, format: hasUnsizedBombs(own.level, format) ? format : FORMAT };
}
