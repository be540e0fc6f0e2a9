import type { Assembly, Part } from "../../kernel/contracts/part.js";
import { merging } from "../../reducers/merge-lines.js";

function install(rules: Assembly): void {
  rules.shapes = merging(rules.shapes);
}

/** The field `match.merge`, which makes one match of the lines of a color that touch. */
export const merge: Part = { name: "merge", isPart: true, order: 150, install };
