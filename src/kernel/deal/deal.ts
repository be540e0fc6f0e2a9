// The start of a game.
import type { StartOptions } from "../../api/game.js";
import { setTile } from "../../board/tiles.js";
import { copyGrid } from "../../board/transfer.js";
import { TilefallError } from "../../core/errors.js";
import { checkOptions, copyJson, sameJson } from "../../core/json.js";
import { problemsOf } from "../../core/schema.js";
import { randomColor } from "../live/chance.js";
import { startGoals } from "../live/goals.js";
import type { Live } from "../live/live.js";
import { boostersSchema } from "../live/restore.js";
import { copySaved, savedAtStart } from "../live/saved.js";
import { testEndings } from "../turn/endings.js";
import { dealColors } from "./arrange.js";

function readBoosters({ rules }: Live, options: StartOptions): Record<string, number> {
  const { boosters = {} } = checkOptions("options", options);
  if (sameJson(boosters, {})) return {};
  const problems = problemsOf(boostersSchema(rules), boosters, ["boosters"]);
  if (problems.length > 0) throw new TilefallError("bad-argument", problems);
  return copyJson(boosters) as Record<string, number>;
}

function dealBoard(live: Live): void {
  const { grid } = live;
  const { sure, addToLayout } = live.rules;
  copyGrid(grid, sure.layout);
  const toDeal = addToLayout?.(live) ?? sure.toDeal;
  const matchable = grid.isLayered ? toDeal.filter((cell) => !grid.layers.piece[cell]?.inert) : toDeal;
  if (matchable.length > 0 && !dealColors(live, matchable)) {
    throw new TilefallError("unplayable", "no deal has a legal move and no match. Change the board, colors or match");
  }
  if (!grid.isLayered) return;
  for (const cell of toDeal) {
    const tile = grid.layers.piece[cell];
    if (tile) setTile(grid, cell, "piece", { ...tile, color: tile.inert ? randomColor(live) : grid.keys[cell]! });
  }
}

/** Starts a game, in place of whatever the live game held. */
export function deal(live: Live, seed: string | number, options: StartOptions = {}): void {
  const { rules } = live;
  live.luck.seed(seed);
  live.saved = copySaved(rules, savedAtStart(rules));
  live.saved.boosters = readBoosters(live, options);
  for (const keeper of rules.keepers) keeper.start?.(live);
  live.driver.shuffles = 0;
  live.beginTurn();
  live.turn.stage = "deal";
  dealBoard(live);
  live.saved.goals = startGoals(live);
  for (const hook of rules.hooks.afterDeal) hook(live, options);
  testEndings(live);
}
