// The 2×2 piece of a drop game: how it enters, moves and turns.
import type { Cause } from "../core/events.js";
import { NOWHERE, WALL } from "../core/keys.js";
import { movePieces, turnRing } from "../core/ring.js";
import { spawnPlain } from "../core/tiles.js";
import type { Direction } from "../core/types.js";
import { charOf } from "../notation/rows.js";
import { quadCells, quadRing } from "../reducers/rotate-quad.js";
import { type Live } from "./live.js";

/** The rows at the top of the board in which a piece waits. */
export const ENTRY_ROWS = 2;
export const QUEUE_LENGTH = 3;

/** Whether text is a piece in the notation, as a level or a state keeps it. */
export function isPiece(text: string, colors: number): boolean {
  const pair = `[A-${charOf(colors - 1)}]{2}`;
  return new RegExp(`^${pair}/${pair}$`).test(text);
}

/** Runs a rule on the well alone. The piece is walled off meanwhile, so nothing matches, hits or moves it. */
export function withoutPiece<T>(live: Live, rule: () => T): T {
  const { grid, piece } = live;
  if (piece === NOWHERE) return rule();
  const cells = quadCells(grid, piece);
  const keys = cells.map((cell) => grid.keys[cell]!);
  for (const cell of cells) grid.keys[cell] = WALL;
  try {
    return rule();
  } finally {
    cells.forEach((cell, place) => (grid.keys[cell] = keys[place]!));
  }
}

/** Whether the piece fits at `offset` from where it is. */
export function fitsAt({ grid, piece }: Live, offset: number): boolean {
  const cells = quadCells(grid, piece);
  return cells.every((cell) => cells.includes(cell + offset) || grid.isFree(cell + offset));
}

export function movePiece(live: Live, offset: number, cause: Cause): void {
  const cells = quadCells(live.grid, live.piece);
  live.grid.log?.nextStep();
  movePieces(
    live.grid,
    cells,
    cells.map((cell) => cell + offset),
    cause,
  );
  live.piece += offset;
}

export function spinPiece({ grid, piece }: Live, direction: Direction): void {
  grid.log?.nextStep();
  turnRing(grid, quadRing(grid, piece, direction), "rotate");
}

/** The piece with this number in the game: one that the level gives, or else a random one. */
function pieceNumber(live: Live, number: number): string {
  const pair = (): string => charOf(live.randomColor()) + charOf(live.randomColor());
  return live.rules.level.pieces[number] ?? `${pair()}/${pair()}`;
}

/** Brings in the next piece, if none is in play and the entry rows are clear. */
export function enterPiece(live: Live): void {
  const { grid } = live;
  const { clock } = live.rules.level;
  if (live.piece !== NOWHERE) return;
  for (let cell = 0; cell < grid.index(0, ENTRY_ROWS); cell++) if (grid.isOpen(cell) && !grid.isFree(cell)) return;

  const queue = [...live.queue];
  while (queue.length <= QUEUE_LENGTH) queue.push(pieceNumber(live, live.movesPlayed + queue.length));
  const colors = queue.shift()!.replace("/", "");
  live.queue = queue;
  live.piece = grid.index(Math.min(grid.width >> 1, grid.width - 2), 0);
  grid.log?.nextStep();
  for (let place = 0; place < 4; place++) {
    const row = place >> 1;
    spawnPlain(
      grid,
      live.piece + row * grid.stride + (place & 1),
      colors.charCodeAt(place) - 65,
      "place",
      row - ENTRY_ROWS,
    );
  }
  grid.log?.emit("queued", { queue });
  if (live.clock && clock) live.clock = { ...live.clock, fallIn: clock.fallTicks };
}
