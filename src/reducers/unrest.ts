// Where a long fall still has work. A trickle of slides can take thousands of steps, each of which changes few cells.
import type { Grid } from "../board/grid.js";
import type { Flow, Lane } from "./flow.js";

const NO_PLACE = 0x7fff;

/** For each lane, the places from `lows` to `highs`. There are none while the low is past the high. */
export class Stretches {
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
export class Unrest {
  /** In the order in which a step takes them. */
  readonly lanes: readonly Lane[];
  /** Where pieces may fall. */
  readonly toCompact: Stretches;
  /** For each of the flow's `donors`, where a gap may have one. */
  readonly toHop: readonly Stretches[];
  private readonly laneOf: Uint16Array;
  private readonly placeOf: Uint16Array;
  /** For each cell, those of which it may be the donor. */
  private readonly takers: (number[] | undefined)[];

  constructor(
    private readonly grid: Grid,
    flow: Flow,
  ) {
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
        // A cell that is refused by each of its donors asks them all.
        const refuse = (donor: number): boolean => {
          (this.takers[donor] ??= []).push(cell);
          return false;
        };
        for (const donors of flow.donors) donors(cell, refuse);
      });
    });
  }

  /** Takes in a cell that has changed, and whose lane is yet to be compacted. */
  disturb(cell: number): void {
    this.toCompact.add(this.laneOf[cell]!, this.placeOf[cell]!);
    this.mayHopTo(cell);
    this.revisit(cell);
  }

  /** Takes in a cell that may have changed: a gap may now take a piece, and a piece may be taken. */
  revisit(cell: number): void {
    const takers = this.takers[cell];
    if (this.grid.isFree(cell)) this.mayHopTo(cell);
    else if (takers) for (const taker of takers) if (this.grid.isFree(taker)) this.mayHopTo(taker);
  }

  private mayHopTo(cell: number): void {
    for (const stretches of this.toHop) stretches.add(this.laneOf[cell]!, this.placeOf[cell]!);
  }
}
