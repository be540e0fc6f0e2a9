// What `verify` and `verifyDuel` test before they play a move.
import type { Game } from "../api/game.js";
import type { FullLevel, Level } from "../api/level.js";
import { isList, isRecord } from "../core/json.js";
import { isSeed } from "../core/rng.js";
import { MAX_FIELDS } from "../core/schema.js";
import type { Open } from "../core/types.js";
import type { Rules } from "../kernel/contracts/rules.js";
import { rulesOf } from "../kernel/wrappers.js";
import { essenceOf, fingerprintOf } from "../levels/fingerprint.js";
import { differsInHosting, wasHosted } from "./hosted.js";
import { findFlaw, hasNewerRules, MAX_MOVES, type FieldCheck } from "./replay.js";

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
  readonly format: number;
  readonly level: Level;
  readonly fingerprint?: string;
  readonly hosted?: true;
  readonly seed: string | number;
  readonly moves: readonly unknown[];
}

/** A shallow copy of `fields`, so that a getter or a proxy cannot pass a check with one value and then give another. */
export function readClaim<Read extends Claim>(
  value: unknown,
  fields: readonly FieldCheck<keyof Read & string>[],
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

const OTHER_VERSION =
  "its level is the game's, but its fingerprint is not: it was played with another version of a mechanic, or has been edited";
const HOSTED = "it is the replay of a hosted game. Check it with verifyHosted, from tilefall/host";
const NOT_HOSTED = "it is the replay of a game that was not hosted. Check it with verify or verifyDuel";

/** Why a claim is not about the server's own level and seed, if it is not. */
export function findMismatch(
  game: Game,
  seed: string | number,
  claim: Claim,
): { reason: Refusal; message?: string } | undefined {
  const essence = essenceIfSameLevel(rulesOf(game), game.level, claim.level);
  if (essence === undefined) return { reason: "wrong-level" };
  if (claim.fingerprint !== undefined && claim.fingerprint !== fingerprintOf(essence)) {
    return { reason: "wrong-level", message: OTHER_VERSION };
  }
  if (differsInHosting(game, claim)) return { reason: "wrong-level", message: wasHosted(claim) ? HOSTED : NOT_HOSTED };
  // 42 and "42" deal the same game.
  return isSeed(seed) && String(claim.seed) === String(seed) ? undefined : { reason: "wrong-seed" };
}

/** A replay of older rules that fails under the server's may well be honest, so that has a reason of its own. */
export function failureOf(game: Game, { level }: Claim, reason: "illegal-move" | "wrong-result"): Refusal {
  return hasOlderRules(game, level) ? "older-rules" : reason;
}

const hasOlderRules = ({ level }: Game, { rules }: Level): boolean => rules !== undefined && rules < level.rules;

/**
 * How many more values a claimed level may have for another spelling, such as entries of a legend that it does not use.
 */
const ROOM_FOR_SPELLING = 2000;

/**
 * The essence of a claimed level, if it is the server's own level or that level under older `rules`. Whole essences are
 * compared, since a fingerprint can be forged.
 */
function essenceIfSameLevel(rules: Rules, own: FullLevel, claimed: Level): string | undefined {
  try {
    if (Object.keys(claimed).length > MAX_FIELDS) return undefined;
    // As in createGame, a level that names no mechanics plays with all that are given.
    const given = { mechanics: own.mechanics, rules: own.rules, ...claimed, meta: null };
    // A level that is far larger than the game's is refused before it is copied.
    const most = 2 * countValues({ ...own, meta: null }, Infinity) + ROOM_FOR_SPELLING;
    if (countValues(given, most) > most) return undefined;
    const level = rules.factory.fill(given);
    const essence = essenceOf(rules, level);
    return essence === essenceOf(rules, { ...own, rules: Math.min(level.rules, own.rules) }) ? essence : undefined;
  } catch {
    return undefined;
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
