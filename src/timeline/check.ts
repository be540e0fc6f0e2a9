import { badArgument } from "../core/errors.js";
import type { GameEvent } from "../core/events.js";
import { checkAnyCell, checkNumber, isObject } from "../core/sprites.js";

/** Room for a stack of refills above the tallest board, many times over. It bounds the work that one event can ask for. */
const FARTHEST = 1024;
const LAYERS: readonly unknown[] = ["fixture", "floor", "piece", "cover"];

function checkCell(name: string, value: unknown): void {
  const { col, row } = checkAnyCell(name, value);
  if (Math.abs(col) > FARTHEST || Math.abs(row) > FARTHEST) badArgument(name, "a cell on or near the board", value);
}

function checkList(name: string, value: unknown, least: number, check: (name: string, item: unknown) => void): void {
  if (!Array.isArray(value) || value.length < least) badArgument(name, least ? "a list, not empty" : "a list", value);
  for (const [index, item] of (value as unknown[]).entries()) check(`${name}[${index}]`, item);
}

function checkEvent(name: string, event: unknown): void {
  if (!isObject(event) || typeof event.type !== "string") badArgument(name, "an event, with a type", event);
  const { type, tile, at, from, path } = event;
  if (type === "moved") {
    checkCell(`${name}.from`, from);
    checkCell(`${name}.to`, event.to);
    if (path !== undefined) checkList(`${name}.path`, path, 1, (place, leg) => checkList(place, leg, 1, checkCell));
  } else if (type === "scored") {
    checkNumber(`${name}.points`, event.points);
    if (at !== null) checkCell(`${name}.at`, at);
  } else if (type === "spawned" || type === "changed" || type === "removed" || type === "triggered") {
    if (!isObject(tile) || !Number.isInteger(tile.id)) badArgument(`${name}.tile`, "a tile, with an id", tile);
    checkCell(`${name}.at`, at);
    if (type === "triggered") checkList(`${name}.cells`, event.cells, 0, checkCell);
    if (type === "spawned" && from !== undefined) checkCell(`${name}.from`, from);
    if (type === "spawned" && !LAYERS.includes(event.layer)) badArgument(`${name}.layer`, "a layer", event.layer);
  }
}

/** Checks the fields that a timeline reads. An event of any other type needs only its `type`. */
export function checkEvents(events: readonly GameEvent[]): void {
  checkList("events", events, 0, checkEvent);
}
