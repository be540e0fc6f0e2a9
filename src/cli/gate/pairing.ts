// Which entry of a baseline is which level's, although files are renamed and renumbered, and levels edited.
import type { Entry } from "./baseline-file.js";

/** What a level and an entry are both known by. */
interface Identity extends Pick<Entry, "name" | "stage" | "fingerprint"> {
  readonly key: string;
}

/**
 * The fields on which a level and an entry may agree, the surest first. A name comes before the fingerprint, since an
 * edit may give a level just the rules of another.
 */
const LIKENESSES: readonly (readonly (keyof Identity)[])[] = [
  ["key", "name"],
  ["key", "fingerprint"],
  ["name", "fingerprint"],
  ["name"],
  ["key"],
  ["fingerprint"],
];

/** From the key of each level to that of its entry, if it has one. No entry is given to two levels. */
export function pairKeys(levels: readonly Identity[], entries: readonly Identity[]): Map<string, string> {
  const paired = new Map<string, string>();
  const unclaimed = new Set(entries);
  for (const fields of LIKENESSES) {
    for (const level of levels.filter(({ key }) => !paired.has(key))) {
      const [entry, twin] = [...unclaimed].filter(
        (each) => fields.every((field) => each[field] === level[field]) && each.stage === level.stage,
      );
      // Of several entries with the same rules any will do, but a name that several share tells nothing.
      if (!entry || (twin && !fields.includes("fingerprint"))) continue;
      unclaimed.delete(entry);
      paired.set(level.key, entry.key);
    }
  }
  return paired;
}
