// The solver's evaluator for games like SameGame: taps on a board that gets no new tiles and pays a bonus for being
// cleared. It tries to strand no tile. Where large groups pay best, it may hoard one color for the last move.
import type { Move } from "../../api/moves.js";
import { MAX_COLORS } from "../../board/board.js";
import { mix } from "../../core/dice.js";
import type { Live } from "../../kernel/live/live.js";
import { legalMoves } from "../../kernel/moves/legal.js";
import { flood } from "../../reducers/flood-select.js";
import type { Evaluator } from "./evaluator.js";
import { Stranding } from "./stranding.js";
import { MAX_HEIGHT } from "./traits.js";
import { WEIGHTS } from "./weights.js";

// Tuned on dealt boards. These two are shares of the bonus for clearing the board.
/** What a tile costs that is likely to be stranded. */
const AT_RISK = 0.07;
/** What each stranded tile takes off the potential of a finished game. */
const LEFT_OVER = 0.04;
/** How much of the price of all its tiles in one group to expect from a color that is not hoarded. */
const UNHOARDED = 0.03;

const NO_HOARD = MAX_COLORS;

/** One way to play for points. */
export interface Tactic {
  /** The color that is saved for one last large group, or `NO_HOARD`. */
  readonly hoard: number;
  /** The weights of the risk of stranding a tile, on a full board and on an empty one. 1 is usual. */
  readonly earlyCaution: number;
  readonly lateCaution: number;
}

export class SameGameEvaluator implements Evaluator {
  readonly horizon: number;
  readonly childLimit = 2;
  /** The colors that may be worth hoarding, best first, and then `NO_HOARD`. */
  readonly hoards: readonly number[];
  tactic: Tactic = { hoard: NO_HOARD, earlyCaution: 1, lateCaution: 1 };
  progress = 0;
  hash = 0;
  /** The points for clearing the board. */
  readonly bonus: number;
  /** The points for a group of each size. */
  private readonly prices: Float64Array;
  private readonly stranding: Stranding;

  constructor({ rules, grid }: Live, bonus: number) {
    const price = (size: number): number =>
      rules.scoring.points({ shape: "group", color: 0, size, cleared: size, hits: 0, wave: 1, matches: 1 });
    this.bonus = bonus;
    this.prices = Float64Array.from({ length: rules.cells.length + 1 }, (_, size) => (size < 2 ? 0 : price(size)));
    this.stranding = new Stranding(
      grid.width,
      Float64Array.from(WEIGHTS, (weight) => weight / 1000),
    );
    this.stranding.survey(grid);
    const { counts, tiles } = this.stranding;
    const most = Math.max(...Array.from(counts));
    const common = Array.from(counts.keys()).filter((color) => counts[color]! >= 0.8 * most);
    common.sort((a, b) => counts[b]! - counts[a]!);
    this.horizon = tiles;
    this.hoards = this.prices[most]! >= bonus / 2 ? [...common, NO_HOARD] : [NO_HOARD, ...common];
  }

  rate(live: Live): number {
    const { prices, stranding, bonus } = this;
    const { hoard, earlyCaution, lateCaution } = this.tactic;
    const risk = stranding.judge(live.grid, hoard);
    this.progress = this.horizon - stranding.tiles;
    this.hash = stranding.hash;

    let rating =
      live.saved.score -
      risk * AT_RISK * bonus * (earlyCaution + ((lateCaution - earlyCaution) * this.progress) / this.horizon);
    for (let color = 0; color < live.rules.level.colors; color++) {
      const count = stranding.counts[color]!;
      rating += count === 1 ? -bonus : prices[count]! * (color === hoard ? 1 : UNHOARDED);
    }
    return rating;
  }

  /**
   * A tap's effect depends on the columns near its group. For a hoarded or scarce color it also depends on the color's
   * count.
   */
  effectKeysOf({ grid }: Live, moves: readonly Move[]): number[] {
    return moves.map((move) => {
      const cell = grid.find((move as Move<"tap">).at);
      const color = grid.keys[cell]!;
      const size = flood(grid, cell, grid.keys.length, 0);
      let left = grid.width;
      let right = 0;
      for (let index = 0; index < size; index++) {
        const col = grid.col(grid.stack[index]!);
        left = Math.min(left, col);
        right = Math.max(right, col);
      }
      const count = this.stranding.counts[color]!;
      const place = mix(this.stranding.hashAround(left, right), cell - left);
      // Small integers make quicker keys.
      return mix(place, color === this.tactic.hoard || count - size < 2 ? count : 0) >> 1;
    });
  }

  /** The bonus is all or nothing, so a game that nearly earned it must count for more than its score. */
  potentialOf({ grid, saved }: Live): number {
    this.stranding.survey(grid);
    return saved.score - LEFT_OVER * this.bonus * this.stranding.tiles;
  }
}

/** Whether the board is plain columns of plain pieces, with no gap under any or between them. */
function isSolid({ grid, rules: { cells } }: Live): boolean {
  const supportOf = (cell: number): number =>
    grid.row(cell) < grid.height - 1 ? cell + grid.geometry.inColumn : cell - Math.sign(grid.col(cell));
  const isAtRest = (cell: number): boolean =>
    grid.keys[cell]! >= 0 ? grid.hasPiece(supportOf(cell)) : grid.isFree(cell);
  const isPlain = !grid.isLayered && !grid.geometry.terrain && cells.length === grid.width * grid.height;
  return isPlain && grid.height <= MAX_HEIGHT && cells.every(isAtRest);
}

/** `undefined` for a game that is not like SameGame. */
export function sameGameEvaluator(root: Live): SameGameEvaluator | undefined {
  const { level, scoring } = root.rules;
  const { refill, compress, goals, moves, specials, match, rise } = level;
  const bonusFor = (piecesLeft: number): number => scoring.win?.({ piecesLeft, movesLeft: 0 }) ?? 0;
  const runsOut = compress && !refill && !rise && moves === null && goals.length + specials.length === 0;
  const isOfKind = runsOut && match.group !== undefined && !match.diagonal && bonusFor(0) > bonusFor(10);
  return isOfKind && isSolid(root) && legalMoves(root)[0]?.type === "tap"
    ? new SameGameEvaluator(root, bonusFor(0))
    : undefined;
}
