// Which kinds a level can ever show, as far as that can be told without playing it.
import type { TileSpec } from "../../api/level.js";
import { LAYERS } from "../../board/board.js";
import type { Tile } from "../../core/types.js";
import { kindOf } from "../contracts/catalog.js";
import type { Rules } from "../contracts/rules.js";
import { guard } from "./invoke.js";
import { specProblem } from "./make-tile.js";

type Spec = Pick<TileSpec, "kind" | "color" | "data">;

/** For a mechanic whose supplies never repeat. */
const MOST_SPECS = 100_000;

function laidOut({ layout }: Rules): Tile[] {
  return LAYERS.flatMap((layer) => layout.layers[layer].filter((tile) => tile !== undefined));
}

/** The tiles that play can bring: those of `specials`, what the level's tiles supply, and what those supply in turn. */
export function tilesToCome(rules: Rules): Spec[] {
  const { level, catalog } = rules;
  const coming = new Map<string, Spec>();
  const add = (spec: Spec): unknown =>
    coming.size < MOST_SPECS && coming.set(JSON.stringify([spec.kind, spec.color, spec.data]), spec);
  const addSupplies = (spec: Omit<Spec, "color">): void => {
    const { supplies, feed, data } = kindOf(catalog, spec);
    if (!supplies || (feed && !level.refill)) return;
    guard(catalog.kinds.get(spec.kind)!.owner, () => supplies(spec.data ?? data).forEach(add));
  };
  for (const { kind, data } of level.specials) for (const name of [kind].flat()) add({ kind: name, data });
  laidOut(rules).forEach(addSupplies);
  // This also visits what it adds on the way.
  coming.forEach((spec) => specProblem(catalog, spec) ?? addSupplies(spec));
  return Array.from(coming.values());
}

/** A user's mechanic may place any kind. */
export function kindsInPlay(rules: Rules): string[] {
  if (rules.mechanics.length > 0) return Array.from(rules.catalog.kinds.keys());
  return Array.from(new Set([...laidOut(rules), ...tilesToCome(rules)].map(({ kind }) => kind)));
}
