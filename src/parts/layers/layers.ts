import type { Kind } from "../../api/mechanic.js";
import type { Catalog, Owned } from "../../kernel/contracts/catalog.js";
import type { Assembly, Part } from "../../kernel/contracts/part.js";
import { placeSpecials } from "./head-start.js";
import { hitLayers, noteCovered } from "./hits.js";
import { findTilesToCome } from "./in-play.js";
import { canOutgrowSave, fitsSave } from "./save-size.js";
import { claimForPending, detonate } from "./strikes.js";
import { hitBeside, withstandsHit } from "./traits.js";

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
  rules.tilesToCome = findTilesToCome(rules);
  layerHooks.beforeClearing.push(claimForPending);
  if (rules.rulings.withholdsCovered) layerHooks.beforeClearing.push(noteCovered);
  layerHooks.takesHit.push(withstandsHit);
  layerHooks.afterHits.push(hitBeside);
  hooks.detonate.push(detonate);
  hooks.afterDeal.push(placeSpecials);
  if (rules.mechanics.length > 0 || canOutgrowSave(rules)) hooks.fitsSave.push(fitsSave);
}

/** Tiles other than plain pieces, and the hits that they take. Every kind needs it. */
export const layers: Part = {
  name: "layers",
  isPart: true,
  // After every part that adds to the kinds or changes them.
  order: 100,
  startOption: "specials",
  adaptKinds: giveOneLayout,
  install,
};
