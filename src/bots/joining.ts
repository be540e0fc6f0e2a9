// The solver's outlook for games like SameGame: taps on a board that gets no new tiles and pays for being cleared.
// Where large groups pay best, it hoards a common color for the last move, and tries to strand none of the others.
import { MAX_COLORS } from "../core/board.js";
import type { Dice } from "../core/dice.js";
import type { Live } from "../engine/live.js";
import type { Outlook } from "./outlook.js";
import { MAX_HEIGHT, strandingRisk } from "./stranding.js";

/** What a stranded tile costs, as a share of the bonus for clearing the board. */
const STRANDED = 0.11;
/** How much of the price of all its tiles in one group to expect from a color that is not hoarded. */
const UNHOARDED = 0.03;
const CACHE_SIZE = 1 << 16;

class Joining implements Outlook {
  readonly horizon: number;
  readonly nodes: number;
  readonly heirs = 2;
  progress = 0;
  hash = 0;
  private readonly bonus: number;
  /** The points for a group of each size. */
  private readonly prices: Float64Array;
  private readonly counts = new Int32Array(MAX_COLORS);
  /** A hash of each column, with a spare on each side. */
  private readonly columns: Int32Array;
  /** The colors worth hoarding, best first. */
  private readonly choices: number[];
  private hoard: number;
  /** What a stranded tile costs on a full board and on an empty one, in points. */
  private early: number;
  private late: number;
  // A move changes few columns, so the risk of nearly every column between the same neighbors is already known.
  private readonly knownHashes = new Int32Array(CACHE_SIZE);
  private readonly knownRisks = new Float32Array(CACHE_SIZE);

  constructor(root: Live, bonus: number) {
    const { rules, grid } = root;
    const price = (size: number): number =>
      rules.scoring.points({ shape: "group", color: 0, size, cleared: size, hits: 0, wave: 1, matches: 1 });
    this.bonus = bonus;
    this.early = this.late = STRANDED * bonus;
    this.prices = Float64Array.from({ length: rules.cells.length + 1 }, (_, size) => (size < 2 ? 0 : price(size)));
    this.columns = new Int32Array(grid.width + 2);
    this.horizon = this.survey(root);
    this.nodes = Math.max(0.8 * this.horizon * this.horizon, 20_000);
    const most = Math.max(...this.counts);
    this.choices = [...this.counts.keys()]
      .filter((color) => this.counts[color]! >= 0.8 * most && this.prices[most]! >= bonus / 2)
      .sort((a, b) => this.counts[b]! - this.counts[a]!);
    this.hoard = this.choices[0] ?? MAX_COLORS;
  }

  vary(dice: Dice, start: Live, hasWon: boolean): void {
    const spread = (): number => (50 + dice.below(110)) / 100;
    // Until the board has been cleared once, that is worth a good part of the hoard.
    this.early = STRANDED * this.bonus * spread() * (hasWon ? 1 : 2);
    this.late = this.early * spread();
    // From the middle of a game, the color to hoard is the one that has been hoarded so far.
    const isFresh = this.survey(start) === this.horizon;
    const mostLeft = [...this.choices].sort((a, b) => this.counts[b]! - this.counts[a]!);
    // Another color is worth a try mostly where the best one has not worked.
    const triesOther = isFresh && dice.below(6) < (hasWon ? 1 : 4);
    this.hoard = mostLeft[triesOther ? dice.below(mostLeft.length) : 0] ?? MAX_COLORS;
  }

  rate(live: Live): number {
    const { counts, columns, prices, hoard, knownHashes, knownRisks } = this;
    const { grid } = live;
    this.progress = this.horizon - this.survey(live);
    let risk = 0;
    let hash = 0;
    for (let col = 0; columns[col + 1] !== 0; col++) {
      const three = Math.imul(Math.imul(columns[col]!, 0x2c1b3c6d) + columns[col + 1]!, 0x297a2d39) + columns[col + 2]!;
      const key = Math.imul(three ^ hoard, 0x21f0aaad);
      const slot = key >>> 16;
      if (knownHashes[slot] !== key) {
        knownHashes[slot] = key;
        knownRisks[slot] = strandingRisk(grid, grid.index(col, grid.height - 1), hoard);
      }
      risk += knownRisks[slot]!;
      hash = (Math.imul(hash, 31) + key) | 0;
    }
    this.hash = hash;

    let rating = live.score - risk * (this.early + ((this.late - this.early) * this.progress) / this.horizon);
    for (let color = 0; color < live.rules.level.colors; color++) {
      const count = counts[color]!;
      rating += count === 1 ? -this.bonus : prices[count]! * (color === hoard ? 1 : UNHOARDED);
    }
    return rating;
  }

  /** Counts the colors and hashes the columns. Returns how many tiles there are. */
  private survey({ grid }: Live): number {
    const { keys, stride } = grid;
    const { counts, columns } = this;
    let tiles = 0;
    let col = 0;
    counts.fill(0);
    for (let foot = grid.index(0, grid.height - 1); keys[foot]! >= 0; foot++) {
      let hash = 0;
      for (let cell = foot, color; (color = keys[cell]!) >= 0; cell -= stride, tiles++) {
        counts[color]!++;
        hash = (Math.imul(hash, 0x01000193) + color + 1) | 0;
      }
      columns[++col] = Math.imul(hash ^ (hash >>> 15), 0x735a2d97) | 1;
    }
    columns[col + 1] = 0;
    return tiles;
  }
}

/** Nothing where the game is not of this kind. */
export function joiningOutlook(root: Live): Outlook | undefined {
  const { grid, rules } = root;
  const { input, refill, compress, goals, moves, specials, match } = rules.level;
  const bonusFor = (piecesLeft: number): number => rules.scoring.win?.({ piecesLeft, movesLeft: 0 }) ?? 0;
  const isOfKind = input === "tap" && match.group !== undefined && !refill && compress && moves === null;
  const isBare = !grid.rich && goals.length + specials.length === 0 && grid.height <= MAX_HEIGHT;
  // Its surveys climb each column from the bottom and stop at the first gap.
  const isAtRest = (cell: number): boolean =>
    grid.keys[cell]! >= 0
      ? grid.hasPiece(grid.row(cell) < grid.height - 1 ? cell + grid.stride : cell - Math.sign(grid.col(cell)))
      : !grid.hasPiece(cell);
  const isSolid = rules.cells.length === grid.width * grid.height && rules.cells.every(isAtRest);
  return isOfKind && isBare && isSolid && bonusFor(0) > bonusFor(10) ? new Joining(root, bonusFor(0)) : undefined;
}
