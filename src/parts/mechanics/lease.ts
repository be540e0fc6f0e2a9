// Lends a mechanic its context for the length of one hook. It has a budget of uses, which ends an endless loop.
import type { Context } from "../../api/context.js";
import type { Mechanic } from "../../api/mechanic.js";
import type { Part, UsersPart } from "../../kernel/contracts/part.js";
import type { Live } from "../../kernel/live/live.js";
import { createContext } from "../context/full.js";
import { guard } from "../layers/guard.js";

interface Leases {
  readonly contexts: Map<Part, Context>;
  /** How many more uses the running hook has; negative while none runs. */
  budget: number;
}

/** A method, getter or setter of the context. */
type Use = (...values: unknown[]) => unknown;
type Member = Partial<Record<"value" | "get" | "set", unknown>>;

const leasesOf = (): Leases => ({ contexts: new Map(), budget: -1 });

function meteredContext(live: Live, owner: Part, leases: Leases): Context {
  const spend = (uses: number): void => {
    if ((leases.budget -= uses) >= 0) return;
    // Guarded here, since a context that is used after its hook is under no other guard.
    guard(owner, () => {
      throw new Error("it loops, or uses its context outside its hook");
    });
  };
  const metered =
    (use: Use): Use =>
    (...values) => {
      spend(1);
      return use(...values);
    };
  // Every use counts, even of a function that was taken from the context, so that any loop that waits on the game ends.
  const context = createContext(live, owner.name, spend);
  const members: Record<string, Member> = Object.getOwnPropertyDescriptors(context);
  for (const member of Object.values(members)) {
    for (const role of ["value", "get", "set"] as const) {
      const use = member[role];
      if (typeof use === "function") member[role] = metered(use as Use);
    }
  }
  return Object.defineProperties({}, members as PropertyDescriptorMap) as Context;
}

function withContext<Result>(live: Live, owner: Part, hook: (context: Context) => Result): Result {
  const leases = live.own(leasesOf);
  let context = leases.contexts.get(owner);
  if (!context) leases.contexts.set(owner, (context = meteredContext(live, owner, leases)));
  const outer = leases.budget;
  leases.budget = 100_000 + 100 * live.rules.cells.length;
  try {
    return hook(context);
  } finally {
    leases.budget = outer;
  }
}

/** The part under whose name, and with whose budget, a mechanic's functions run. */
export function ownerOf(mechanic: Mechanic): UsersPart {
  const owner: UsersPart = {
    name: mechanic.name,
    isPart: true,
    mechanic,
    invoke: (live, hook) => guard(owner, () => withContext(live, owner, hook)),
  };
  return owner;
}
