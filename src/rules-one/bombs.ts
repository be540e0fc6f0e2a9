// In 0.1.0 all of a bomb's data was the level's own. Then its `radius` came to set the size of the blast, under the same
// rules, so only the format of a stored game tells the two apart.
import type { FullLevel } from "../api/level.js";
import type { Kind } from "../api/mechanic.js";
import { isList, isRecord } from "../core/json.js";
import type { Tile } from "../core/types.js";
import type { Catalog, Owned } from "../kernel/contracts/catalog.js";
import type { Part } from "../kernel/contracts/part.js";

/** Has the built-in special pieces fire as if some bombs had no data. */
function hideData(kinds: Map<string, Owned<Kind>>, { usersParts }: Catalog, isHidden: (bomb: Tile) => boolean): void {
  for (const [name, owned] of kinds) {
    const own = owned.item.fire;
    if (!own || usersParts.some((part) => part === owned.owner)) continue;
    const fire: Kind["fire"] = (context, { tile, at, partner }) => {
      const seen = (piece: Tile): Tile =>
        context.isLike(piece, "bomb") && isHidden(piece) ? { ...piece, data: undefined } : piece;
      return own(context, { tile: seen(tile), at, partner: partner && seen(partner) });
    };
    kinds.set(name, { ...owned, item: { ...owned.item, fire } });
  }
}

/** A bomb may have any `radius`. One that is out of range is the level's own data. It comes with `bomb`. */
export const anyBombData: Part = {
  name: "anyBombData",
  isPart: true,
  // Before a level's own kinds are derived from the bomb.
  order: -1,
  adaptKinds(kinds, catalog) {
    const bomb = kinds.get("bomb");
    const checkData = bomb?.item.checkData;
    if (!checkData || catalog.level.rules !== 1) return;
    kinds.set("bomb", { ...bomb, item: { ...bomb.item, checkData: undefined } });
    const setting = { level: catalog.level, checkTile: () => undefined };
    hideData(kinds, catalog, ({ data }) => checkData(data, setting) !== undefined);
  },
};

/** No `radius` counts. */
export const unsizedBombs: Part = {
  name: "unsizedBombs",
  isPart: true,
  adaptKinds: (kinds, catalog) => hideData(kinds, catalog, () => true),
};

function bringsRadius(spec: unknown): boolean {
  if (!isRecord(spec) || !isRecord(spec.data)) return false;
  const { radius, kinds } = spec.data;
  return spec.kind === "bomb"
    ? radius !== undefined
    : spec.kind === "spawner" && isList(kinds) && kinds.some(bringsRadius);
}

/** A level whose maps give a bomb a `radius` was stored in format 1 only while that meant nothing. */
export function hasUnsizedBombs({ rules, layers }: FullLevel, format: unknown): boolean {
  return format === 1 && rules === 1 && layers.some(({ legend }) => Object.values(legend).some(bringsRadius));
}
