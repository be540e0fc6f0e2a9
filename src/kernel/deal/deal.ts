// The start of a game.
import type { StartOptions } from "../../api/game.js";
import { copyGrid } from "../../board/transfer.js";
import { TilefallError } from "../../core/errors.js";
import { startGoals } from "../live/goals.js";
import type { Live } from "../live/live.js";
import { copySaved, savedAtStart } from "../live/saved.js";
import { runHooks } from "../turn/hooks.js";
import { playFrom } from "../turn/turn.js";
import { dealColors } from "./deal-colors.js";

/** Gives some pieces their colors, and returns whether it found a playable board. */
export function dealCells(live: Live, toDeal: readonly number[], needsMove?: boolean): boolean {
  const { grid } = live;
  const matchable = grid.isLayered ? toDeal.filter((cell) => !grid.layers.piece[cell]?.inert) : toDeal;
  if (matchable.length > 0 && !dealColors(live, matchable, needsMove)) return false;
  if (grid.isLayered) runHooks(live, live.rules.hooks.afterColors, toDeal);
  return true;
}

function dealBoard(live: Live): void {
  const { beforePicks, hooks } = live.rules;
  copyGrid(live.grid, beforePicks.layout);
  const toDeal = hooks.beforeDeal.reduce((cells, hook) => hook(live, cells), beforePicks.toDeal);
  if (dealCells(live, toDeal)) return;
  throw new TilefallError("unplayable", "no deal has a legal move and no match. Change the board, colors or match");
}

/** Starts a game, in place of whatever the live game held. */
export function deal(live: Live, seed: string | number, options: StartOptions = {}): void {
  const { rules } = live;
  live.random.seed(seed);
  live.saved = copySaved(rules, savedAtStart(rules.level.moves));
  for (const keeper of rules.keepers) keeper.start?.(live);
  live.driver.shuffles = 0;
  live.resetTurn("deal");
  dealBoard(live);
  live.saved.goals = startGoals(live);
  runHooks(live, rules.hooks.afterDeal, options);
  playFrom(live, "start");
}
