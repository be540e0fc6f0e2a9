// The cells that cascades keep from each other, and from the player.
import { footprintOf } from "../../board/footprint.js";
import type { Grid } from "../../board/grid.js";
import { inReadingOrder } from "../../board/reading-order.js";
import type { GameEvent } from "../../core/events.js";
import { NONE } from "../../core/none.js";
import type { FedFlow } from "../../kernel/contracts/board-rules.js";
import type { Live } from "../../kernel/live/live.js";
import type { Donors } from "../../reducers/flow.js";
import { cascadesOf, type Wait } from "./cascade.js";

type Moving = Pick<Live, "grid" | "saved">;

/** The cells whose pieces or covers these events have matched, changed or moved. */
export function cellsIn(grid: Grid, events: readonly GameEvent[]): number[] {
  const cells: number[] = [];
  for (const event of events) {
    if (event.type === "matched") for (const at of event.cells) cells.push(grid.find(at));
    else if (event.type === "moved") cells.push(grid.find(event.from), grid.find(event.to));
    else if ("layer" in event && (event.layer === "piece" || event.layer === "cover")) {
      cells.push(...footprintOf(grid, grid.find(event.at), event.tile));
    }
  }
  return inReadingOrder(cells);
}

function stillCellsOf({ saved }: Moving, isIncluded: (wait: Wait) => boolean): readonly number[] {
  let cells: readonly number[] = NONE;
  for (const { wait } of cascadesOf(saved)) {
    if (wait?.held && isIncluded(wait)) cells = cells.concat(wait.held);
  }
  return cells;
}

/** The still cells that no move may take yet. */
export const cellsInUse = (live: Moving): readonly number[] =>
  stillCellsOf(live, ({ freeAt }) => freeAt! > live.saved.ticks!);

/** The cells that wait for their own cascade's fall: those in use, and those that only hover. */
export const stillCells = (live: Moving): readonly number[] => stillCellsOf(live, () => true);

/** The cells of the pieces in flight, wherever those have been sent since. */
export function flyingCells({ grid, saved }: Moving): readonly number[] {
  let flying: Set<number> | undefined;
  for (const { wait } of cascadesOf(saved)) for (const id of wait?.flying ?? NONE) (flying ??= new Set()).add(id);
  if (!flying) return NONE;
  const { ids } = grid;
  const cells: number[] = [];
  for (let cell = grid.index(0, 0), end = grid.index(0, grid.height); cell < end; cell++)
    if (ids[cell] !== 0 && flying.has(ids[cell]!)) cells.push(cell);
  return cells;
}

/** Keeps a piece from being hit as `due` while it is in a still cell or in flight. */
export function spareMovingPieces(live: Live): void {
  const { wave } = live;
  if (wave.due.length === 0) return;
  const moving = new Set([...stillCells(live), ...flyingCells(live)]);
  wave.due = wave.due.filter((cell) => !moving.has(cell));
}

/** The flow in which nothing slides in beneath a still cell, since that cell's own lane will feed the gap. */
export function withoutSlidesBeneath(live: Live, flow: FedFlow): FedFlow {
  if (flow.donors.length === 0) return flow;
  const still = new Set(stillCells(live));
  if (still.size === 0) return flow;
  const beneath = new Set<number>();
  for (const lane of flow.lanes.flat()) {
    lane.reduceRight((isBeneath, cell) => {
      if (isBeneath) beneath.add(cell);
      return still.has(cell) || (isBeneath && !live.grid.isPinned(cell));
    }, false);
  }
  const spare =
    (donors: Donors): Donors =>
    (cell, canGive) =>
      beneath.has(cell) ? undefined : donors(cell, canGive);
  return { ...flow, donors: flow.donors.map(spare) };
}
