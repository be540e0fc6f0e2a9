import { messageOf } from "./ui/dom.js";
import { warn } from "./ui/notices.js";

/** A value that outlasts a reload. */
export interface Slot<Value> {
  load(): Value;
  save(value: Value): void;
}

const PREFIX = "tilefall:";

/** Where storage is blocked, even looking at it throws. */
export function attempt<Value>(use: () => Value): Value | undefined {
  try {
    return use();
  } catch {
    return undefined;
  }
}

/** By key. Where storage is blocked or full, a value still lasts until the page closes. */
const unsaved = new Map<string, unknown>();

/** Puts what cannot be read under a key that is free, so that no later save overwrites it, and says so. */
export function setAside(name: string, what: string, text: string, error: unknown): void {
  let spare = `${PREFIX}${name}:damaged`;
  for (let copy = 2; localStorage.getItem(spare) !== null; copy++) spare = `${PREFIX}${name}:damaged-${copy}`;
  localStorage.setItem(spare, text);
  warn(`The saved ${what} could not be read: ${messageOf(error)}\nIt is kept in local storage as "${spare}".`);
}

/** `restore` checks what was saved, and throws if it is damaged. `what` names the value in messages. */
export function slot<Value>(name: string, what: string, fresh: Value, restore: (saved: unknown) => Value): Slot<Value> {
  const key = PREFIX + name;

  function read(): Value {
    const text = localStorage.getItem(key);
    if (text === null) return fresh;
    try {
      return restore(JSON.parse(text));
    } catch (error) {
      setAside(name, what, text, error);
      localStorage.removeItem(key);
      return fresh;
    }
  }

  return {
    load: () => (unsaved.get(key) as Value | undefined) ?? attempt(read) ?? fresh,
    save(value) {
      try {
        // Reading first sets aside anything damaged, or throws before it can be overwritten.
        read();
        localStorage.setItem(key, JSON.stringify(value));
        unsaved.delete(key);
      } catch {
        // Once, or the warning would come back with every move.
        if (!unsaved.has(key))
          warn(`The ${what} cannot be saved, because storage is full or blocked. It lasts until this page closes.`);
        unsaved.set(key, value);
      }
    },
  };
}

export function forget(name: string): void {
  unsaved.delete(PREFIX + name);
  attempt(() => localStorage.removeItem(PREFIX + name));
}

/** The names of all that has been saved. */
export const savedNames = (): string[] =>
  [...new Set([...unsaved.keys(), ...(attempt(() => Object.keys(localStorage)) ?? [])])].flatMap((key) =>
    key.startsWith(PREFIX) ? key.slice(PREFIX.length) : [],
  );

/** A value that only this tab has, as JSON. It is `undefined` if it cannot be read, and saving that removes it. */
export const sessionSlot = (name: string): Slot<unknown> => ({
  load: () => attempt((): unknown => JSON.parse(sessionStorage.getItem(PREFIX + name) ?? "")),
  save(value) {
    attempt(() => sessionStorage.removeItem(PREFIX + name));
    if (value !== undefined) attempt(() => sessionStorage.setItem(PREFIX + name, JSON.stringify(value)));
  },
});

/** A value that each tab has for itself. A new tab starts with the one that was saved last. */
export function tabSlot<Value>(name: string, restore: (saved: unknown) => Value): Slot<Value | undefined> {
  const [own, key] = [sessionSlot(name), PREFIX + name];
  return {
    load: () => attempt(() => restore(own.load() ?? JSON.parse(localStorage.getItem(key) ?? ""))),
    save(value) {
      own.save(value);
      attempt(() => localStorage.setItem(key, JSON.stringify(value)));
    },
  };
}
