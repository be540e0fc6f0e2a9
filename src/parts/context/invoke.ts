// Runs a hook with its owner's context, so that whatever goes wrong in it is reported under that name.
import type { Context } from "../../api/context.js";
import type { Part } from "../../kernel/contracts/part.js";
import type { Live } from "../../kernel/live/live.js";
import { guard } from "../layers/guard.js";
import { createBasicContext, type BasicContext } from "./basic.js";
import { createContext } from "./full.js";

type Invoke = <Result>(live: Live, owner: Part, hook: (context: Context) => Result) => Result;

/** Built-in parts are known to end, so they get a context with no meter. A user's mechanic brings its own. */
function invoker(create: (live: Live, cause: string) => BasicContext): Invoke {
  const contextsOf = (): Map<Part, BasicContext> => new Map();
  return (live, owner, hook) => {
    if (owner.invoke) return owner.invoke(live, hook);
    const contexts = live.own(contextsOf);
    let context = contexts.get(owner);
    if (!context) contexts.set(owner, (context = create(live, owner.name)));
    return guard(owner, () => hook(context as Context));
  };
}

export const invoke = /* @__PURE__ */ invoker(createContext);

/** For `fire` and `isDue`, in which a built-in kind asks for no more than the basic context. */
export const invokeBasic = /* @__PURE__ */ invoker(createBasicContext);
