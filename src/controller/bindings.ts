// Which key does what.
import { badArgument, quote, TilefallError } from "../core/errors.js";
import { isList } from "../core/json.js";
import type { Cell } from "../core/types.js";
import { readFields } from "../timeline/options.js";
import type { Control, KeyMap, KeyPress } from "./types.js";

/** What each key does, by its code. */
export type Bindings = ReadonlyMap<string, Control>;

const DEFAULT_KEYS: Required<KeyMap> = {
  left: ["ArrowLeft"],
  right: ["ArrowRight"],
  up: ["ArrowUp"],
  down: ["ArrowDown"],
  confirm: ["Enter", "Space"],
  cancel: ["Escape"],
  clockwise: ["KeyX"],
  counterclockwise: ["KeyZ"],
  fire: ["KeyF"],
  raise: ["KeyR"],
};

export const ARROW_STEPS: Readonly<Partial<Record<Control, Cell>>> = {
  left: { col: -1, row: 0 },
  right: { col: 1, row: 0 },
  up: { col: 0, row: -1 },
  down: { col: 0, row: 1 },
};

/** The key codes that browsers give. Control, Alt and Meta are left out: a press with one of them is the browser's. */
const CODE = new RegExp(
  "^(Key[A-Z]|Digit\\d|F\\d\\d?|(Numpad|Intl)\\w+|Arrow(Up|Down)|(Arrow|Shift|Bracket)(Left|Right)|Page(Up|Down)|" +
    "Back(quote|slash|space)|CapsLock|Comma|Delete|End|Enter|Equal|Escape|Home|Insert|Minus|Period|Quote|Semicolon|" +
    "Slash|Space|Tab)$",
);

/**
 * Reads the option `keys`. A code that the option gives to one control is taken from the control that had it by
 * default.
 */
export function bindingsOf(keys: KeyMap = {}): Bindings {
  const own = new Map<string, Control>();
  for (const [control, codes] of readFields("options.keys", keys, Object.keys(DEFAULT_KEYS))) {
    const name = `options.keys.${control}`;
    if (!isList(codes)) badArgument(name, 'a list of key codes, such as ["KeyA"]', codes);
    for (const [place, code] of codes.entries()) {
      if (typeof code !== "string" || !CODE.test(code))
        badArgument(`${name}[${place}]`, 'the code of a key, such as "KeyA", "Digit1", "Space" or "ArrowUp"', code);
      const other = own.get(code) ?? control;
      if (other !== control)
        throw new TilefallError("bad-argument", `options.keys: ${quote(code)} is both ${other} and ${control}`);
      own.set(code, control as Control);
    }
  }
  for (const [control, codes] of Object.entries(DEFAULT_KEYS) as [Control, string[]][]) {
    if (keys[control] === undefined) for (const code of codes) own.set(code, own.get(code) ?? control);
  }
  return own;
}

/** The code that a key's name has on an American keyboard. */
function codeOfName(key: string): string {
  if (/^[a-z]$/i.test(key)) return `Key${key.toUpperCase()}`;
  return key === " " ? "Space" : /^\d$/.test(key) ? `Digit${key}` : key;
}

/** Where on the keyboard a key is, which is the same in every language. */
export function codeOf(press: KeyPress): string {
  // Not `isRecord`, which refuses a browser's events.
  const { key, code } = Object(press) as Record<string, unknown>;
  if (typeof code === "string" && code !== "") return code;
  return typeof key === "string"
    ? codeOfName(key)
    : badArgument("press", "{ code }, { key }, or a keyboard event", press);
}

export function controlOf(bindings: Bindings, press: KeyPress): Control | undefined {
  const code = codeOf(press);
  // The number pad has an Enter of its own and, with Num Lock off, arrows.
  return bindings.get(code) ?? (code.startsWith("Numpad") ? bindings.get(press.key ?? "") : undefined);
}
