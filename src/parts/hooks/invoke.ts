import type { Context } from "../../api/context.js";
import type { Part } from "../../kernel/contracts/part.js";
import { guard } from "../../kernel/kinds/guard.js";
import type { Live } from "../../kernel/live/live.js";
import { withContext } from "./lease.js";

/** Runs a hook with its owner's context, so that whatever goes wrong in it is reported under that name. */
export function invoke<Result>(live: Live, owner: Part, hook: (context: Context) => Result): Result {
  return guard(owner, () => withContext(live, owner, hook));
}
