import type { Cell } from "../core/types.js";
import type { Kind } from "../engine/mechanic.js";
import { cross } from "./areas.js";

/** A special piece that clears its row or its column, and both with another of its family. */
export function lineKind(along: keyof Cell, colored: boolean): Kind {
  return {
    layer: "piece",
    colored,
    family: "line",
    fire: (context, { at, partner }) =>
      partner && context.kindOf(partner).family === "line"
        ? { cells: cross(at, 0), absorbs: true }
        : { cells: cross(at, 0).filter((cell) => cell[along] === at[along]) },
  };
}
