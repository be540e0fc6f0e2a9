// The solver's outlook for games like SameGame: taps on a board that gets no new tiles and pays for being cleared.
// Where large groups pay best, it hoards the most common color for the last move, and asks of every other tile
// whether it can still meet its own color while the hoard stays.
import { MAX_COLORS } from "../core/board.js";
import type { Live } from "../engine/live.js";
import type { Outlook } from "./outlook.js";

/** Heights are bits of one integer. */
const MAX_HEIGHT = 30;

/** What each feature is worth on a full board and on an empty one, in thousandths of the bonus for clearing. */
const WEIGHTS = {
  stackedPairs: [3, 3],
  sidePairs: [3, 3],
  singles: [-4, -4],
  dead: [-60, -60],
  weak: [-20, -20],
  hoardPairs: [2, 4],
  roughness: [-2, -2],
  lowSingles: [-3, -3],
  runs: [-5, -5],
  columns: [-2, -2],
} as const;

function countBits(bits: number): number {
  let count = 0;
  for (; bits !== 0; bits &= bits - 1) count++;
  return count;
}

class Joining implements Outlook {
  readonly horizon: number;
  progress = 0;
  hash = 0;
  /** The color to hoard, or one that no tile has. */
  private hoard = MAX_COLORS;
  private readonly bonus: number;
  /** The points for a group of each size. */
  private readonly prices: Float64Array;
  private readonly counts = new Int32Array(MAX_COLORS + 1);
  /** For each column and color, the heights that a tile can still fall to, as bits. There is a spare column each side. */
  private readonly reach: Int32Array;
  private tiles = 0;
  private columns = 0;
  private roughness = 0;

  constructor(root: Live, bonus: number) {
    const { rules, grid } = root;
    const price = (size: number): number =>
      rules.scoring.points({ shape: "group", color: 0, size, cleared: size, hits: 0, wave: 1, matches: 1 });
    this.bonus = bonus;
    this.prices = Float64Array.from({ length: rules.cells.length + 1 }, (_, size) => (size < 2 ? 0 : price(size)));
    this.reach = new Int32Array((grid.width + 2) * rules.level.colors);
    this.survey(root);
    this.horizon = this.tiles;
    const most = Math.max(...this.counts);
    if (this.prices[most]! >= bonus / 2) this.hoard = this.counts.indexOf(most);
  }

  rate(live: Live): number {
    const { counts, prices, hoard, bonus } = this;
    this.survey(live);
    this.progress = this.horizon - this.tiles;
    let rating = live.score + (this.judgeColumns(live) * bonus) / 1000;
    for (let color = 0; color < live.rules.level.colors; color++) {
      const count = counts[color]!;
      rating += count === 1 ? -bonus : prices[count]! * (color === hoard ? 1 : 0.05);
    }
    return rating;
  }

  /** Counts and hashes the tiles, and works out where each can fall to: no lower than the hoarded tiles under it. */
  private survey({ grid, rules }: Live): void {
    const { keys, stride } = grid;
    const { counts, reach, hoard } = this;
    const { colors } = rules.level;
    let hash = 0;
    let previous = 0;
    let col = 0;
    counts.fill(0);
    reach.fill(0);
    this.tiles = this.roughness = 0;
    for (const corner = grid.index(0, grid.height - 1); keys[corner + col]! >= 0; col++) {
      let height = 0;
      for (let cell = corner + col, floor = 1, color; (color = keys[cell]!) >= 0; cell -= stride, height++) {
        reach[(col + 1) * colors + color]! |= (2 << height) - floor;
        floor <<= Number(color === hoard);
        counts[color]!++;
        hash = (Math.imul(hash, 0x01000193) + color + 1) | 0;
      }
      hash = Math.imul(hash ^ (hash >>> 15), 0x2c1b3c6d);
      if (col > 0) this.roughness += Math.abs(height - previous);
      this.tiles += previous = height;
    }
    this.hash = hash;
    this.columns = col;
  }

  /**
   * Hoarded tiles cut a column into stretches that never meet. A tile alone of its color in a stretch is dead if no
   * neighboring column can bring it a partner, and weak if only one can and has not yet.
   */
  private judgeColumns({ grid, rules }: Live): number {
    const { keys, stride } = grid;
    const { reach, hoard } = this;
    const { colors } = rules.level;
    let [stackedPairs, sidePairs, singles, lowSingles, dead, weak, runs, hoardPairs] = [0, 0, 0, 0, 0, 0, 0, 0];
    for (let col = 0; col < this.columns; col++) {
      // Sets of colors, for the present stretch.
      let once = 0,
        twice = 0,
        onLeft = 0,
        onRight = 0,
        touching = 0;
      for (let cell = grid.index(col, grid.height - 1), height = 0, floor = 0; ; cell -= stride, height++) {
        const color = keys[cell]!;
        if (color < 0 || color === hoard) {
          dead += countBits(once & ~twice & ~onLeft & ~onRight);
          weak += countBits(once & ~twice & (onLeft ^ onRight) & ~touching);
          once = twice = onLeft = onRight = touching = 0;
          if (color < 0) break;
          hoardPairs += Number(keys[cell + 1] === color);
          floor++;
          continue;
        }
        const heights = (2 << height) - (1 << floor);
        const above = Number(keys[cell - stride] === color);
        const right = Number(keys[cell + 1] === color);
        const beside = right | Number(keys[cell - 1] === color);
        const single = 1 ^ (above | beside | Number(keys[cell + stride] === color));
        runs += 1 ^ ((once >> color) & 1);
        twice |= once & (1 << color);
        once |= 1 << color;
        onLeft |= Number((heights & reach[col * colors + color]!) !== 0) << color;
        onRight |= Number((heights & reach[(col + 2) * colors + color]!) !== 0) << color;
        touching |= beside << color;
        stackedPairs += above;
        sidePairs += right;
        singles += single;
        lowSingles += single & Number(height - floor < 2);
      }
    }
    const late = 1 - this.tiles / this.horizon;
    const worth = (weights: readonly [number, number]): number => weights[0] + (weights[1] - weights[0]) * late;
    return (
      stackedPairs * worth(WEIGHTS.stackedPairs) +
      sidePairs * worth(WEIGHTS.sidePairs) +
      singles * worth(WEIGHTS.singles) +
      dead * worth(WEIGHTS.dead) +
      weak * worth(WEIGHTS.weak) +
      hoardPairs * worth(WEIGHTS.hoardPairs) +
      this.roughness * worth(WEIGHTS.roughness) +
      lowSingles * worth(WEIGHTS.lowSingles) +
      runs * worth(WEIGHTS.runs) +
      this.columns * worth(WEIGHTS.columns)
    );
  }
}

/** Nothing where the game is not of this kind. */
export function joiningOutlook(root: Live): Outlook | undefined {
  const { grid, rules } = root;
  const { input, refill, compress, goals, moves, specials, match } = rules.level;
  const bonusFor = (piecesLeft: number): number => rules.scoring.win?.({ piecesLeft, movesLeft: 0 }) ?? 0;
  const isOfKind = input === "tap" && match.group !== undefined && !refill && compress && moves === null;
  const isBare = !grid.rich && goals.length + specials.length === 0 && grid.height <= MAX_HEIGHT;
  const isFull = rules.cells.length === grid.width * grid.height;
  return isOfKind && isBare && isFull && bonusFor(0) > bonusFor(10) ? new Joining(root, bonusFor(0)) : undefined;
}
