// Where a long fall still has work. A trickle of slides can take thousands of steps, each of which changes few cells.
import type { Grid } from "../board/grid.js";
import { compact, hop, type Fall, type Tracker } from "./fall.js";
import type { Flow, Lane } from "./flow.js";

/** Most falls are over within this many steps, which cost less than setting out to keep track of what changes. */
const SHORT_FALL = 32;

const NO_PLACE = 0x7fff;

/** For each lane, the places from `lows` to `highs`. There are none while the low is past the high. */
class Stretches {
  readonly lows: Int16Array;
  private readonly highs: Int16Array;

  /** It starts with every place. */
  constructor(lanes: readonly Lane[]) {
    this.lows = new Int16Array(lanes.length);
    this.highs = Int16Array.from(lanes, ({ length }) => length - 1);
  }

  add(lane: number, place: number): void {
    if (place < this.lows[lane]!) this.lows[lane] = place;
    if (place > this.highs[lane]!) this.highs[lane] = place;
  }

  /** Takes the places of each lane that has any, in order. Those that `visit` adds to its lane stay for the next time. */
  drain(visit: (lane: number, low: number, high: number) => void): void {
    const { lows, highs } = this;
    for (let lane = 0; lane < highs.length; lane++) {
      const high = highs[lane]!;
      if (high < 0) continue;
      const low = lows[lane]!;
      lows[lane] = NO_PLACE;
      highs[lane] = -1;
      visit(lane, low, high);
    }
  }
}

/** What has changed since it was last looked at. A look anywhere else would find nothing to do. */
class Unrest implements Tracker {
  private readonly grid: Grid;
  /** In the order in which a step takes them. */
  private readonly lanes: readonly Lane[];
  /** Where pieces may fall. */
  private readonly toCompact: Stretches;
  /** For each of the flow's `donors`, where a gap may have one. */
  private readonly toHop: readonly Stretches[];
  private readonly laneOf: Uint16Array;
  private readonly placeOf: Uint16Array;
  /** For each cell, those of which it may be the donor. */
  private readonly takers: (number[] | undefined)[];

  constructor(private readonly fall: Fall) {
    const { grid, flow } = fall;
    this.grid = grid;
    const { length } = grid.keys;
    const lanes = (this.lanes = flow.lanes.flat());
    this.toCompact = new Stretches(lanes);
    this.toHop = flow.donors.map(() => new Stretches(lanes));
    this.laneOf = new Uint16Array(length);
    this.placeOf = new Uint16Array(length);
    this.takers = new Array<number[] | undefined>(length).fill(undefined);
    lanes.forEach((lane, index) => {
      lane.forEach((cell, place) => {
        this.laneOf[cell] = index;
        this.placeOf[cell] = place;
        // `donors` stops at the first cell that can give, so refusing every one makes it name them all.
        const refuse = (donor: number): boolean => {
          (this.takers[donor] ??= []).push(cell);
          return false;
        };
        for (const donors of flow.donors) donors(cell, refuse);
      });
    });
  }

  compact(): void {
    const { fall, grid, lanes, toCompact } = this;
    toCompact.drain((index, low, high) => {
      const lane = lanes[index]!;
      while (low > 0 && grid.isFree(lane[low - 1]!)) low--;
      const end = compact(fall, lane, low, high);
      fall.feed?.(lane, low, end - 1);
      // The hook of a feeder may have changed the lane further down.
      if (toCompact.lows[index]! < low) fall.feed?.(lane, 0, low - 1);
      for (let place = low; place < end; place++) this.revisit(lane[place]!);
    });
  }

  hop(way: number): void {
    const { fall, grid, lanes } = this;
    const donors = fall.flow.donors[way]!;
    const toHop = this.toHop[way]!;
    toHop.drain((index, low, high) => {
      const lane = lanes[index]!;
      let isFed = high + 1 < lane.length && grid.canMove(lane[high + 1]!);
      // A lane that turns can be its own donor, and so get a new gap further down.
      for (; low <= high; high = low - 1, low = toHop.lows[index]!) isFed = hop(fall, donors, lane, high, low, isFed);
    });
  }

  /** Takes in a cell that has changed, and whose lane is yet to be compacted. */
  disturb(cell: number): void {
    this.toCompact.add(this.laneOf[cell]!, this.placeOf[cell]!);
    this.mayHopTo(cell);
    this.revisit(cell);
  }

  /** Takes in a cell that may have changed: a gap may now take a piece, and a piece may be taken. */
  private revisit(cell: number): void {
    const takers = this.takers[cell];
    if (this.grid.isFree(cell)) this.mayHopTo(cell);
    else if (takers) for (const taker of takers) if (this.grid.isFree(taker)) this.mayHopTo(taker);
  }

  private mayHopTo(cell: number): void {
    for (const stretches of this.toHop) stretches.add(this.laneOf[cell]!, this.placeOf[cell]!);
  }
}

function track(fall: Fall, step: number): Tracker | undefined {
  return step < SHORT_FALL ? undefined : (fall.grid.unrest = new Unrest(fall));
}

/**
 * A flow whose long falls look only where something has changed. No result differs. Only a flow with `donors` can have
 * a fall of more than one step.
 */
export function withLongFalls<Own extends Flow>(flow: Own): Own {
  return { ...flow, track };
}
