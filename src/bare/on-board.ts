// Lets the kernel deal and play waves on a board that belongs to no game, and so knows no kinds.
import type { Grid } from "../board/grid.js";
import { copyGrid, toBoard, toGrid } from "../board/transfer.js";
import { EventLog } from "../core/events.js";
import { resumeStream, type Rng } from "../core/rng.js";
import type { Board } from "../core/types.js";
import { boardRulesOf, type BoardSettings } from "../kernel/plain-board-rules.js";
import type { BoardRules } from "../kernel/contracts/board-rules.js";
import { LiveBoard } from "../kernel/live/live-board.js";
import { swapping } from "../parts/inputs/swap.js";
import { hitLayers, noteCovered } from "../parts/layers/hits.js";
import { withHexSwaps } from "../parts/terrain/hex-swaps.js";
import { fallOnTerrain } from "../parts/terrain/terrain.js";
import { merging } from "../reducers/merge-lines.js";
import type { RandomReduction } from "../reducers/reduce-randomly.js";
import { withWilds } from "../reducers/wild.js";
import { checkSettings } from "./settings.js";

/** The rules of a game that swaps, with everything that a board can bring: terrain, wild tiles and layers. */
function rulesFor(layout: Grid, settings: BoardSettings): BoardRules {
  const { zigzag, terrain } = layout.geometry;
  const input = zigzag ? withHexSwaps(swapping) : swapping;
  const hooks = {
    beforeClearing: [],
    afterMatch: [],
    detonate: [],
    afterClearing: [],
    scoreWave: [],
    afterScored: [],
    beforeFall: [],
  };
  const plain = boardRulesOf(layout, input, settings, hooks, terrain && fallOnTerrain(layout, settings));
  plain.layerHooks.beforeClearing.push(noteCovered);
  return Object.assign(plain, { shapes: merging(withWilds(plain.shapes)), hit: hitLayers });
}

/** A board in play. Throws `bad-argument` if the settings cannot work on it. */
export function liveOn(board: Board, settings: BoardSettings): LiveBoard {
  const layout = toGrid(board);
  const live = new LiveBoard(rulesFor(layout, checkSettings(layout, settings)));
  copyGrid(live.grid, layout);
  return live;
}

/** Runs a rule that draws and changes the board. */
export function reduceLive(live: LiveBoard, rng: Rng, rule: (live: LiveBoard) => void): RandomReduction {
  const log = (live.grid.log = new EventLog());
  live.random.load(resumeStream(rng).state());
  rule(live);
  return { board: toBoard(live.grid), events: log.events, rng: live.random.save() };
}
