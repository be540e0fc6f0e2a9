import { checkFields } from "../core/options.js";
import type { Board, Terrain } from "../core/types.js";
import { dataOf, keyIn, pack, slotOf, type BoardData } from "./board.js";
import { Key } from "./keys.js";
import { linesOf, type RowText } from "./text-lines.js";
import { charOf, readRows, refuseRows } from "./rows.js";
import { soundStreams } from "./streams.js";
import { storedTerrain, terrainProblems } from "./terrain.js";
import { toGrid } from "./transfer.js";

/** A board of plain pieces, numbered in reading order. A tile yet to be dealt has no color. */
export function boardOfRows(rows: readonly (readonly number[])[]): Board {
  let nextId = 1;
  const cells = rows
    .flat()
    .map((key) => pack(key === Key.Deal ? Key.Blank : key, key === Key.Empty || key === Key.Hole ? 0 : nextId++));
  const board: BoardData = { width: cells.length / rows.length, height: rows.length, nextId, cells, tiles: {} };
  return board;
}

/** A board with the terrain that a caller has given it. Throws `bad-board` if the two do not fit. */
function withTerrain(plain: Board, given: Terrain, text: RowText): Board {
  checkFields("terrain", given, ["tiling", "gravity", "walls"]);
  const problems = Array.from(terrainProblems(plain, given));
  refuseRows("bad-board", problems, linesOf(text), "board rows");
  const terrain = storedTerrain(given);
  const board = terrain ? { ...plain, terrain } : plain;
  soundStreams(toGrid(board));
  return board;
}

/**
 * Reads a board. Rows end at a line break or `/`. `A`-`Z` in either case, or `0`-`9`, are colors; `.` is empty, `#` a
 * hole and `*` a tile with no color. Throws `bad-board`, or `too-large` past 128×128.
 *
 * @example
 * ```ts
 * const board = parseBoard("AB./C#A");
 * ```
 */
export function parseBoard(text: string | readonly string[]): Board;
/**
 * Reads a board that has hexes, other gravity or walls. It keeps them through every reducer, and through JSON.
 *
 * @example
 * ```ts
 * const board = parseBoard("AB./C#A", { tiling: "hex", gravity: "up" });
 * ```
 */
// eslint-disable-next-line @typescript-eslint/unified-signatures -- `texts.map(parseBoard)` needs the first to compile.
export function parseBoard(text: string | readonly string[], terrain: Terrain | undefined): Board;
export function parseBoard(text: string | readonly string[], terrain?: Terrain | number): Board {
  const board = boardOfRows(readRows(text, "bad-board", ["board"]));
  // A number is the index that `texts.map(parseBoard)` passes.
  return terrain === undefined || typeof terrain === "number" ? board : withTerrain(board, terrain, text);
}

/** Writes the piece layer in the notation, with rows joined by line breaks. A special piece shows only its color. */
export function formatBoard(board: Board): string {
  const { width, cells, tiles } = dataOf(board);
  const char = (packed: number, index: number): string => charOf(tiles[slotOf(index, "piece")]?.color ?? keyIn(packed));
  return cells.map((packed, index) => (index > 0 && index % width === 0 ? "\n" : "") + char(packed, index)).join("");
}
