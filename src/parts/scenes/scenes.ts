import { MAX_SIDE } from "../../board/board.js";
import { cellSchema } from "../../board/schemas.js";
import { fields, list, whole } from "../../core/schema.js";
import type { Part } from "../../kernel/contracts/part.js";

/** The field `scenes`: the parts of the board that are played one after another. */
export const scenes: Part = {
  name: "scenes",
  isPart: true,
  fields() {
    const side = whole(1, MAX_SIDE);
    return { scenes: list(fields({ at: cellSchema(), width: side, height: side }, { goals: list(whole(0)) })) };
  },
};
