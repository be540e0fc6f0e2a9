import { messageOf } from "./ui/dom.js";
import { warn } from "./ui/notices.js";

/** A value that outlasts a reload. */
export interface Slot<Value> {
  load(): Value;
  save(value: Value): void;
}

/** Moves what cannot be read to a key that is free, so that no later save overwrites it. */
function setAside(key: string, text: string): string {
  let spare = `${key}:damaged`;
  for (let copy = 2; localStorage.getItem(spare) !== null; copy++) spare = `${key}:damaged-${copy}`;
  localStorage.setItem(spare, text);
  localStorage.removeItem(key);
  return spare;
}

/** `restore` checks what was saved, and throws if it is damaged. `what` names the value in messages. */
export function slot<Value>(name: string, what: string, fresh: Value, restore: (saved: unknown) => Value): Slot<Value> {
  const key = `tilefall:${name}`;
  // Where storage is blocked or full, the value still lasts until the page closes.
  let unsaved: Value | undefined;

  function read(): Value {
    const text = localStorage.getItem(key);
    if (text === null) return fresh;
    try {
      return restore(JSON.parse(text));
    } catch (error) {
      const spare = setAside(key, text);
      warn(`The saved ${what} could not be read: ${messageOf(error)}\nIt is kept in local storage as "${spare}".`);
      return fresh;
    }
  }

  return {
    load() {
      try {
        return unsaved ?? read();
      } catch {
        return fresh;
      }
    },
    save(value) {
      try {
        // Reading first sets aside anything damaged, or throws before it can be overwritten.
        read();
        localStorage.setItem(key, JSON.stringify(value));
        unsaved = undefined;
      } catch {
        unsaved = value;
        warn(`The ${what} cannot be saved, because storage is full or blocked. It lasts until this page closes.`);
      }
    },
  };
}
