import { rectangle } from "../../board/plane.js";
import { findLanding, findMatches, listTiles, type Cell, type Move } from "../../index.js";
import type { Player } from "./player.js";
import { arrowsOf } from "./trails.js";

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
  const isPair = session.game.level.input === "slide" && !aim;
  const pair = { at: { ...hand.cursor, col: Math.min(hand.cursor.col, session.state.board.width - 2) }, cells: 2 };
  const cursor = (hand.drag ?? hand.trail?.[0]) ? BRACKETS.held : hint ? BRACKETS.hint : BRACKETS.cursor;
  return [
    ...singly(doomedCells(player), BRACKETS.doomed),
    ...singly(collectedCells(player), BRACKETS.collected),
    ...(hint ? hintHighlights(player, hint) : []),
    ...trailHighlights(hand.trail ?? []),
    ...(isPair ? [{ ...pair, brackets: cursor, role: "pointer" } as const] : square(hand.cursor, span, cursor)),
    ...(hand.held && !hand.drag ? square(hand.held, 1, BRACKETS.held) : []),
  ];
}

/** What a tap at the cursor would clear, or what waits for the sweep line. */
function doomedCells({ session: { game, state }, hand, aim }: Player): readonly Cell[] {
  if (game.level.input === "tap") return aim ? [] : game.preview(state, { type: "tap", at: hand.cursor });
  if (game.level.input === "link" && hand.trail) return game.preview(state, { type: "link", cells: hand.trail });
  if (state.sweep === undefined) return [];
  const held = findLanding(game, state);
  const falling = ({ col, row }: Cell): boolean => held.some(({ from }) => from.col === col && from.row === row);
  return findMatches(state.board, game.level.match).flatMap(({ cells }) => (cells.some(falling) ? [] : cells));
}

function collectedCells({ session: { state } }: Player): Cell[] {
  const ids = new Set(state.clock?.collected);
  return ids.size > 0 ? listTiles(state.board).flatMap(({ tile, at }) => (ids.has(tile.id) ? at : [])) : [];
}

function hintHighlights({ session: { game, state } }: Player, hint: Move): Highlight[] {
  const { width, height } = state.board;
  if ("cells" in hint) return trailHighlights(hint.cells);
  if (hint.type === "swap") return game.level.input === "slide" ? [] : square(hint.to, 1, BRACKETS.hint);
  if (hint.type === "drop") return rowsAround(findLanding(game, state, hint).map(({ to }) => to));
  if (hint.type !== "shift") return [];
  const { axis, index } = hint;
  return rowsAround(
    axis === "row" ? rectangle({ col: 0, row: index }, width, 1) : rectangle({ col: index, row: 0 }, 1, height),
  );
}

/** One pair of brackets for each row that these cells are in. */
function rowsAround(cells: readonly Cell[]): Highlight[] {
  return Array.from(new Set(cells.map(({ row }) => row)), (row) => {
    const cols = cells.filter((cell) => cell.row === row).map(({ col }) => col);
    return { at: { col: Math.min(...cols), row }, cells: cols.length, brackets: BRACKETS.hint };
  });
}

/** The last cell comes first, since a loop also leaves by it. */
function trailHighlights(trail: readonly Cell[]): Highlight[] {
  const marks = arrowsOf(trail).flatMap((arrow, place) => singly(trail.slice(place, place + 1), arrow + arrow));
  return [...marks.slice(-1), ...marks.slice(0, -1)];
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
