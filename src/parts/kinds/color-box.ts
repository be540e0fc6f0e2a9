import { fields, flawOf, whole } from "../../core/schema.js";
import type { Part } from "../../kernel/contracts/part.js";
import { blockers } from "../layers/blockers.js";

/** A fixed piece that loses a hit to a blast, or to a match beside it that has the `color` of its data. */
export const colorBox: Part = {
  name: "colorBox",
  isPart: true,
  needs: [blockers],
  kinds: {
    colorBox: {
      layer: "piece",
      fixed: true,
      brittle: true,
      maxHits: 5,
      checkData: (data = {}, { level }) => flawOf(fields({ color: whole(0, level.colors - 1) }), data, "data"),
      breaksFor: ({ data }, color) => (data as { color: number }).color === color,
    },
  },
};
