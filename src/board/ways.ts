// The way that an event takes a tile, and how long it is.
import type { GameEvent } from "../core/events.js";
import type { Cell } from "../core/types.js";
import type { Path } from "./grid.js";

/** A diagonal counts as one, so that tiles that slide keep level with those that fall. */
export function distance(a: Cell, b: Cell): number {
  return Math.max(Math.abs(a.col - b.col), Math.abs(a.row - b.row));
}

export function pathOf(event: GameEvent<"moved" | "spawned">): Path {
  return event.path ?? [event.type === "moved" ? [event.from, event.to] : [event.from ?? event.at, event.at]];
}

/** In cells. A jump from one leg to the next counts as one. */
export function lengthOf(path: Path): number {
  let length = path.length - 1;
  for (const leg of path)
    for (let place = 1; place < leg.length; place++) length += distance(leg[place - 1]!, leg[place]!);
  return length;
}
