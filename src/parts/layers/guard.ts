import { quote, TilefallError } from "../../core/errors.js";
import type { Part } from "../../kernel/contracts/part.js";

/** Runs a function of a kind, booster or mechanic, so that whatever goes wrong is reported under its owner's name. */
export function guard<Result>({ name }: Pick<Part, "name">, run: () => Result): Result {
  try {
    return run();
  } catch (cause) {
    if (cause instanceof TilefallError && cause.code === "bad-mechanic") throw cause;
    const what = cause instanceof Error ? cause.message : quote(cause);
    throw new TilefallError("bad-mechanic", `mechanic ${quote(name)} failed: ${what}`, { cause });
  }
}
