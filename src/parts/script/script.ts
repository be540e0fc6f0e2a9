import { anything, list } from "../../core/schema.js";
import type { Part } from "../../kernel/contracts/part.js";

/** The field `script`: the moves that the player must make first. */
export const script: Part = { name: "script", isPart: true, fields: () => ({ script: list(anything) }) };
