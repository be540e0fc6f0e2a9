// Every built-in part. `createGame` plays with them all, and `tilefall/lean` exports each under its name here.
// A message that names a missing import relies on those names: a kind's or a field's own, `xInput` and `xScoring`.
export { dropInput } from "./inputs/drop.js";
export { linkInput } from "./inputs/link.js";
export { pathInput } from "./inputs/path.js";
export { rotateInput } from "./inputs/rotate.js";
export { shiftInput } from "./inputs/shift.js";
export { slideInput } from "./inputs/slide.js";
export { swapInput } from "./inputs/swap.js";
export { tapInput } from "./inputs/tap.js";

export { boosters } from "./boosters/boosters.js";
export { chainBlock } from "./clock/chain-block.js";
export { clock } from "./clock/clock.js";
export { ticks } from "./clock/ticks.js";
export { inventions } from "./inventions/inventions.js";
export { rise } from "./level/rise.js";
export { merge } from "./matching/merge.js";
export { mechanics } from "./mechanics/mechanics.js";
export { specials } from "./specials/specials.js";
export { tapSpecials } from "./specials/tap-specials.js";
export { portals } from "./terrain/portals.js";
export { gravity, tiling, walls } from "./terrain/terrain.js";

export { finale } from "./level/finale.js";
export { inlets } from "./level/inlets.js";
export { layers } from "./layers/layers.js";
export { kinds } from "./level/own-kinds.js";
export { pick } from "./level/pick.js";
export { stars } from "./level/stars.js";

export { capsulesScoring } from "./scoring/capsules.js";
export { collapseScoring } from "./scoring/collapse.js";
export { columnsScoring } from "./scoring/columns.js";
export { multipliedScoring } from "./scoring/multiplied.js";
export { orbsScoring } from "./scoring/orbs.js";
export { pairsScoring } from "./scoring/pairs.js";
export { perTileScoring } from "./scoring/per-tile.js";
export { sameGameScoring } from "./scoring/same-game.js";
export { squaresScoring } from "./scoring/squares.js";
export { sweepScoring } from "./scoring/sweep.js";
export { wavesScoring } from "./scoring/waves.js";

export { belt } from "./kinds/belt.js";
export { bomb } from "./kinds/bomb.js";
export { buried } from "./kinds/buried.js";
export { chocolate } from "./kinds/chocolate.js";
export { colorBomb } from "./kinds/color-bomb.js";
export { colorBox } from "./kinds/color-box.js";
export { countdown } from "./kinds/countdown.js";
export { crate } from "./kinds/crate.js";
export { disco } from "./kinds/disco.js";
export { fish } from "./kinds/fish.js";
export { generator } from "./kinds/generator.js";
export { garbage } from "./kinds/garbage.js";
export { icing } from "./kinds/icing.js";
export { exit, ingredient } from "./kinds/ingredient.js";
export { jam } from "./kinds/jam.js";
export { jelly } from "./kinds/jelly.js";
export { rocketColumn, rocketRow, stripedColumn, stripedRow } from "./kinds/lines.js";
export { lock } from "./kinds/lock.js";
export { mailbox } from "./kinds/mailbox.js";
export { propeller } from "./kinds/propeller.js";
export { spawner } from "./kinds/spawner.js";
export { stone } from "./kinds/stone.js";
export { virus } from "./kinds/virus.js";
export { wild } from "./matching/wild.js";
export { wrapped } from "./kinds/wrapped.js";
