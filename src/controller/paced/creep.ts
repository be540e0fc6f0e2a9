import type { FullLevel } from "../../api/level.js";
import type { State } from "../../api/state.js";
import type { GameEvent } from "../../core/events.js";
import type { Board } from "../../core/types.js";
import { easingOf, type TimelineSettings } from "../../timeline/options.js";
import { progressOf, type Eased } from "./overlay.js";

/** How many rows new ones have pushed the pieces up: below 0 where they come from the top. */
export function rowsRisenIn(events: readonly GameEvent[], { width }: Board): number {
  const ways = events.map((event) =>
    event.type === "spawned" && event.cause === "rise" ? (event.from && event.from.row < event.at.row ? -1 : 1) : 0,
  );
  return ways.reduce((sum: number, way) => sum + way, 0) / width;
}

/** How far above its cells a stack is drawn, in tiles, where rows rise with time. */
export class Creep {
  /** The jumps of rows that came early, as by a raise. Each is drawn as a lag that eases out. */
  private lags: (Eased & { readonly tiles: number })[] = [];

  constructor(private readonly level: FullLevel) {}

  at(state: State, now: number): number {
    this.lags = this.lags.filter(({ end }) => now < end);
    return this.lags.reduce((creep, lag) => creep - lag.tiles * (1 - progressOf(lag, now)), this.shareOfRow(state));
  }

  /** Takes in the events of a move, in which each new row has pushed every piece up by a cell. */
  follow(
    before: State,
    after: State,
    events: readonly GameEvent[],
    now: number,
    { durations, easings }: TimelineSettings,
  ): void {
    const rows = this.level.rise?.ticks ? rowsRisenIn(events, before.board) : 0;
    // A row that ends the game never comes in, so the stack eases back to its cells.
    if (rows === 0 && after.status === "playing") return;
    const span = { start: now, end: now + durations.move, easing: easingOf(easings, "move") };
    this.lags.push({ ...span, tiles: rows + this.shareOfRow(after) - this.shareOfRow(before) });
  }

  private shareOfRow({ rise }: State): number {
    const ticks = this.level.rise?.ticks;
    return rise && ticks ? 1 - rise.dueIn / ticks : 0;
  }
}
