import { rectangle } from "../../board/plane.js";
import { cellsNamed } from "../../controller/cells-named.js";
import { sameJson } from "../../core/json.js";
import { findLanding, findMatches, listTiles, type Cell } from "../../index.js";
import { draggedCell } from "./dragged.js";
import type { Hint } from "./hints.js";
import type { TerminalController } from "./terminal-controller.js";
import { arrowsOf } from "./trails.js";

/** A run of cells in one row, with a character on each side. */
export interface Highlight {
  readonly at: Cell;
  readonly cells: number;
  readonly brackets: string;
  /** A `pointer` may cover a part of a tile. A `member` is one of many, and is marked underneath if there is room. */
  readonly role?: "pointer" | "member";
}

const BRACKETS = { cursor: "[]", picked: "<>", hint: "()", willClear: "··", collected: "××" };

/** Everything to point out on the board, the most important last. */
export function highlightsOf(controller: TerminalController): Highlight[] {
  const { session, router, hint, scriptHint } = controller;
  if (session.ended || controller.animation) return [];
  const { selected, cursor, preview } = router.marks();
  const dragged = draggedCell(controller);
  const marked = hint ? (hint.marked ?? []) : cellsOf(scriptHint);
  const isUnderCursor = (cell: Cell): boolean => cursor.some((under) => sameJson(under, cell));
  return [
    ...singly([...preview, ...waitingCells(controller)], BRACKETS.willClear),
    ...singly(collectedCells(controller), BRACKETS.collected),
    ...rowsAround(marked.every(isUnderCursor) ? [] : marked, BRACKETS.hint),
    ...trailHighlights(hint?.trail ?? (selected.length > 1 ? selected : (scriptHint?.trail ?? []))),
    ...rowsAround(dragged ? [] : cursor, hint ? BRACKETS.hint : BRACKETS.cursor, "pointer"),
    ...rowsAround(dragged ? [dragged] : selected.slice(-1), BRACKETS.picked, "pointer"),
  ];
}

/**
 * The cells to mark for a scripted move: all of them, or a trail's first. Unlike a hint, it does not move the cursor.
 */
function cellsOf(scriptHint: Hint | undefined): readonly Cell[] {
  if (!scriptHint) return [];
  const { move, marked = [], trail = [] } = scriptHint;
  if (move.type === "rotate") return rectangle(move.at, 2, 2);
  return trail.length > 0 ? trail.slice(0, 1) : [...cellsNamed(move), ...marked];
}

/** The matches that wait for the sweep line. */
function waitingCells({ session: { game, state } }: TerminalController): readonly Cell[] {
  if (state.sweep === undefined) return [];
  const landing = findLanding(game, state);
  const isFalling = ({ col, row }: Cell): boolean => landing.some(({ from }) => from.col === col && from.row === row);
  return findMatches(state.board, game.level.match).flatMap(({ cells }) => (cells.some(isFalling) ? [] : cells));
}

function collectedCells({ session: { state } }: TerminalController): Cell[] {
  const ids = new Set(state.clock?.collected);
  return ids.size > 0 ? listTiles(state.board).flatMap(({ tile, at }) => (ids.has(tile.id) ? at : [])) : [];
}

/** One pair of brackets for each row that these cells are in. */
function rowsAround(cells: readonly Cell[], brackets: string, role?: "pointer"): Highlight[] {
  return Array.from(new Set(cells.map(({ row }) => row)), (row) => {
    const cols = cells.filter((cell) => cell.row === row).map(({ col }) => col);
    return { at: { col: Math.min(...cols), row }, cells: Math.max(...cols) - Math.min(...cols) + 1, brackets, role };
  });
}

/** The last cell's dot is drawn first, since in a loop that cell also has an arrow, which should show. */
function trailHighlights(trail: readonly Cell[]): Highlight[] {
  const marks = arrowsOf(trail).flatMap((arrow, place) => singly(trail.slice(place, place + 1), arrow + arrow));
  return [...marks.slice(-1), ...marks.slice(0, -1)];
}

function singly(cells: readonly Cell[], brackets: string): Highlight[] {
  return cells.map((at) => ({ at, cells: 1, brackets, role: "member" }));
}
