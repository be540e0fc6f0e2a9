import { formatCell, listTiles } from "../board/board.js";
import { rectangle } from "../board/plane.js";
import { terrainOf, type Gravity } from "../board/terrain.js";
import { quote, TilefallError } from "../core/errors.js";
import type { GameEvent } from "../core/events.js";
import type { Board, Cell, Tile } from "../core/types.js";
import { markEntries } from "./refills.js";
import { cellKey } from "./route.js";
import type { Track } from "./types.js";

export type BoardEvent = GameEvent<"moved" | "spawned" | "changed" | "removed">;

/**
 * An event that changes the board. `before` is its tile as it was, and `tile` and `at` are as the event leaves them.
 */
export interface Change<Event extends BoardEvent = BoardEvent> {
  readonly event: Event;
  readonly track: Track;
  readonly before: Tile;
  readonly tile: Tile;
  readonly at: Cell;
  /** The board's gravity. */
  readonly gravity: Gravity;
  /** For a tile that falls in, how many cells before its entry it waits: 1 for the first of a stack. */
  queued?: number;
}

/** Events that happen together. */
export interface Step {
  readonly events: GameEvent[];
  readonly changes: Change[];
}

function changesBoard(event: GameEvent): event is BoardEvent {
  return event.type === "moved" || event.type === "spawned" || event.type === "changed" || event.type === "removed";
}

/** Whether an event fills the hand. It has the step of the event before it, but is shown once that is over. */
export const isDeal = (event: GameEvent): boolean => event.type === "hand" && !event.hand.includes(null);

function mismatch(index: number, problem: string): never {
  const advice = "Pass the board from before the events, and all of them in their order";
  throw new TilefallError("bad-argument", `events[${index}] ${problem}. ${advice}`);
}

/** The keys of the cells that a tile takes up. */
export function keysOf({ size }: Tile, at: Cell): number[] {
  return size ? rectangle(at, size.width, size.height).map(cellKey) : [cellKey(at)];
}

/** Brings a set of the cells that hold a piece up to date with one step, in which all leave before any arrives. */
function movePieces(pieces: Set<number>, changes: readonly Change[]): void {
  const last = new Map<Track, Change>();
  for (const change of changes) {
    const { event, track } = change;
    if (track.layer !== "piece") continue;
    for (const key of keysOf(change.tile, event.type === "moved" ? event.from : event.at)) pieces.delete(key);
    last.set(track, change);
  }
  for (const { event, tile, at } of last.values()) {
    if (event.type !== "removed") for (const key of keysOf(tile, at)) pieces.add(key);
  }
}

/** Gives every tile an empty track, and splits the events into steps. Throws if they do not fit the board. */
export function splitIntoSteps(board: Board, events: readonly GameEvent[]): { tracks: Track[]; steps: Step[] } {
  const { gravity } = terrainOf(board);
  const tracks: Track[] = [];
  const pieces = new Set<number>();
  const living = new Map<number, { track: Track; tile: Tile; at: Cell }>();
  for (const { tile, at, layer } of listTiles(board)) {
    const track = { layer, first: { tile, at }, clips: [] };
    tracks.push(track);
    living.set(tile.id, { track, tile, at });
    if (layer === "piece") for (const key of keysOf(tile, at)) pieces.add(key);
  }

  function follow(event: BoardEvent, index: number): Change {
    const id = event.type === "moved" ? event.id : event.tile.id;
    let known = living.get(id);
    if (event.type === "spawned") {
      if (known) mismatch(index, `spawns tile ${id}, which is already on the board`);
      known = { track: { layer: event.layer, first: null, clips: [] }, tile: event.tile, at: event.at };
      tracks.push(known.track);
      living.set(id, known);
    }
    const cell = event.type === "moved" ? event.from : event.at;
    if (known?.at.col !== cell.col || known.at.row !== cell.row) {
      mismatch(index, `needs tile ${quote(id)} at ${formatCell(cell)}, but it is not there`);
    }
    const before = known.tile;
    if (event.type === "moved") known.at = event.to;
    if (event.type === "changed") known.tile = event.tile;
    if (event.type === "removed") living.delete(id);
    return { event, track: known.track, before, tile: known.tile, at: known.at, gravity };
  }

  const steps: Step[] = [];
  let step: Step | undefined;
  let number: number | undefined;
  for (const [index, event] of events.entries()) {
    // An event that a front-end slipped in without a step stays with the one before it.
    const numbered = Number.isInteger(event.step);
    // The glide to a new scene is a step of its own: after all of the old scene, and before anything of the new one.
    const isGlide = event.type === "scene" || events[index - 1]?.type === "scene";
    if (!step || isGlide || isDeal(event) || (numbered && event.step !== number))
      steps.push((step = { events: [], changes: [] }));
    if (numbered) number = event.step;
    step.events.push(event);
    if (changesBoard(event)) step.changes.push(follow(event, index));
  }
  for (const { changes } of steps) {
    movePieces(pieces, changes);
    markEntries(changes, pieces);
  }
  return { tracks, steps };
}
