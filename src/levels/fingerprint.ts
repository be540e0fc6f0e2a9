// Tells a changed rule from a changed spelling. Users store fingerprints, so what is written here for a level never changes.
import type { FullLevel } from "../api/level.js";
import { charOf } from "../board/rows.js";
import { mixText } from "../core/dice.js";
import { sortedJson } from "../core/hash-json.js";
import { withoutDefaults } from "../core/json.js";
import type { Rules } from "../kernel/contracts/rules.js";
import { shapesOf } from "../reducers/shapes.js";
import { withoutIdle } from "./defaults.js";
import { rowsOf } from "./layout.js";

/**
 * All that decides how a level plays with a game's parts and mechanics, as one text for all its spellings. Defaults are
 * left out and not filled in, so that a field which a later release adds leaves the text as it was.
 */
export function essenceOf({ parts, catalog, input }: Rules, level: FullLevel): string {
  const fields = {
    ...level,
    name: undefined,
    meta: undefined,
    board: rowsOf(level, input.traits, parts).map((row) => row.map(charOf).join("")),
    match: withoutDefaults(level.match, shapesOf({})),
  };
  for (const part of parts) Object.assign(fields, part.respell?.(level, catalog, input.traits));
  return sortedJson(withoutIdle(fields));
}

/** 62 bits as 12 digits and small letters, which is short enough for a link. */
export function fingerprintOf(essence: string): string {
  return [1, 2].map((seed) => (mixText(seed, essence) >>> 1).toString(36).padStart(6, "0")).join("");
}
