import type { Kind } from "../../api/mechanic.js";
import { setTile } from "../../board/tiles.js";
import { conflict, type Problem } from "../../core/problems.js";
import { kindOf, type Catalog, type Owned } from "../../kernel/contracts/catalog.js";
import type { Assembly, Part } from "../../kernel/contracts/part.js";
import type { Rules } from "../../kernel/contracts/rules.js";
import { randomColor } from "../../kernel/live/chance.js";
import type { Live } from "../../kernel/live/live.js";
import { kindGoalFlaw, renews } from "./goal-checks.js";
import { goalChange } from "./goal-counts.js";
import { placeSpecials } from "./head-start.js";
import { hitLayers } from "./hits.js";
import { makeTile, specProblem } from "./make-tile.js";
import { addMaps, mapsSchema } from "./maps.js";
import { respellMaps } from "./respell.js";
import { canOutgrowSave, fitsSave } from "./save-size.js";
import { putBack, saveFirst } from "./saving.js";
import { claimForPending, detonate } from "./strikes.js";

/**
 * Gives all built-in kinds the same fields, which engines then read several times faster. A user's stay as they are.
 */
function giveSameFields(kinds: Map<string, Owned<Kind>>, { usersParts }: Catalog): void {
  const builtIn = Array.from(kinds).filter(([, { owner }]) => !usersParts.some((part) => part === owner));
  const blank: Record<string, unknown> = {};
  for (const [, { item }] of builtIn) for (const field of Object.keys(item)) blank[field] = undefined;
  for (const [name, { item, owner, like }] of builtIn) {
    kinds.set(name, { item: { ...blank, ...item }, owner, like, written: item });
  }
}

/** Gives dealt tiles their colors. A deal colors only keys, and passes over the tiles that join no match. */
function colorTiles(live: Live, dealt: readonly number[]): void {
  const { grid } = live;
  for (const cell of dealt) {
    const tile = grid.layers.piece[cell];
    if (tile) setTile(grid, cell, "piece", { ...tile, color: tile.inert ? randomColor(live) : grid.keys[cell]! });
  }
}

function isCovered({ catalog, beforePicks }: Rules, cell: number): boolean {
  const cover = beforePicks.layout.layers.cover[cell];
  return cover !== undefined && !kindOf(catalog, cover).indestructible;
}

function install(rules: Assembly): void {
  const { hooks, layerHooks } = rules;
  rules.hit = hitLayers;
  rules.tiles = {
    problem: specProblem,
    make: makeTile,
    putBack,
    saveFirst,
    renews,
    goalFlaw: kindGoalFlaw,
    goalChange,
    isCovered,
  };
  layerHooks.beforeClearing.push(claimForPending);
  hooks.detonate.push(detonate);
  hooks.afterColors.push(colorTiles);
  hooks.afterDeal.push(placeSpecials);
  if (rules.mechanics.length > 0 || canOutgrowSave(rules)) hooks.fitsSave.push(fitsSave);
}

function* pickProblems({ parts, layout, beforePicks, catalog }: Rules): Generator<Problem> {
  if (layout !== beforePicks.layout && !parts.some(({ name }) => name === "pick")) {
    yield conflict(["layers"], `layers: a map has a pick, which needs its part${catalog.adviceFor("pick")}`);
  }
}

/** The field `layers`, and tiles other than plain pieces. It comes with every kind. */
export const layers: Part = {
  name: "layers",
  isPart: true,
  // After every part that changes the kinds, or adds to the tiles to come.
  order: 100,
  startOption: "specials",
  adaptKinds: giveSameFields,
  fields: () => ({ layers: mapsSchema() }),
  respell: respellMaps,
  addMaps,
  install,
  check: pickProblems,
};
