// Special pieces that clear a row or a column, and both with another of their family.
import type { Blast, Shot } from "../../api/mechanic.js";
import type { Cell } from "../../core/types.js";
import type { Part } from "../../kernel/contracts/part.js";
import type { BasicContext } from "../context/basic.js";
import { firing } from "../specials/firing.js";

/** The rows and the columns within `radius` of a cell. */
export function cross(context: BasicContext, at: Cell, radius: number): Cell[] {
  return [...context.line(at, "row", radius), ...context.line(at, "column", radius)];
}

function linePart(name: string, axis: "row" | "column", colored: boolean): Part {
  const fire = (context: BasicContext, { at, partner }: Shot): Blast =>
    partner && context.kindOf(partner).family === "line"
      ? { cells: cross(context, at, 0), absorbs: true }
      : { cells: context.line(at, axis) };
  return { name, isPart: true, needs: [firing], kinds: { [name]: { layer: "piece", colored, family: "line", fire } } };
}

/** A colored piece that clears its row. */
export const stripedRow: Part = /* @__PURE__ */ linePart("stripedRow", "row", true);
/** A colored piece that clears its column. */
export const stripedColumn: Part = /* @__PURE__ */ linePart("stripedColumn", "column", true);
/** A piece with no color that clears its row. */
export const rocketRow: Part = /* @__PURE__ */ linePart("rocketRow", "row", false);
/** A piece with no color that clears its column. */
export const rocketColumn: Part = /* @__PURE__ */ linePart("rocketColumn", "column", false);
