import type { FullLevel } from "../../api/level.js";
import { conflict, type Problem } from "../../core/problems.js";
import { either, fields, list, whole } from "../../core/schema.js";
import type { Assembly, Keeper, Part } from "../../kernel/contracts/part.js";
import type { Rules } from "../../kernel/contracts/rules.js";
import { MAX_ID } from "../../kernel/live/save-limits.js";
import { PIECE_MOVES } from "../falling/moves.js";
import { isDropGame } from "../falling/shapes.js";
import { layers } from "../layers/layers.js";
import { passes } from "../scoring/passes.js";
import { collecting } from "./collecting.js";
import { fallTimer, restartFall } from "./falling.js";
import { announceNewMatches, noteOldMatches } from "./formed.js";
import { addToPass, sweepTimer } from "./sweep.js";
import { addTimer } from "./tick.js";
import { ticks } from "./ticks.js";
import { keepingWell } from "./well.js";

function keeperOf({ layout }: Rules, { fallTicks, sweepTicks }: NonNullable<FullLevel["clock"]>): Keeper {
  return {
    required: {
      ...(sweepTicks > 0 && { sweep: whole(0, layout.width - 1) }),
      clock: fields({
        fallIn: whole(1, fallTicks),
        sweepIn: whole(0, sweepTicks),
        collected: list(whole(1, MAX_ID), 1e6),
        squares: whole(0),
        removed: whole(0),
      }),
    },
    start({ saved }) {
      if (sweepTicks > 0) saved.sweep = 0;
      saved.clock = { fallIn: fallTicks, sweepIn: sweepTicks, collected: [], squares: 0, removed: 0 };
    },
  };
}

function installLine(rules: Assembly): void {
  rules.cascades = false;
  rules.hooks.beforeTurn.push(noteOldMatches);
  rules.hooks.scoreTurn.push(announceNewMatches, addToPass);
  addTimer(rules, sweepTimer);
  for (const type of Object.keys(PIECE_MOVES)) {
    const side = rules.sideMoves.get(type);
    if (side)
      rules.sideMoves.set(type, { ...side, play: (live, move) => keepingWell(live, () => side.play(live, move)) });
  }
}

function install(rules: Assembly): void {
  const { level, hooks } = rules;
  hooks.fitsState.push((state) => !state.clock === !level.clock);
  if (!level.clock) return;
  addTimer(rules, fallTimer);
  if (level.clock.sweepTicks > 0) installLine(rules);
  rules.keepers.push(keeperOf(rules, level.clock));
  hooks.afterEntry.push(restartFall);
}

function* check({ level }: Rules): Generator<Problem> {
  if (!level.clock) return;
  if (!isDropGame(level)) yield conflict(["clock"], "clock must be null, except in a drop game");
  else if (level.clears === "one" && level.clock.sweepTicks > 0) {
    yield conflict(["clears"], 'clears must be "all" with a clock that has a sweep line');
  }
}

/** The field `clock`, which makes a drop game real-time, with a sweep line or without. */
export const clock: Part = {
  name: "clock",
  isPart: true,
  order: 1,
  needs: [ticks, collecting, layers, passes],
  fields: () => ({ clock: either(fields({ fallTicks: whole(1, 1e9), sweepTicks: whole(0, 1e9) })) }),
  install,
  check,
};
