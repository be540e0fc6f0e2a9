// Gathers what the built-in parts and the user's bring.
import type { FullLevel } from "../api/level.js";
import type { Problem } from "../core/problems.js";
import type { Catalog, Owned } from "../kernel/contracts/catalog.js";
import type { Part, UsersPart } from "../kernel/contracts/part.js";
import type { Kit } from "./kit.js";

export function catalogOf(kit: Kit, usersParts: readonly UsersPart[], level: FullLevel, problems: Problem[]): Catalog {
  function gather<Item>(itemsOf: (part: Part) => Readonly<Record<string, Item>> | undefined): Map<string, Owned<Item>> {
    const items = new Map<string, Owned<Item>>();
    for (const owner of [...kit.parts, ...usersParts]) {
      for (const [name, item] of Object.entries(itemsOf(owner) ?? {})) {
        // A user's replaces a built-in of its name, but takes its place in the order among the user's.
        items.delete(name);
        items.set(name, { item, owner });
      }
    }
    return items;
  }

  const catalog = {
    level,
    usersParts,
    kinds: gather((part) => part.kinds),
    scoring: gather((part) => part.scoring),
    boosters: gather((part) => part.boosters),
    moves: gather((part) => part.moves),
    goals: gather((part) => part.goals),
    adviceFor: kit.adviceFor,
  };
  for (const part of kit.parts) part.adaptKinds?.(catalog.kinds, catalog, problems);
  return catalog;
}
