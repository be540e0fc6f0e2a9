// What a hook keeps as `context.state`.
import type { State } from "../../api/state.js";
import { hasOwn } from "../../core/built-ins.js";
import type { Json } from "../../core/types.js";
import type { Live } from "../../kernel/live/live.js";

export function memoryOf({ mechanics = {} }: Pick<State, "mechanics">, name: string): Json | undefined {
  return hasOwn(mechanics, name) ? mechanics[name] : undefined;
}

export function remember({ saved }: Live, name: string, value: Json): void {
  saved.mechanics = { ...saved.mechanics, [name]: value };
}
