import type { Game } from "../../api/game.js";
import type { Move } from "../../api/moves.js";
import { readJson } from "../../core/json.js";
import { readPacked } from "../packing.js";
import { MAX_BATCH, type Batch, type Hello } from "../protocol.js";

/** The size of a batch's other fields, beside its moves. */
const ROOM_FOR_FIELDS = 100;

const isCount = (value: unknown): value is number => Number.isSafeInteger(value) && (value as number) >= 0;

function readBatch(game: Game, { from, moves: packed, isHeld }: Partial<Batch<unknown>>): Batch<Move> | undefined {
  const moves = readPacked(game, packed);
  const isSound = moves && moves.length <= MAX_BATCH.moves && isCount(from);
  return isSound ? { type: "moves", from, moves, isHeld: isHeld === true } : undefined;
}

/** A clean copy of a guest's message, unless it is malformed or too large. Reading stops at the limit. */
export function readRequest(game: Game, value: unknown): Hello | Batch<Move> | undefined {
  try {
    const room = MAX_BATCH.size + ROOM_FOR_FIELDS;
    const request = readJson(value, "bad-argument", "message", { room }) as Partial<Hello | Batch<unknown>>;
    if (request.type === "hello") return { type: "hello", heard: isCount(request.heard) ? request.heard : 0 };
    return request.type === "moves" ? readBatch(game, request) : undefined;
  } catch {
    return undefined;
  }
}
