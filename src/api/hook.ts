// The types by which a mechanic with a state of its own is also a plain `Mechanic`.
import type { Json } from "../core/types.js";

/**
 * `Value`, in a form that TypeScript accepts as `Json`, which an interface is not. It is the type of a mechanic's
 * `state`, so that you may declare that state as an interface.
 */
export type AsJson<Value> = Value extends Json ? Value : { [Key in keyof Value]: AsJson<Value[Key]> };

/**
 * A function of a mechanic. It is taken from a method, whose parameters TypeScript compares both ways, so that mechanics
 * of different states go into one list. Each is only ever given its own state.
 */
export type Hook<Arguments extends unknown[], Result = void> = { run(...values: Arguments): Result }["run"];
