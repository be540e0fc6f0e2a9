// The start of a game.
import { START_OPTIONS, type StartOptions } from "../../api/game.js";
import { copyGrid } from "../../board/transfer.js";
import { hasOwn } from "../../core/built-ins.js";
import { TilefallError } from "../../core/errors.js";
import { isList, sameJson } from "../../core/json.js";
import type { Rules } from "../contracts/rules.js";
import { startGoals } from "../live/goals.js";
import type { Live } from "../live/live.js";
import { copySaved, savedAtStart } from "../live/saved.js";
import { runHooks } from "../turn/hooks.js";
import { playFrom } from "../turn/turn.js";
import { dealColors } from "./arrange.js";

/** A kind is an import of its own name, which brings `layers` along. */
const importFor = (kind: unknown): string => (typeof kind === "string" && kind !== "plain" ? kind : "layers");

/** An option that no part takes would be lost unseen, unless it asks for nothing. */
function refuseUntaken({ parts, catalog }: Rules, options: StartOptions): void {
  for (const [name, value] of Object.entries(options)) {
    const isIdle =
      !hasOwn(START_OPTIONS, name) || value === undefined || sameJson(value, name === "specials" ? [] : {});
    if (isIdle || parts.some(({ startOption }) => startOption === name)) continue;
    const part = name === "specials" ? importFor(isList(value) && value[0]) : name;
    throw new TilefallError("bad-argument", `${name} needs a part${catalog.adviceFor(part)}`);
  }
}

function dealBoard(live: Live): void {
  const { grid } = live;
  const { sure, hooks } = live.rules;
  copyGrid(grid, sure.layout);
  const toDeal = hooks.beforeDeal.reduce((cells, hook) => hook(live, cells), sure.toDeal);
  const matchable = grid.isLayered ? toDeal.filter((cell) => !grid.layers.piece[cell]?.inert) : toDeal;
  if (matchable.length > 0 && !dealColors(live, matchable)) {
    throw new TilefallError("unplayable", "no deal has a legal move and no match. Change the board, colors or match");
  }
  if (grid.isLayered) runHooks(live, hooks.afterColors, toDeal);
}

/** Starts a game, in place of whatever the live game held. */
export function deal(live: Live, seed: string | number, options: StartOptions = {}): void {
  const { rules } = live;
  live.luck.seed(seed);
  live.saved = copySaved(rules, savedAtStart(rules.level.moves));
  refuseUntaken(rules, options);
  for (const keeper of rules.keepers) keeper.start?.(live);
  live.driver.shuffles = 0;
  live.beginTurn("deal");
  dealBoard(live);
  live.saved.goals = startGoals(live);
  runHooks(live, rules.hooks.afterDeal, options);
  playFrom(live, "start");
}
