// Which kinds a level can ever show, as far as that can be told without playing it.
import { LAYERS } from "../../board/board.js";
import type { Tile } from "../../core/types.js";
import { kindOf } from "../../kernel/contracts/catalog.js";
import type { Supplied } from "../../kernel/contracts/part.js";
import type { Rules } from "../../kernel/contracts/rules.js";
import { guard } from "../layers/guard.js";
import { specProblem } from "../layers/make-tile.js";

/** Ends the search if a mechanic's supplies never repeat. */
const MOST_SPECS = 100_000;

function laidOut({ layout }: Rules): Tile[] {
  return LAYERS.flatMap((layer) => layout.layers[layer].filter((tile) => tile !== undefined));
}

/** The tiles that play can bring: those of the level's fields, what its tiles supply, and what those supply in turn. */
export function withSupplies(rules: Rules): Supplied[] {
  const { level, catalog } = rules;
  const coming = new Map<string, Supplied>();
  const add = (spec: Supplied): unknown =>
    coming.size < MOST_SPECS && coming.set(JSON.stringify([spec.kind, spec.color, spec.data]), spec);
  const addSupplies = (spec: Omit<Supplied, "color">): void => {
    const { supplies, feed, data } = kindOf(catalog, spec);
    if (!supplies || (feed && !level.refill)) return;
    guard(catalog.kinds.get(spec.kind)!.owner, () => supplies(spec.data ?? data).forEach(add));
  };
  const brought = rules.tilesToCome;
  for (const spec of brought) if (!spec.isAfterWin) add(spec);
  laidOut(rules).forEach(addSupplies);
  // A map's `forEach` also visits the entries that are added on the way.
  coming.forEach((spec) => specProblem(catalog, spec) ?? addSupplies(spec));
  return [...Array.from(coming.values()), ...brought.filter(({ isAfterWin }) => isAfterWin)];
}

/** The kinds that can appear in a game. With a user's mechanic that is all of them, since it may place any. */
export function kindsInPlay(rules: Rules): string[] {
  if (rules.mechanics.length > 0) return Array.from(rules.catalog.kinds.keys());
  const coming = rules.tilesToCome.filter(({ isAfterWin }) => !isAfterWin);
  return Array.from(new Set([...laidOut(rules), ...coming].map(({ kind }) => kind)));
}
