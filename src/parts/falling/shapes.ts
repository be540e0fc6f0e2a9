// The shapes of falling pieces, as data. Everything else in this folder works for any of them.
import type { FullLevel } from "../../api/level.js";
import type { State } from "../../api/state.js";
import type { Cell } from "../../core/types.js";
import type { Rules } from "../../kernel/contracts/rules.js";

/** One way that a piece can lie. Every piece fills a rectangle, and these cells count from its top left. */
export interface Pose {
  readonly width: number;
  readonly height: number;
  /** Where each of its tiles is, in the same order in every pose. */
  readonly tiles: readonly Cell[];
  /** The cell that stays where it is when the piece turns. */
  readonly pivot: Cell;
}

export interface Shape {
  /** After each number of clockwise turns. */
  readonly poses: readonly Pose[];
  /** The rows at the top of the board in which it waits. */
  readonly entryRows: number;
  /** Its left column as it enters a board of this width. */
  readonly entryColumn: (width: number) => number;
  /** A turn only moves its colors, so a state need not say how far it has turned. */
  readonly turnsInPlace?: true;
  /** Its tiles stay joined once it has landed. */
  readonly isBonded?: true;
  /** Its colors come from the generator that deals and shuffles, and not from a stream of their own. */
  readonly sharesChance?: true;
}

/** Where a piece is or might be: its top-left cell, and how many turns it is from the way that it entered. */
export interface Stance {
  readonly col: number;
  readonly row: number;
  readonly turns: number;
  readonly pose: Pose;
}

/** Each picture has the rows of one pose, with each tile written as its number. */
function posesOf(pictures: readonly string[], pivotOf: (tiles: Cell[], height: number) => Cell): Pose[] {
  return pictures.map((picture) => {
    const rows = picture.split("/");
    const tiles: Cell[] = [];
    rows.forEach((digits, row) => Array.from(digits, (digit, col) => (tiles[Number(digit)] = { col, row })));
    return { width: rows[0]!.length, height: rows.length, tiles, pivot: pivotOf(tiles, rows.length) };
  });
}

const bottomLeft = (_: Cell[], height: number): Cell => ({ col: 0, row: height - 1 });
const secondTile = (tiles: Cell[]): Cell => tiles[1]!;
const middle = (width: number): number => (width - 1) >> 1;

export const SHAPES: Readonly<Record<NonNullable<FullLevel["piece"]>, Shape>> = {
  quad: {
    poses: /* @__PURE__ */ posesOf(["01/32", "30/21", "23/10", "12/03"], bottomLeft),
    entryRows: 2,
    entryColumn: (width) => Math.min(width >> 1, width - 2),
    turnsInPlace: true,
    sharesChance: true,
  },
  pair: {
    poses: /* @__PURE__ */ posesOf(["0/1", "10", "1/0", "01"], secondTile),
    entryRows: 2,
    entryColumn: middle,
  },
  capsule: {
    poses: /* @__PURE__ */ posesOf(["01", "0/1", "10", "1/0"], bottomLeft),
    entryRows: 2,
    entryColumn: middle,
    isBonded: true,
  },
  column: {
    poses: /* @__PURE__ */ posesOf(["0/1/2", "2/0/1", "1/2/0"], bottomLeft),
    entryRows: 3,
    entryColumn: middle,
    turnsInPlace: true,
  },
};

export const shapeOf = ({ piece }: FullLevel): Shape => (piece === undefined ? SHAPES.quad : SHAPES[piece]);

/** The stance of the held piece, if one is in play. */
export function stanceIn({ poses }: Shape, { piece, spun }: Pick<State, "piece" | "spun">): Stance | undefined {
  const turns = spun?.turns ?? 0;
  return piece && { col: piece.col, row: piece.row, turns, pose: poses[turns]! };
}

/** The row of the well's first cells that can match. */
export const firstVisibleRow = (level: FullLevel): number => shapeOf(level).entryRows + (level.hiddenRows ?? 0);

export const isDropGame = ({ input }: FullLevel): boolean => input === "drop";

/** Whether a game is one of capsules, and has the part `bottle`. */
export function hasBottle({ level, parts }: Rules): boolean {
  return shapeOf(level).isBonded === true && parts.some(({ name }) => name === "bottle");
}
