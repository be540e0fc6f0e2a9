// Gathers what the built-in parts and the user's bring.
import type { FullLevel } from "../api/level.js";
import type { Kind } from "../api/mechanic.js";
import type { Problem } from "../core/problems.js";
import type { Catalog, Owned } from "../kernel/contracts/catalog.js";
import type { Part } from "../kernel/contracts/part.js";
import { refuseName } from "../parts/mechanics/check.js";
import { RESERVED } from "../parts/mechanics/reserved.js";
import type { Kit } from "./kit.js";

/** A field is read several times faster where every kind lists the same ones. A user's kinds stay as they were given. */
function giveOneLayout(kinds: Map<string, Owned<Kind>>, usersParts: readonly Part[]): void {
  const builtIn = Array.from(kinds).filter(([, { owner }]) => !usersParts.includes(owner));
  const blank: Record<string, unknown> = {};
  for (const [, { item }] of builtIn) for (const field of Object.keys(item)) blank[field] = undefined;
  for (const [name, { item, owner, like }] of builtIn) {
    kinds.set(name, { item: { ...blank, ...item }, owner, like, written: item });
  }
}

export function catalogOf(kit: Kit, usersParts: readonly Part[], level: FullLevel, problems: Problem[]): Catalog {
  function gather<Item>(
    itemsOf: (part: Part) => Readonly<Record<string, Item>> | undefined,
    reserved: readonly string[],
  ): Map<string, Owned<Item>> {
    const items = new Map<string, Owned<Item>>();
    const taken = new Set(reserved);
    for (const owner of kit.parts) {
      for (const [name, item] of Object.entries(itemsOf(owner) ?? {})) items.set(name, { item, owner });
    }
    for (const owner of usersParts) {
      for (const [name, item] of Object.entries(itemsOf(owner) ?? {})) {
        if (taken.has(name)) refuseName(owner, name);
        taken.add(name);
        // It replaces a built-in of its name, but takes its place in the order among the user's.
        items.delete(name);
        items.set(name, { item, owner });
      }
    }
    return items;
  }

  const catalog = {
    level,
    usersParts,
    kinds: gather((part) => part.kinds, RESERVED.kinds),
    scoring: gather((part) => part.scoring, RESERVED.scoring),
    boosters: gather((part) => part.boosters, RESERVED.boosters),
    moves: gather((part) => part.moves, RESERVED.moves),
    goals: gather((part) => part.goals, []),
    adviceFor: kit.adviceFor,
  };
  for (const part of kit.parts) part.adaptKinds?.(catalog.kinds, catalog, problems);
  giveOneLayout(catalog.kinds, usersParts);
  return catalog;
}
