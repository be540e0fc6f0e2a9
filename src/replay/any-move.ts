// Reads a move with no game at hand, as a link must.
import type { Game } from "../api/game.js";
import type { Move } from "../api/moves.js";
import type { Unread } from "../kernel/contracts/input.js";
import { findRules } from "../kernel/game.js";
import { readMove, readSafely } from "../kernel/moves/read-move.js";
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
import { readBooster, readCustom } from "../parts/mechanics/moves.js";

const READERS: Readonly<Record<Move["type"], (value: Unread) => Move | undefined>> = {
  swap: readSwap,
  tap: readTap,
  shift: readShift,
  rotate: readRotate,
  drop: readDrop,
  link: readLink,
  path: readPath,
  input: readInput,
  steer: readSteer,
  spin: readSpin,
  tick: readTick,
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

/** A clean copy of a move that a game has accepted. The game may be a wrapper, which has no rules of its own. */
export function copyMove(game: Game, legal: Move): Move {
  const rules = findRules(game);
  return (rules ? readMove(rules, legal) : readAnyMove(legal))!;
}
