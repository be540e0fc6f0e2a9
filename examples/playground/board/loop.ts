// A link that closes a loop clears its whole color, so it is marked while it is held, and while that clearing shows.
import type { Cell, Move } from "tilefall";
import type { ControllerFrame } from "tilefall/controller";
import { sameCell } from "./field.js";
import type { Marks } from "./marks.js";

/** The closed part of a link, if it has come back to one of its cells. */
export function loopIn(link: readonly Cell[]): readonly Cell[] | undefined {
  const last = link.at(-1);
  const start = link.findIndex((cell) => last && sameCell(cell, last));
  return start >= 0 && start < link.length - 1 ? link.slice(start) : undefined;
}

/** Returns a function that must see every frame. `movesSoFar` are asked for the link, which no event holds. */
export function createLoopMarks(movesSoFar: () => readonly Move[]): (frame: ControllerFrame) => Marks {
  let marks: Marks = {};
  return ({ events, busy }) => {
    for (const event of events) {
      if (event.type !== "matched") continue;
      const link = event.loop && movesSoFar().findLast((move) => move.type === "link");
      marks = link ? { loop: loopIn(link.cells), enclosed: event.loop.inside } : {};
    }
    return busy ? marks : (marks = {});
  };
}
