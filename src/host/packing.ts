// Moves in fewer characters, for messages and saves. In real time nearly all are ticks and soft drops.
import type { DuelMove, Player } from "../api/duel.js";
import type { Game } from "../api/game.js";
import { ticksIn, type Move } from "../api/moves.js";
import { lastOf } from "../core/built-ins.js";
import { isList } from "../core/json.js";
import { copyMove } from "../replay/any-move.js";

/** A tick is packed as its count, and a move with no other fields as its type. */
export type PackedMove = Move | number | string;

/** Moves that one player has made in a row. */
export interface MoveRun {
  readonly by: Player;
  readonly moves: readonly PackedMove[];
}

export const pack = (move: Move): PackedMove => ticksIn(move) || (Object.keys(move).length === 1 ? move.type : move);

export function unpack(move: PackedMove): Move {
  if (typeof move === "number") return { type: "tick", count: move };
  return typeof move === "string" ? ({ type: move } as Move) : move;
}

/** Clean copies of a list of packed moves, unless any is malformed. */
export function readPacked(game: Game, packed: unknown): Move[] | undefined {
  if (!isList(packed)) return undefined;
  const moves = packed.flatMap((move) => copyMove(game, unpack(move as PackedMove)) ?? []);
  return moves.length === packed.length ? moves : undefined;
}

export function packLog(entries: readonly DuelMove[]): MoveRun[] {
  const runs: { by: Player; moves: PackedMove[] }[] = [];
  for (const { player, move } of entries) {
    if (lastOf(runs)?.by !== player) runs.push({ by: player, moves: [] });
    lastOf(runs)!.moves.push(pack(move));
  }
  return runs;
}

export const unpackLog = (runs: readonly MoveRun[]): DuelMove[] =>
  runs.flatMap(({ by, moves }) => moves.map((move) => ({ player: by, move: unpack(move) })));
