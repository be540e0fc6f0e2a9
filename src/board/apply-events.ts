import { lastOf } from "../core/built-ins.js";
import { badArgument, TilefallError } from "../core/errors.js";
import type { GameEvent } from "../core/events.js";
import { isList, isRecord } from "../core/json.js";
import type { Board } from "../core/types.js";
import { checkCell, checkLayer, dataOf, LAYERS, listTiles } from "./board.js";
import { hasRoom, setTile } from "./tiles.js";
import { toBoard, toGrid } from "./transfer.js";

function checkEvents(events: readonly GameEvent[]): void {
  if (!isList(events) || !events.every(isRecord)) badArgument("events", "a list of events", events);
}

/**
 * The board after a list of events: deep-equal to the one that the reducer or `play` returned with them. The list may
 * stop after any step.
 *
 * @example
 * ```ts
 * const afterFirstWave = applyEvents(before, turn.events.filter((event) => event.wave <= 1));
 * ```
 */
export function applyEvents(board: Board, events: readonly GameEvent[]): Board {
  checkEvents(events);
  const tiles = new Map(listTiles(board).map((placed) => [placed.tile.id, placed]));
  let { nextId } = dataOf(board);
  const misfit = (what: string): never => {
    throw new TilefallError("bad-argument", `${what}. Pass the board as it was before these events, and whole steps`);
  };

  events.forEach((event, index) => {
    if (event.type !== "moved" && event.type !== "spawned" && event.type !== "changed" && event.type !== "removed")
      return;
    const name = `events[${index}]`;
    const id = event.type === "moved" ? event.id : isRecord(event.tile) ? event.tile.id : misfit(`${name} has no tile`);
    const at = checkCell(name, event.type === "moved" ? event.from : event.at);
    const placed = tiles.get(id);
    if (event.type === "spawned") {
      if (placed) misfit(`${name} spawns tile ${id}, which is already on the board`);
      tiles.set(id, { tile: event.tile, at, layer: checkLayer(event.layer) });
      nextId = Math.max(nextId, id + 1);
    } else if (placed?.at.col !== at.col || placed.at.row !== at.row) misfit(`tile ${id} is not where ${name} says`);
    else if (event.type === "moved") tiles.set(id, { ...placed, at: checkCell(name, event.to) });
    else if (event.type === "changed") tiles.set(id, { ...placed, tile: event.tile });
    else tiles.delete(id);
  });

  const grid = toGrid(board);
  for (const cell of grid.cells()) for (const layer of LAYERS) setTile(grid, cell, layer, undefined);
  for (const { tile, at, layer } of tiles.values()) {
    const cell = grid.find(at);
    if (!hasRoom(grid, cell, layer, tile)) misfit(`the events leave tile ${tile.id} in a cell that is not free`);
    setTile(grid, cell, layer, tile);
  }
  grid.nextId = nextId;
  return toBoard(grid);
}

/** Joins lists of events, renumbering `step` and `source`. Each keeps its totals, which may be those of another player. */
export function joinEvents(...lists: readonly (readonly GameEvent[])[]): GameEvent[] {
  const joined: GameEvent[] = [];
  for (const events of lists) {
    checkEvents(events);
    const firstIndex = joined.length;
    const firstStep = (lastOf(joined)?.step ?? -1) + 1;
    for (const event of events) {
      const step = event.step + firstStep;
      joined.push(
        event.source === undefined ? { ...event, step } : { ...event, step, source: event.source + firstIndex },
      );
    }
  }
  return joined;
}

/**
 * Joins the events of reducers that ran in turn, renumbering `step` and `source`. The first `scored` event keeps its
 * `total`, and each later one adds its points to that.
 */
export function concatEvents(...lists: readonly (readonly GameEvent[])[]): GameEvent[] {
  let total: number | undefined;
  return joinEvents(...lists).map((event) => {
    if (event.type !== "scored") return event;
    total = total === undefined ? event.total : total + event.points;
    return { ...event, total };
  });
}
