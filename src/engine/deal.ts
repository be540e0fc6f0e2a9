// The start of a game.
import { checkInteger, badArgument, TilefallError } from "../core/errors.js";
import { isRecord, readJson } from "../core/json.js";
import { NOWHERE } from "../core/keys.js";
import { seedStream } from "../core/rng.js";
import { unknownName } from "../core/suggest.js";
import { setTile } from "../core/tiles.js";
import { copyGrid } from "../core/transfer.js";
import type { Json } from "../core/types.js";
import { dealColors } from "./arrange.js";
import { testEndings } from "./endings.js";
import type { StartOptions } from "./game.js";
import { startGoals } from "./goals.js";
import { NONE, type Live } from "./live.js";

export const MAX_BOOSTERS = 1_000_000;

function readBoosters({ rules }: Live, options: StartOptions): Record<string, number> {
  if (!isRecord(options)) badArgument("options", "an object", options);
  const { boosters = {} } = options;
  if (!isRecord(boosters)) return badArgument("boosters", "an object such as { hammer: 2 }", boosters);
  const known = rules.catalog.boosters;
  const entries = Object.entries(boosters).filter(([, count]) => count !== undefined);
  return Object.fromEntries(
    entries.map(([name, count]) => {
      if (!known.has(name))
        throw new TilefallError("bad-argument", `boosters: ${unknownName("booster", name, known.keys())}`);
      return [name, checkInteger(`boosters.${name}`, count, 0, MAX_BOOSTERS)];
    }),
  );
}

function dealBoard(live: Live): void {
  const { grid } = live;
  const { layout, toDeal } = live.rules;
  copyGrid(grid, layout);
  if (toDeal.length === 0) return;
  const matchable = grid.rich ? toDeal.filter((cell) => !grid.layers.piece[cell]?.inert) : toDeal;
  if (matchable.length > 0 && !dealColors(live, matchable)) {
    throw new TilefallError(
      "unplayable",
      "found no deal with a legal move and no standing match. Give the board more room, or change its colors or match rule",
    );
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
