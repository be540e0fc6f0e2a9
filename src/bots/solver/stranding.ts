// How many tiles to expect left over in a game like SameGame. A small network judges each tile by its traits.
import { MAX_COLORS } from "../../board/board.js";
import type { Grid } from "../../board/grid.js";
import { mix } from "../../core/dice.js";
import { describeColumn, MAX_HEIGHT, TRAITS_A_TILE } from "./traits.js";

/** The weights are a row of this length for each value of a trait, and a last row for the output. */
export const UNITS = 8;
const CACHE_BITS = 17;

export class Stranding {
  /** Of the board that was judged last: its tiles by color, their number, and a hash. */
  readonly counts = new Int32Array(MAX_COLORS);
  tiles = 0;
  hash = 0;
  private readonly weights: Float64Array;
  private readonly traits = new Uint8Array(TRAITS_A_TILE * MAX_HEIGHT);
  /** A hash of each column, with a spare on each side. */
  private readonly columns: Int32Array;
  // A move changes few columns, so the risk of nearly every column between the same neighbors is already known.
  private readonly knownHashes = new Int32Array(1 << CACHE_BITS);
  private readonly knownRisks = new Float32Array(1 << CACHE_BITS);

  constructor(width: number, weights: Float64Array) {
    this.columns = new Int32Array(width + 2);
    this.weights = weights;
  }

  /** Surveys a board, and returns how many tiles to expect stranded. `hoard` is `MAX_COLORS` if no color is hoarded. */
  judge(grid: Grid, hoard: number): number {
    const { columns, knownHashes, knownRisks } = this;
    this.survey(grid);
    let risk = 0;
    let hash = 0;
    for (let col = 0; columns[col + 1] !== 0; col++) {
      const three = Math.imul(Math.imul(columns[col]!, 0x2c1b3c6d) + columns[col + 1]!, 0x297a2d39) + columns[col + 2]!;
      const key = Math.imul(three ^ hoard, 0x21f0aaad);
      const slot = key >>> (32 - CACHE_BITS);
      if (knownHashes[slot] !== key) {
        knownHashes[slot] = key;
        knownRisks[slot] = this.judgeColumn(grid, grid.index(col, grid.height - 1), hoard);
      }
      risk += knownRisks[slot]!;
      hash = (hash + mix(key, 0)) | 0;
    }
    this.hash = hash;
    return risk;
  }

  /** Counts the colors and hashes the columns. */
  survey(grid: Grid): void {
    const { keys } = grid;
    const { inColumn: down } = grid.geometry;
    const { counts, columns } = this;
    let tiles = 0;
    let col = 0;
    counts.fill(0);
    for (let foot = grid.index(0, grid.height - 1); keys[foot]! >= 0; foot++) {
      let hash = 0;
      for (let cell = foot, color; (color = keys[cell]!) >= 0; cell -= down, tiles++) {
        counts[color]!++;
        hash = (Math.imul(hash, 0x01000193) + color + 1) | 0;
      }
      columns[++col] = Math.imul(hash ^ (hash >>> 15), 0x735a2d97) | 1;
    }
    columns.fill(0, col + 1);
    this.tiles = tiles;
  }

  /** A hash of all the columns that bear on what a change to those from `left` to `right` does to the risk. */
  hashAround(left: number, right: number): number {
    let hash = 0;
    for (let col = left - 2; col <= right + 2; col++) hash = mix(hash + 1, this.columns[col + 1] ?? 0);
    return hash;
  }

  private judgeColumn(grid: Grid, foot: number, hoard: number): number {
    const { traits, weights } = this;
    const count = describeColumn(grid, foot, hoard, traits);
    const output = weights.length - UNITS;
    let risk = 0;
    for (let first = 0; first < count; first += TRAITS_A_TILE) {
      for (let unit = 0; unit < UNITS; unit++) {
        let sum = 0;
        for (let trait = first; trait < first + TRAITS_A_TILE; trait++) sum += weights[UNITS * traits[trait]! + unit]!;
        if (sum > 0) risk += sum * weights[output + unit]!;
      }
    }
    return risk;
  }
}
