// A cache of what tiles are worth. A bot rates dozens of positions for each move, and they share nearly all their
// tiles.
import type { GoalState } from "../api/state.js";
import type { Tile } from "../core/types.js";
import type { Live } from "../kernel/live/live.js";

/** What a tile is worth: a number, or a function if the worth depends on where the tile lies. */
export type Appraisal = number | ((live: Live, cell: number) => number);

/** Remembers the appraisal of the tile that was last in each cell of one layer. */
export class Appraisals {
  private readonly appraise: (goals: readonly GoalState[], tile: Tile) => Appraisal;
  private readonly tiles: (Tile | undefined)[];
  private readonly found: Appraisal[];

  constructor(size: number, appraise: Appraisals["appraise"]) {
    this.appraise = appraise;
    this.tiles = new Array<Tile | undefined>(size).fill(undefined);
    this.found = new Array<Appraisal>(size).fill(() => 0);
  }

  worthOf(live: Live, cell: number, tile: Tile): number {
    if (this.tiles[cell] !== tile) {
      this.tiles[cell] = tile;
      this.found[cell] = this.appraise(live.saved.goals, tile);
    }
    const found = this.found[cell]!;
    return typeof found === "number" ? found : found(live, cell);
  }

  forget(): void {
    this.tiles.fill(undefined);
  }
}
