import { findMatches, listTiles, type Cell, type Move } from "../../index.js";
import type { Player } from "./player.js";

/** A run of cells in one row, with a character on each side. */
export interface Highlight {
  readonly at: Cell;
  readonly cells: number;
  readonly brackets: string;
  /** A `pointer` may cover a part of a tile. A `member` is one of many, and is marked underneath if there is room. */
  readonly role?: "pointer" | "member";
}

const BRACKETS = { cursor: "[]", held: "<>", hint: "()", doomed: "··", collected: "××" };

/** Everything to point out on the board, the most important last. */
export function highlightsOf(player: Player): Highlight[] {
  const { session, hand, hint, aim } = player;
  if (session.ended || player.animation) return [];
  const span = aim ? 1 : player.controls.span;
  const cursor = hand.drag ? BRACKETS.held : hint ? BRACKETS.hint : BRACKETS.cursor;
  return [
    ...singly(doomedCells(player), BRACKETS.doomed),
    ...singly(collectedCells(player), BRACKETS.collected),
    ...(hint ? hintHighlights(player, hint) : []),
    ...square(hand.cursor, span, cursor),
    ...(hand.held && !hand.drag ? square(hand.held, 1, BRACKETS.held) : []),
  ];
}

/** What a tap at the cursor would clear, or what waits for the sweep line. */
function doomedCells({ session: { game, state }, hand, aim }: Player): readonly Cell[] {
  if (game.level.input === "tap") return aim ? [] : game.preview(state, { type: "tap", at: hand.cursor });
  if (game.level.clock === null) return [];
  const { piece = { col: -2, row: -2 } } = state;
  const falling = ({ col, row }: Cell): boolean => [col - piece.col, row - piece.row].every((d) => d === 0 || d === 1);
  return findMatches(state.board, game.level.match).flatMap(({ cells }) => (cells.some(falling) ? [] : cells));
}

function collectedCells({ session: { state } }: Player): Cell[] {
  const ids = new Set(state.clock?.collected);
  return ids.size > 0 ? listTiles(state.board).flatMap(({ tile, at }) => (ids.has(tile.id) ? at : [])) : [];
}

function hintHighlights({ session: { state } }: Player, hint: Move): Highlight[] {
  const { width, height } = state.board;
  const column = (col: number, cells: number): Highlight[] =>
    Array.from({ length: height }, (_, row) => ({ at: { col, row }, cells, brackets: BRACKETS.hint }));
  if (hint.type === "swap") return square(hint.to, 1, BRACKETS.hint);
  if (hint.type === "drop") return column(hint.col ?? state.piece?.col ?? 0, 2);
  if (hint.type !== "shift") return [];
  if (hint.axis === "column") return column(hint.index, 1);
  return [{ at: { col: 0, row: hint.index }, cells: width, brackets: BRACKETS.hint }];
}

function singly(cells: readonly Cell[], brackets: string): Highlight[] {
  return cells.map((at) => ({ at, cells: 1, brackets, role: "member" }));
}

function square({ col, row }: Cell, side: number, brackets: string): Highlight[] {
  return Array.from({ length: side }, (_, down) => ({
    at: { col, row: row + down },
    cells: side,
    brackets,
    role: "pointer",
  }));
}
