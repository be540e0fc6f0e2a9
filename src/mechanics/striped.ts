import type { Mechanic } from "../engine/mechanic.js";
import { lineKind } from "./line.js";

/** Colored pieces that clear a row or a column. */
export const striped: Mechanic = {
  name: "striped",
  kinds: { stripedRow: /* @__PURE__ */ lineKind("row", true), stripedColumn: /* @__PURE__ */ lineKind("col", true) },
};
