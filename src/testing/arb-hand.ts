// The fields of random levels in which the player places or shoots pieces from a hand.
import * as fc from "fast-check";
import type { Level } from "../api/level.js";
import { colorLetter } from "./arb-board.js";

interface RandomHand {
  /** No shape is larger than 3×3, so that they fit most boards. */
  readonly shapes: readonly string[];
  /** The colors of the level's own pieces. */
  readonly letters: readonly string[];
  /** A match rule for full lines or boxes. Without one, the level keeps its rule of colors. */
  readonly filling: Level["match"];
}

function arbShape(): fc.Arbitrary<string> {
  const side = fc.integer({ min: 1, max: 3 });
  return fc.tuple(side, side, fc.nat(511)).map(([width, height, gaps]) => {
    // The first cell is never a gap.
    const signAt = (place: number): string => (((gaps << 1) >> place) & 1 ? "." : "X");
    const rowAt = (row: number): string => Array.from({ length: width }, (_, col) => signAt(3 * row + col)).join("");
    return Array.from({ length: height }, (_, row) => rowAt(row)).join("/");
  });
}

export function arbHand(): fc.Arbitrary<RandomHand> {
  return fc.record({
    shapes: fc.array(arbShape(), { minLength: 1, maxLength: 5 }),
    letters: fc.array(fc.nat(1).map(colorLetter), { maxLength: 4 }),
    filling: fc.constantFrom({ full: true }, { full: true, box: 2 }, { full: true, box: 3, line: 4 }, undefined),
  });
}

/** Gives a level the fields that its input needs, if the input has a hand. */
export function withHand(level: Level, input: string, { shapes, letters, filling }: RandomHand): Level {
  if (input === "shoot") {
    const rise = level.rise?.every ? level.rise : null;
    return {
      ...level,
      tiling: "hexRows",
      gravity: "none",
      walls: [],
      portals: [],
      compress: false,
      rise,
      pieces: letters,
    };
  }
  if (input !== "place") return level;
  const pieces = letters.flatMap((color, place) => shapes[place]?.replace(/X/g, color) ?? []);
  return { ...level, tiling: "square", shapes, pieces, ...(filling && { match: filling, specials: [], rise: null }) };
}
