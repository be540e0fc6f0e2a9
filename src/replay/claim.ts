// What `verify` and `verifyDuel` test before they play a move.
import type { Game } from "../api/game.js";
import type { Level } from "../api/level.js";
import { isList, isRecord, sameJson } from "../core/json.js";
import { isSeed } from "../core/rng.js";
import { MAX_FIELDS } from "../core/schema.js";
import type { Open } from "../core/types.js";
import { rulesOf } from "../kernel/game.js";
import { findFlaw, hasNewerRules, MAX_MOVES, type Field } from "./replay.js";

/** Why `verify` refused a replay. `game-error` means that the server's own game threw: its deal, or a mechanic. */
export type Refusal = Open<
  | "bad-replay"
  | "newer-format"
  | "too-large"
  | "wrong-level"
  | "wrong-seed"
  | "illegal-move"
  | "wrong-result"
  | "older-rules"
  | "unfinished"
  | "game-error"
>;

/** What the replay of a game and that of a duel have in common. */
interface Claim {
  readonly level: Level;
  readonly seed: string | number;
  readonly moves: readonly unknown[];
}

/** A shallow copy of `fields`, so that a getter or a proxy cannot pass a check with one value and then give another. */
export function readClaim<Read extends Claim>(
  value: unknown,
  fields: readonly Field<keyof Read & string>[],
  maxMoves: number | undefined,
): Read | Refusal {
  const most = maxMoves ?? MAX_MOVES;
  try {
    if (!isRecord(value)) return "bad-replay";
    const claim = Object.fromEntries(fields.map(([name]) => [name, value[name]]));
    if (hasNewerRules(claim)) return "newer-format";
    const flaw = findFlaw(claim, most, fields);
    return flaw?.reason ?? ({ ...claim, moves: Array.prototype.slice.call(claim.moves, 0, most) } as unknown as Read);
  } catch {
    return "bad-replay";
  }
}

/** Why a claim is not about the server's own level and seed, if it is not. */
export function findMismatch(game: Game, seed: string | number, claim: Claim): Refusal | undefined {
  if (!isLevelOf(game, claim.level)) return "wrong-level";
  // 42 and "42" deal the same game.
  return isSeed(seed) && String(claim.seed) === String(seed) ? undefined : "wrong-seed";
}

/** A replay of older rules that fails under the server's may well be honest, so that has a reason of its own. */
export function failureOf(game: Game, { level }: Claim, reason: "illegal-move" | "wrong-result"): Refusal {
  return hasOlderRules(game, level) ? "older-rules" : reason;
}

const hasOlderRules = ({ level }: Game, { rules }: Level): boolean => rules !== undefined && rules < level.rules;

function isLevelOf(game: Game, claimed: Level): boolean {
  const { origin } = rulesOf(game);
  const own = { ...game.level, meta: null };
  try {
    if (Object.keys(claimed).length > MAX_FIELDS) return false;
    // As in createGame, a level that names no mechanics plays with all that are given.
    const given = { mechanics: own.mechanics, rules: own.rules, ...claimed, meta: null };
    // Filling a level in drops next to nothing, so one that is far larger than the game's is refused uncopied.
    const most = 2 * countValues(own, Infinity) + MAX_FIELDS;
    if (countValues(given, most) > most) return false;
    const level = origin.fill(given);
    return sameJson({ ...level, name: "", rules: Math.max(level.rules, own.rules) }, { ...own, name: "" });
  } catch {
    return false;
  }
}

/** How many values a value holds, itself included. The count stops once it is past `most`. */
function countValues(root: unknown, most: number): number {
  const values = [root];
  for (const value of values) {
    if (!isList(value) && !isRecord(value)) continue;
    for (const key of isList(value) ? value.keys() : Object.keys(value)) {
      if (values.push((value as Record<string, unknown>)[key]) > most) return values.length;
    }
  }
  return values.length;
}
