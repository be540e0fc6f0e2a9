import type { Mechanic } from "../engine/mechanic.js";
import { lineKind } from "./line.js";

/** Pieces with no color that clear a row or a column. */
export const rocket: Mechanic = {
  name: "rocket",
  kinds: { rocketRow: /* @__PURE__ */ lineKind("row", false), rocketColumn: /* @__PURE__ */ lineKind("col", false) },
};
