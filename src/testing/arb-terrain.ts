import * as fc from "fast-check";
import type { Terrain, Wall } from "../core/types.js";

/** A terrain for a board of any size. Places and signs wrap around it, so the size can shrink by itself. */
export interface TerrainPlan {
  readonly isHex: boolean;
  /** A direction, or the signs of a map. */
  readonly gravity: "down" | "up" | "left" | "right" | readonly string[];
  /** Each stands on one side of a cell: below it, on its right, or on the other right side that a hex has. */
  readonly walls: readonly (readonly [place: number, side: number])[];
}

/** It shrinks toward plain squares. */
export function arbTerrain(): fc.Arbitrary<TerrainPlan> {
  // A loop needs all four directions.
  const maps = ["v<>", "^<>", "v^>", "v^<"].map((signs) =>
    fc.array(fc.constantFrom(...Array.from(signs)), { minLength: 1, maxLength: 40, size: "max" }),
  );
  return fc.record({
    isHex: fc.constantFrom(false, false, true),
    gravity: fc.oneof({ withCrossShrink: true }, fc.constantFrom("down", "up", "left", "right"), fc.oneof(...maps)),
    walls: fc.array(fc.tuple(fc.nat(16383), fc.nat(2)), { maxLength: 12 }),
  });
}

/** The fields in which a plan differs from a plain board. On hexes, what would fall sideways falls down. */
export function drawTerrain(
  { isHex, gravity: drawn, walls: sides }: TerrainPlan,
  width: number,
  height: number,
): Terrain {
  const rowOf = (signs: readonly string[], row: number): string =>
    Array.from({ length: width }, (_, col) => signs[(row * width + col) % signs.length]).join("");
  const gravity =
    typeof drawn === "string"
      ? isHex && drawn !== "up"
        ? "down"
        : drawn
      : Array.from({ length: height }, (_, row) =>
          isHex ? rowOf(drawn, row).replace(/[<>]/g, "v") : rowOf(drawn, row),
        );
  const walls = sides
    .map(([place, side]): Wall => {
      const [col, row] = [place % width, Math.floor(place / width) % height];
      const slant = isHex && side === 2 ? (col % 2) * 2 - 1 : 0;
      return { from: { col, row }, to: side === 0 ? { col, row: row + 1 } : { col: col + 1, row: row + slant } };
    })
    .filter(({ to }) => to.col < width && to.row >= 0 && to.row < height);
  return {
    ...(isHex && { tiling: "hex" }),
    ...(gravity !== "down" && { gravity }),
    ...(walls.length > 0 && { walls }),
  };
}
