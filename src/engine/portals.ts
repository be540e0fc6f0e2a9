import { nextInColumn, type Donors, type Flow } from "../reducers/flow.js";
import type { Live } from "./live.js";

/** A flow for one fall, in which portals feed their exits and no piece leaves an entrance any other way. */
export function withPortals({ grid, rules }: Live, flow: Flow, portals: ReadonlyMap<number, number>): Flow {
  // Slides can close a loop, which ends because no pair of a piece and a portal comes twice.
  const passed = new Set<number>();
  const isFirstPass = (from: number): boolean =>
    passed.size < passed.add(grid.ids[from]! * grid.keys.length + from).size;
  const byPortal: Donors = (cell, canGive) => {
    const from = rules.entrances.get(cell);
    return from !== undefined && canGive(from) && isFirstPass(from) ? from : undefined;
  };
  const fromAbove: Donors = (cell, canGive) => {
    const above = rules.entrances.has(cell)
      ? nextInColumn(grid, cell, -grid.stride, rules.level.throughHoles)
      : undefined;
    return above !== undefined && canGive(above) ? above : undefined;
  };
  const sparingEntrances =
    (donors: Donors): Donors =>
    (cell, canGive) =>
      donors(cell, (other) => canGive(other) && !portals.has(other));
  return { ...flow, donors: [byPortal, ...[fromAbove, ...flow.donors].map(sparingEntrances)] };
}
