// The terrain of a board: how it is read and stored, and the geometry that it gives.
import { quote } from "../core/errors.js";
import { isList, formatPath } from "../core/json.js";
import { conflict, wrongValue, type FieldPath, type Problem } from "../core/problems.js";
import type { Board, Cell, Terrain } from "../core/types.js";
import { bendFinder } from "./bends.js";
import { checkCell, contains, dataOf } from "./board.js";
import { areNeighbors, slantOf, squareGeometry, type Geometry } from "./geometry.js";
import type { Grid } from "./grid.js";
import { withoutSeparators } from "./text-lines.js";

export type Gravity = Required<Terrain>["gravity"];

const DIRECTIONS: readonly unknown[] = ["down", "up", "left", "right", "none"];

/** The way that a piece falls out of a cell, as a step of one column or one row. With no gravity it is down. */
export function fallStepAt(gravity: Gravity, { col, row }: Cell): Cell {
  const sign = isList(gravity) ? gravity[row]?.[col] : "v^<>"[DIRECTIONS.indexOf(gravity)];
  return sign === "<" || sign === ">" ? { col: sign === "<" ? -1 : 1, row: 0 } : { col: 0, row: sign === "^" ? -1 : 1 };
}

/** Whether a picture must show the way that pieces fall. */
export const needsArrows = (gravity: Gravity): boolean => gravity !== "down" && gravity !== "none";

/**
 * The tiling, gravity and walls of a board, with each filled in.
 *
 * @example
 * ```ts
 * terrainOf(parseBoard("AB", { gravity: "up" })); // { tiling: "square", gravity: "up", walls: [] }
 * ```
 */
export function terrainOf(board: Board): Required<Terrain> {
  return dataOf(board).terrain ?? { tiling: "square", gravity: "down", walls: [] };
}

/** What is wrong with a terrain for a board of this size, but for a loop, which takes a grid to find. */
export function* terrainProblems(
  size: Board,
  { tiling = "square", gravity = "down", walls = [] }: Terrain,
): Generator<Problem> {
  const mustBe = (path: FieldPath, what: string, value: unknown): Problem =>
    wrongValue(path, `${formatPath(path)} must be ${what}, but is ${quote(value)}`);
  const isRow = (row: unknown): boolean =>
    typeof row === "string" && row.length === size.width && !/[^v^<>.#]/.test(row);
  const isCell = (cell: Cell | undefined): cell is Cell =>
    [cell?.col, cell?.row].every(Number.isInteger) && contains(size, cell!);

  if (!["square", "hex", "hexRows"].includes(tiling)) yield mustBe(["tiling"], '"square", "hex" or "hexRows"', tiling);
  const badRow = isList(gravity) ? gravity.findIndex((row) => !isRow(row)) : -1;
  if (badRow >= 0 && typeof gravity[badRow] === "string" && !withoutSeparators(gravity[badRow])) {
    yield wrongValue(["gravity", badRow], `gravity[${badRow}] is blank. Fill or remove it`);
  } else if (isList(gravity) ? gravity.length !== size.height : !DIRECTIONS.includes(gravity)) {
    yield mustBe(
      ["gravity"],
      `${DIRECTIONS.join(", ")} or a list of ${size.height} rows`,
      isList(gravity) ? gravity.join("/") : gravity,
    );
  } else if (badRow >= 0) {
    yield mustBe(["gravity", badRow], `${size.width} of the signs v ^ < > . #`, gravity[badRow]);
  } else if (tiling === "hex" && /left|right|[<>]/.test(String(gravity))) {
    yield conflict(["gravity"], 'gravity must run up or down with tiling "hex"');
  } else if (tiling === "hexRows" && gravity !== "none") {
    yield conflict(["gravity"], 'gravity must be "none" with tiling "hexRows"');
  }
  if (!isList(walls)) yield mustBe(["walls"], "a list", walls);
  for (const [index, wall] of isList(walls) ? walls.entries() : []) {
    const { from, to } = Object(wall) as Partial<typeof wall>;
    if (!isCell(from) || !isCell(to) || !areNeighbors(from, to, tiling)) {
      yield wrongValue(["walls", index], `walls[${index}] must be { from, to }: two neighbors on the board`);
    }
  }
}

/** A sound terrain as a board stores it: a copy with every field, or nothing if the board is plain. */
export function storedTerrain({
  tiling = "square",
  gravity = "down",
  walls = [],
}: Terrain): Required<Terrain> | undefined {
  if (tiling === "square" && gravity === "down" && walls.length === 0) return undefined;
  return {
    tiling,
    gravity: gravity.slice() as typeof gravity,
    walls: walls.map(({ from, to }) => ({ from: checkCell("from", from), to: checkCell("to", to) })),
  };
}

/** What hexes change. The two tilings are transposes: the step that zigzags in one is straight in the other. */
function hexGeometry(zigzag: number, straight: number): Partial<Geometry> {
  const sides = (lean: number): number[] =>
    [-straight, straight, -zigzag, zigzag, lean - zigzag, lean + zigzag].sort((a, b) => a - b);
  return {
    zigzag,
    sides: [sides(-straight), sides(straight)],
    slants: [slantOf(zigzag, zigzag + straight), slantOf(zigzag - straight, zigzag)],
  };
}

function passageOf(grid: Grid, { tiling, walls }: Required<Terrain>): Geometry["canPass"] {
  // A grid has fewer than 2¹⁶ cells.
  const edgeOf = (a: number, b: number): number => Math.min(a, b) * 0x10000 + Math.max(a, b);
  const edges = new Set(walls.map(({ from, to }) => edgeOf(grid.find(from), grid.find(to))));
  const canPass = (from: number, to: number): boolean => {
    const across = Math.sign(grid.col(to) - grid.col(from));
    const along = Math.sign(grid.row(to) - grid.row(from)) * grid.stride;
    if (across && along && tiling === "square") {
      return [from + across, from + along].some((corner) => canPass(from, corner) && canPass(corner, to));
    }
    while (from !== to && grid.keys[from] !== undefined && !edges.has(edgeOf(from, from + across + along)))
      from += across + along;
    return from === to;
  };
  return walls.length > 0 ? canPass : undefined;
}

export function geometryOf(grid: Grid, terrain: Required<Terrain>): Geometry {
  const { stride } = grid;
  const { tiling, gravity } = terrain;
  const steps = new Int16Array(grid.keys.length);
  const readStep = (cell: number): number => {
    const { col, row } = fallStepAt(gravity, grid.at(cell));
    return col + row * stride;
  };
  const downFrom = (cell: number): number => (steps[cell] ||= readStep(cell));
  return {
    ...squareGeometry(stride),
    ...(tiling === "hex" && hexGeometry(1, stride)),
    ...(tiling === "hexRows" && hexGeometry(stride, 1)),
    terrain,
    downFrom,
    canPass: passageOf(grid, terrain),
    bentPath: isList(gravity) ? bendFinder(grid, downFrom) : undefined,
  };
}
