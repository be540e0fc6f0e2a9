import * as fc from "fast-check";
import { MAX_SIDE } from "../board/board.js";
import { checkInteger } from "../core/errors.js";
import { checkSpelling, type OptionNames } from "../core/options.js";
import type { Board } from "../core/types.js";
import { formatBoard, parseBoard } from "../reducers/index.js";
import { arbTerrain, terrainFields } from "./arb-terrain.js";
import { checkFastCheck } from "./peer.js";

/** Which boards `arbBoard` makes. */
export interface BoardOptions {
  /** 1 unless given. */
  readonly minWidth?: number;
  /** 1 unless given. */
  readonly minHeight?: number;
  /** 10 unless given, or `minWidth` if that is more. */
  readonly maxWidth?: number;
  /** 10 unless given, or `minHeight` if that is more. */
  readonly maxHeight?: number;
  /** The most colors on one board: 4 unless given. */
  readonly colors?: number;
  /** Whether cells may be holes. They may, unless this is `false`. */
  readonly holes?: boolean;
  /** Whether cells may be empty. They may, unless this is `false`. */
  readonly empty?: boolean;
  /** Whether boards may have hexes, other gravity and walls. They have none, unless this is `true`. */
  readonly terrain?: boolean;
}

const BOARD_OPTIONS: OptionNames<BoardOptions> = {
  minWidth: true,
  minHeight: true,
  maxWidth: true,
  maxHeight: true,
  colors: true,
  holes: true,
  empty: true,
  terrain: true,
};

export const colorLetter = (color: number): string => String.fromCharCode(65 + color);

/**
 * Boards of plain tiles, from 1×1 up. They shrink toward few cells of color `A`, and print in the notation.
 *
 * @example
 * ```ts
 * fc.assert(fc.property(arbBoard(), (board) => gravity(gravity(board).board).events.length === 0));
 * ```
 */
export function arbBoard(options: BoardOptions = {}): fc.Arbitrary<Board> {
  checkFastCheck();
  const {
    minWidth = 1,
    minHeight = 1,
    maxWidth = Math.max(minWidth, 10),
    maxHeight = Math.max(minHeight, 10),
    colors = 4,
    holes = true,
    empty = true,
  } = checkSpelling(options, BOARD_OPTIONS);
  checkInteger("minWidth", minWidth, 1, MAX_SIDE);
  checkInteger("minHeight", minHeight, 1, MAX_SIDE);
  checkInteger("maxWidth", maxWidth, minWidth, MAX_SIDE);
  checkInteger("maxHeight", maxHeight, minHeight, MAX_SIDE);
  checkInteger("colors", colors, 1, 26);
  const cell = fc.oneof(
    { withCrossShrink: true },
    { weight: 10, arbitrary: fc.nat(colors - 1).map(colorLetter) },
    { weight: empty ? 2 : 0, arbitrary: fc.constant(".") },
    { weight: holes ? 1 : 0, arbitrary: fc.constant("#") },
  );
  // Rows are drawn at full width and then cut, so that the width can shrink while the tiles stay as they are.
  const row = fc.array(cell, { minLength: maxWidth, maxLength: maxWidth });
  const rows = fc.array(row, { minLength: minHeight, maxLength: maxHeight, size: "max" });
  const terrains = options.terrain ? arbTerrain() : fc.constant(undefined);
  return fc.tuple(fc.integer({ min: minWidth, max: maxWidth }), rows, terrains).map(([width, cells, drawn]) => {
    const terrain = drawn && terrainFields(drawn, width, cells.length);
    const board = parseBoard(
      cells.map((line) => line.slice(0, width).join("")),
      terrain,
    );
    const more = terrain ? `, ${JSON.stringify(terrain)}` : "";
    const print = (): string => `parseBoard("${formatBoard(board).replace(/\n/g, "/")}"${more})`;
    return Object.defineProperty(board, fc.toStringMethod, { value: print });
  });
}
