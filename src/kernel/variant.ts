import type { Game } from "../api/game.js";
import type { FullLevel } from "../api/level.js";
import type { Part } from "./contracts/part.js";
import type { Rules } from "./contracts/rules.js";
import { findWrapped, playedAs, rulesOf } from "./wrappers.js";

/** A game is costly to make, and every host and each move of a history asks for it again. */
const variants = /* @__PURE__ */ new WeakMap<Rules, Map<string, Game>>();

/** A game with further parts, and with a wrapper's `start` and `play`. `level` is its own, but for the `rules`. */
export function variantOf(game: Game, level: FullLevel, parts: readonly Part[]): Game {
  const rules = rulesOf(game);
  const known = variants.get(rules) ?? new Map<string, Game>();
  const key = [level.rules, ...parts.map(({ name }) => name)].join("/");
  if (!known.has(key)) variants.set(rules, known.set(key, rules.factory.make(level, parts)));
  const variant = known.get(key)!;
  return findWrapped(game, ["start", "play"]) ? playedAs(game, variant) : variant;
}
