// Reads moves with no game at hand, as a link must, and moves that only a wrapper knows.
import type { Game } from "../api/game.js";
import type { Move } from "../api/moves.js";
import { hasOwn } from "../core/built-ins.js";
import { copyJson, isRecord } from "../core/json.js";
import type { Unread } from "../kernel/contracts/input.js";
import { readMove, readSafely } from "../kernel/moves/read-move.js";
import { findRules, findWrapped } from "../kernel/wrappers.js";
import { readPlace } from "../parts/blocks/place.js";
import { readBooster } from "../parts/boosters/booster-move.js";
import { readShoot } from "../parts/bubbles/shoot.js";
import { readTick } from "../parts/clock/tick.js";
import { readSpin, readSteer } from "../parts/falling/moves.js";
import { readDrop } from "../parts/inputs/drop.js";
import { readLink } from "../parts/inputs/link.js";
import { readPath } from "../parts/inputs/path.js";
import { readRotate } from "../parts/inputs/rotate.js";
import { readShift } from "../parts/inputs/shift.js";
import { readSwap } from "../parts/inputs/swap.js";
import { readTap } from "../parts/inputs/tap.js";
import { readInput } from "../parts/inventions/input.js";
import { readCustom } from "../parts/mechanics/custom-move.js";

const READERS: Readonly<Record<Move["type"], (value: Unread) => Move | undefined>> = {
  swap: readSwap,
  tap: readTap,
  shift: readShift,
  rotate: readRotate,
  drop: readDrop,
  link: readLink,
  path: readPath,
  place: readPlace,
  shoot: readShoot,
  input: readInput,
  steer: readSteer,
  spin: readSpin,
  lower: () => ({ type: "lower" }),
  tick: readTick,
  raise: () => ({ type: "raise" }),
  booster: readBooster,
  custom: readCustom,
  resign: () => ({ type: "resign" }),
};

/** A copy, with no other fields, of a well-formed move of any type. */
export function readAnyMove(value: unknown): Move | undefined {
  return readSafely(value, (unread) => {
    const type = unread.type as Move["type"];
    return Object.keys(READERS).includes(type) ? READERS[type](unread) : undefined;
  });
}

/** A copy of a move whose type is none of the library's. */
function readWrapperMove(value: unknown): Move | undefined {
  const copy = copyJson(value);
  const isOwn = isRecord(copy) && typeof copy.type === "string" && !hasOwn(READERS, copy.type);
  return isOwn ? (copy as unknown as Move) : undefined;
}

/** A move as it is played and stored, unless it is malformed. A wrapper's `play` may take moves that the rules do not. */
export function copyMove(game: Game, value: unknown): Move | undefined {
  const rules = findRules(game);
  const move = rules && readMove(rules, value);
  return move ?? (findWrapped(game, ["play"]) && (readAnyMove(value) ?? readWrapperMove(value)));
}
