// Each level has a key of its own in local storage, so that tabs on different levels never meet.
import { slot, type Slot } from "../../storage.js";
import { restoreSheet, type Sheet } from "./sheet.js";

const slots = new Map<string, Slot<Sheet | null>>();

function slotOf(id: string): Slot<Sheet | null> {
  const known = slots.get(id) ?? slot<Sheet | null>(`level:${id}`, "level", null, restoreSheet);
  slots.set(id, known);
  return known;
}

/** Where storage is blocked, even looking at it throws. */
function attempt<Value>(use: () => Value): Value | undefined {
  try {
    return use();
  } catch {
    return undefined;
  }
}

export const shelf = {
  read: (id: string): Sheet | undefined => slotOf(id).load() ?? undefined,
  write: (id: string, sheet: Sheet): void => slotOf(id).save(sheet),
  remove(id: string): void {
    slots.delete(id);
    attempt(() => localStorage.removeItem(`tilefall:level:${id}`));
  },
  /** Oldest first. */
  list(): { id: string; sheet: Sheet }[] {
    const keys = attempt(() => Object.keys(localStorage)) ?? [];
    const ids = new Set([...slots.keys(), ...keys.flatMap((key) => /^tilefall:level:(\w+)$/.exec(key)?.[1] ?? [])]);
    return [...ids].sort().flatMap((id) => {
      const sheet = shelf.read(id);
      return sheet ? { id, sheet } : [];
    });
  },
};

export const newId = (): string => Date.now().toString(36) + Math.random().toString(36).slice(2, 8);

/** Moves the one draft that version 0.1.0 kept onto the shelf. */
export function adoptOldDraft(): { id: string; sheet: Sheet } | undefined {
  const sheet = slot<Sheet | null>("draft", "level", null, (level) => restoreSheet({ level })).load();
  if (!sheet) return undefined;
  const id = newId();
  shelf.write(id, sheet);
  if (localStorage.getItem(`tilefall:level:${id}`) !== null) localStorage.removeItem("tilefall:draft");
  return { id, sheet };
}

/** A value that each tab has for itself. A new tab starts with the one that was saved last. */
export function tabSlot<Value>(name: string, restore: (saved: unknown) => Value): Slot<Value | undefined> {
  const key = `tilefall:${name}`;
  return {
    load: () => attempt(() => restore(JSON.parse(sessionStorage.getItem(key) ?? localStorage.getItem(key) ?? ""))),
    save(value) {
      const text = JSON.stringify(value);
      for (const storage of [() => sessionStorage, () => localStorage]) attempt(() => storage().setItem(key, text));
    },
  };
}
