import type { Mechanic } from "../engine/mechanic.js";
import { lineKind } from "./line.js";

/** Colored pieces that clear a row or a column. */
export const striped: Mechanic = {
  name: "striped",
  kinds: { stripedRow: lineKind("row", true), stripedColumn: lineKind("col", true) },
};
