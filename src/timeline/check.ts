import { checkCell, LAYERS } from "../board/board.js";
import { badArgument } from "../core/errors.js";
import type { GameEvent } from "../core/events.js";
import { isRecord } from "../core/json.js";
import { checkNumber } from "../core/numbers.js";
import type { Cell, Layer } from "../core/types.js";

/**
 * The farthest column or row of an event. It leaves room for the longest stack of refills, and bounds the work for one
 * event.
 */
const FARTHEST = 2047;

function checkNear(name: string, value: unknown): void {
  const { col, row } = checkCell(name, value as Cell);
  if (Math.abs(col) > FARTHEST || Math.abs(row) > FARTHEST) badArgument(name, "a cell on or near the board", value);
}

function checkList(name: string, value: unknown, least: number, check: (name: string, item: unknown) => void): void {
  if (!Array.isArray(value) || value.length < least) badArgument(name, least ? "a list, not empty" : "a list", value);
  for (const [index, item] of (value as unknown[]).entries()) check(`${name}[${index}]`, item);
}

function checkCorner(name: string, corner: unknown): void {
  if (!isRecord(corner) || ![corner.x, corner.y].every(Number.isFinite)) badArgument(name, "a point", corner);
}

function checkEvent(name: string, event: unknown): void {
  if (!isRecord(event) || typeof event.type !== "string") badArgument(name, "an event, with a type", event);
  const { type, tile, at, from, path } = event;
  if ((type === "moved" || type === "spawned") && path !== undefined) {
    checkList(`${name}.path`, path, 1, (place, leg) => checkList(place, leg, 1, checkNear));
  }
  if (type === "moved") {
    checkNear(`${name}.from`, from);
    checkNear(`${name}.to`, event.to);
  } else if (type === "hand") {
    checkList(`${name}.hand`, event.hand, 0, () => undefined);
  } else if (type === "scored") {
    checkNumber(`${name}.points`, event.points);
    if (at !== null) checkNear(`${name}.at`, at);
  } else if (type === "spawned" || type === "changed" || type === "removed" || type === "triggered") {
    if (!isRecord(tile) || !Number.isInteger(tile.id)) badArgument(`${name}.tile`, "a tile, with an id", tile);
    checkNear(`${name}.at`, at);
    if (type === "triggered") checkList(`${name}.cells`, event.cells, 0, checkNear);
    if (type === "spawned" && from !== undefined) checkNear(`${name}.from`, from);
    if (type === "spawned" && event.corners !== undefined) checkList(`${name}.corners`, event.corners, 1, checkCorner);
    if (type === "spawned" && !LAYERS.includes(event.layer as Layer))
      badArgument(`${name}.layer`, "a layer", event.layer);
  }
}

/** Checks the fields that a timeline reads. An event of any other type needs only its `type`. */
export function checkEvents(events: readonly GameEvent[]): void {
  checkList("events", events, 0, checkEvent);
}
