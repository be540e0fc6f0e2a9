// The start of a game.
import { TilefallError } from "../core/errors.js";
import { copyJson, readJson, sameJson } from "../core/json.js";
import { NOWHERE } from "../core/keys.js";
import { seedStream } from "../core/rng.js";
import { setTile } from "../core/tiles.js";
import { copyGrid } from "../core/transfer.js";
import type { Json } from "../core/types.js";
import { checkOptions } from "../reducers/reduce.js";
import { dealColors } from "./arrange.js";
import { testEndings } from "./endings.js";
import type { StartOptions } from "./game.js";
import { startGoals } from "./goals.js";
import { NONE, type Live } from "./live.js";
import type { Rules } from "./rules.js";
import { optionalEach, problemsOf, whole, type Schema } from "./schema.js";

export function boostersSchema({ catalog }: Rules): Schema {
  return optionalEach(catalog.boosters.keys(), whole(0, 1_000_000));
}

function readBoosters({ rules }: Live, options: StartOptions): Record<string, number> {
  const { boosters = {} } = checkOptions("options", options);
  if (sameJson(boosters, {})) return {};
  const problems = problemsOf(boostersSchema(rules), boosters, "", "boosters");
  if (problems.length > 0) throw new TilefallError("bad-argument", problems);
  return copyJson(boosters) as Record<string, number>;
}

function dealBoard(live: Live): void {
  const { grid } = live;
  const { layout, toDeal } = live.rules;
  copyGrid(grid, layout);
  const matchable = grid.rich ? toDeal.filter((cell) => !grid.layers.piece[cell]?.inert) : toDeal;
  if (matchable.length > 0 && !dealColors(live, matchable)) {
    throw new TilefallError("unplayable", "no deal has a legal move and no match. Change the board, colors or match");
  }
  if (!grid.rich) return;
  for (const cell of toDeal) {
    const tile = grid.layers.piece[cell];
    if (tile) setTile(grid, cell, "piece", { ...tile, color: tile.inert ? live.randomColor() : grid.keys[cell]! });
  }
}

/** Starts a game, in place of whatever the live game held. */
export function deal(live: Live, seed: string | number, options: StartOptions = {}): void {
  const { level, catalog } = live.rules;
  const memory: Record<string, Json> = {};
  for (const { name, state } of catalog.mechanics)
    if (state !== undefined) memory[name] = readJson(state, "bad-mechanic", name);

  live.stream = seedStream(seed);
  live.boosters = readBoosters(live, options);
  live.memory = memory;
  live.score = live.movesPlayed = live.sweep = live.shuffles = 0;
  live.movesLeft = level.moves;
  live.reason = undefined;
  live.piece = NOWHERE;
  live.queue = NONE;
  live.clock = level.clock
    ? { fallIn: level.clock.fallTicks, sweepIn: level.clock.sweepTicks, collected: [], squares: 0, removed: 0 }
    : undefined;
  live.beginMove();
  dealBoard(live);
  live.goals = startGoals(live);
  testEndings(live);
}
