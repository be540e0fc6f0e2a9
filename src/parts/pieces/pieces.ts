import { conflict, type Problem } from "../../core/problems.js";
import { list, text } from "../../core/schema.js";
import type { Part } from "../../kernel/contracts/part.js";
import type { Rules } from "../../kernel/contracts/rules.js";

function* check({ level, input }: Rules): Generator<Problem> {
  const mustBe = (field: string, value: string): Problem =>
    conflict([field], `${field} must be ${value} with input "${level.input}"`);
  if (input.traits.fillsBoard) {
    for (const field of ["refill", "mustMatch"] as const) if (level[field]) yield mustBe(field, "false");
  } else if (level.pieces.length > 0) yield mustBe("pieces", "empty");
}

/** The field `pieces`. Every input by which the player fills the board needs it, and says what a piece may be. */
export const pieces: Part = {
  name: "pieces",
  isPart: true,
  fields: () => ({ pieces: list(text(), 10_000) }),
  check,
};
