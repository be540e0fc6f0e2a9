import type { Kind } from "../../api/mechanic.js";
import type { Catalog, Owned } from "../../kernel/contracts/catalog.js";
import type { Assembly, Part } from "../../kernel/contracts/part.js";
import { blameMap } from "./blame.js";
import { placeSpecials } from "./head-start.js";
import { hitLayers } from "./hits.js";
import { makeTile, specProblem } from "./make-tile.js";
import { addMaps } from "./maps.js";
import { canOutgrowSave, fitsSave } from "./save-size.js";
import { claimForPending, detonate } from "./strikes.js";

/** A field is read several times faster where every kind lists the same ones. A user's kinds stay as they were given. */
function giveOneLayout(kinds: Map<string, Owned<Kind>>, { usersParts }: Catalog): void {
  const builtIn = Array.from(kinds).filter(([, { owner }]) => !usersParts.some((part) => part === owner));
  const blank: Record<string, unknown> = {};
  for (const [, { item }] of builtIn) for (const field of Object.keys(item)) blank[field] = undefined;
  for (const [name, { item, owner, like }] of builtIn) {
    kinds.set(name, { item: { ...blank, ...item }, owner, like, written: item });
  }
}

function install(rules: Assembly): void {
  const { hooks, layerHooks } = rules;
  rules.hit = hitLayers;
  rules.tiles = { problem: specProblem, make: makeTile };
  layerHooks.beforeClearing.push(claimForPending);
  hooks.detonate.push(detonate);
  hooks.afterDeal.push(placeSpecials);
  if (rules.mechanics.length > 0 || canOutgrowSave(rules)) hooks.fitsSave.push(fitsSave);
}

/** The field `layers`, and tiles other than plain pieces. It comes with every kind. */
export const layers: Part = {
  name: "layers",
  isPart: true,
  // After every part that changes the kinds, or adds to the tiles to come.
  order: 100,
  startOption: "specials",
  adaptKinds: giveOneLayout,
  addMaps,
  install,
  blame: blameMap,
};
