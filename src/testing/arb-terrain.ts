import * as fc from "fast-check";
import { contains } from "../board/board.js";
import type { Tiling } from "../board/geometry.js";
import type { Gravity } from "../board/terrain.js";
import type { Cell, Terrain, Wall } from "../core/types.js";

/** A terrain for a board of any size. Places and signs wrap around it, so the size can shrink by itself. */
export interface RandomTerrain {
  readonly tiling: Tiling;
  /** A direction, or the signs of a map. */
  readonly gravity: "down" | "up" | "left" | "right" | readonly string[];
  /** Each wall is on one side of a cell: below it, on its right, or on the third such side that a hex has. */
  readonly walls: readonly (readonly [place: number, side: number])[];
}

/** Shrinks toward plain squares. */
export function arbTerrain(): fc.Arbitrary<RandomTerrain> {
  // Gravity can run in a loop only with all four directions, so no map has more than three.
  const maps = ["v<>", "^<>", "v^>", "v^<"].map((signs) =>
    fc.array(fc.constantFrom(...Array.from(signs)), { minLength: 1, maxLength: 40, size: "max" }),
  );
  return fc.record({
    tiling: fc.constantFrom("square", "square", "square", "square", "hex", "hex", "hexRows"),
    gravity: fc.oneof({ withCrossShrink: true }, fc.constantFrom("down", "up", "left", "right"), fc.oneof(...maps)),
    walls: fc.array(fc.tuple(fc.nat(16383), fc.nat(2)), { maxLength: 12 }),
  });
}

/** On `hex`, what would fall sideways falls down. On `hexRows` nothing falls. */
function gravityOf({ tiling, gravity }: RandomTerrain, width: number, height: number): Gravity {
  if (tiling === "hexRows") return "none";
  if (typeof gravity === "string") return tiling === "hex" && gravity !== "up" ? "down" : gravity;
  const signs = tiling === "hex" ? gravity.map((sign) => sign.replace(/[<>]/, "v")) : gravity;
  return Array.from({ length: height }, (_, row) =>
    Array.from({ length: width }, (_, col) => signs[(row * width + col) % signs.length]).join(""),
  );
}

function cellBeyond({ col, row }: Cell, side: number, tiling: Tiling): Cell {
  if (side === 0) return { col, row: row + 1 };
  if (side === 1 || tiling === "square") return { col: col + 1, row };
  return tiling === "hex"
    ? { col: col + 1, row: row + (col % 2) * 2 - 1 }
    : { col: col + (row % 2) * 2 - 1, row: row + 1 };
}

/** The fields in which a terrain differs from a plain board. */
export function terrainFields(terrain: RandomTerrain, width: number, height: number): Terrain {
  const { tiling } = terrain;
  const gravity = gravityOf(terrain, width, height);
  const walls = terrain.walls
    .map(([place, side]): Wall => {
      const from = { col: place % width, row: Math.floor(place / width) % height };
      return { from, to: cellBeyond(from, side, tiling) };
    })
    .filter(({ to }) => contains({ width, height }, to));
  return {
    ...(tiling !== "square" && { tiling }),
    ...(gravity !== "down" && { gravity }),
    ...(walls.length > 0 && { walls }),
  };
}
