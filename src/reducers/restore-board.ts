import { formatCell, keyIn, listTiles, MAX_SIDE, type BoardData } from "../board/board.js";
import type { Grid } from "../board/grid.js";
import { Key } from "../board/keys.js";
import { parseBoard } from "../board/notation.js";
import { boardSchema } from "../board/schemas.js";
import { hasRoom, setTile } from "../board/tiles.js";
import { toBoard, toGrid } from "../board/transfer.js";
import { TilefallError } from "../core/errors.js";
import { readStored, sameJson } from "../core/json.js";
import { wrongValue } from "../core/problems.js";
import { problemsOf, whole } from "../core/schema.js";
import type { Board, Cell, PlacedTile } from "../core/types.js";
import { readTile } from "./place.js";

function refuse(flaw: string, at?: Cell): never {
  const place = at ? `the board, ${formatCell(at)}` : "the board";
  throw new TilefallError("bad-board", [wrongValue([], `${place}: ${flaw}`, at)]);
}

/** Runs a check that is written for arguments, and blames the board for what it finds. */
function asBoardCheck<Result>(check: () => Result, at?: Cell): Result {
  try {
    return check();
  } catch (error) {
    return refuse((error as Error).message, at);
  }
}

/** The holes and the terrain of a board, with no tile. */
function emptied({ width, height, cells, terrain }: BoardData): Grid {
  const signs = cells.map((packed) => (keyIn(packed) === Key.Hole ? "#" : ".")).join("");
  const rows = Array.from({ length: height }, (_, row) => signs.slice(row * width, (row + 1) * width));
  return toGrid(asBoardCheck(() => parseBoard(rows, terrain)));
}

function putBack(grid: Grid, { tile, at, layer }: PlacedTile): void {
  const { id, ...fields } = tile;
  const clean = { id, ...asBoardCheck(() => readTile(fields, layer), at) };
  const cell = grid.find(at);
  if (!hasRoom(grid, cell, layer, clean)) refuse("the tile has no room", at);
  setTile(grid, cell, layer, clean);
}

/**
 * Opens a board that was stored as JSON, and throws `bad-board` if it is damaged. To open a game's whole state, use
 * `game.restore`.
 *
 * @example
 * ```ts
 * const board = restoreBoard(JSON.parse(JSON.stringify(parseBoard("AB/BA"))));
 * ```
 */
export function restoreBoard(saved: unknown): Board {
  const copy = readStored(saved, "bad-board", "the board");
  const problems = problemsOf(boardSchema(whole(1, MAX_SIDE), whole(1, MAX_SIDE)), copy, "the board");
  if (problems.length > 0) throw new TilefallError("bad-board", problems);
  const board = copy as unknown as BoardData;
  const { width, height, cells, nextId } = board;
  if (cells.length !== width * height) refuse(`it is ${width}×${height}, but has ${cells.length} cells`);

  const grid = emptied(board);
  const ids = new Set<number>();
  for (const placed of listTiles(board)) {
    const { id } = placed.tile;
    if (id >= nextId || ids.has(id)) refuse(`the id ${id} would be given twice`, placed.at);
    ids.add(id);
    putBack(grid, placed);
  }
  grid.nextId = nextId;
  return sameJson(toBoard(grid), board) ? board : refuse("it is damaged");
}
