// Each level has a key of its own in local storage, so that tabs on different levels never meet.
import { forget, savedNames, slot, type Slot } from "../../storage.js";
import { restoreSheet, type Sheet } from "./sheet.js";

const slotOf = (id: string): Slot<Sheet | null> => slot<Sheet | null>(`level:${id}`, "level", null, restoreSheet);

export const shelf = {
  read: (id: string): Sheet | undefined => slotOf(id).load() ?? undefined,
  write: (id: string, sheet: Sheet): void => slotOf(id).save(sheet),
  remove: (id: string): void => forget(`level:${id}`),
  /** Oldest first. */
  list(): { id: string; sheet: Sheet }[] {
    const ids = savedNames().flatMap((name) => /^level:(\w+)$/.exec(name)?.[1] ?? []);
    return ids.sort().flatMap((id) => {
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
