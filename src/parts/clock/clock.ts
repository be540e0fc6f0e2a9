import type { FullLevel } from "../../api/level.js";
import { hasEnded } from "../../api/state.js";
import { MAX_ID } from "../../board/board.js";
import { withoutDefaults } from "../../core/json.js";
import { NONE } from "../../core/none.js";
import { conflict, wrongValue, type Problem } from "../../core/problems.js";
import { either, fields, flag, list, whole, type Schema } from "../../core/schema.js";
import type { Assembly, Keeper, Part, SideMove } from "../../kernel/contracts/part.js";
import type { Rules } from "../../kernel/contracts/rules.js";
import { PIECE_MOVES } from "../falling/moves.js";
import { isDropGame } from "../falling/shapes.js";
import { layers } from "../layers/layers.js";
import { passes } from "../scoring/passes.js";
import { collecting } from "./collecting.js";
import { fallTimer, restartFall } from "./fall-timer.js";
import { announceNewMatches, noteOldMatches } from "./formed.js";
import { MAX_RESTARTS, noteSupport, renewLock, restartLock } from "./lock.js";
import { countTowardSpeeds } from "./speeds.js";
import { setClock } from "./state.js";
import { addToPass, sweepTimer } from "./sweep.js";
import { addTimer } from "./tick.js";
import { ticks } from "./on-tick.js";
import { keepingWell } from "./well.js";

function keeperOf({ layout }: Rules, clock: NonNullable<FullLevel["clock"]>): Keeper {
  const { fallTicks, sweepTicks, lockTicks = 0, speeds = NONE } = clock;
  const longest = Math.max(fallTicks, lockTicks, ...speeds.map((speed) => speed.fallTicks));
  const lock = fields({ isGrounded: flag, paused: whole(1, longest), restarts: whole(0, MAX_RESTARTS) });
  return {
    required: {
      ...(sweepTicks > 0 && { sweep: whole(0, layout.width - 1) }),
      clock: fields({
        fallIn: whole(0, longest),
        sweepIn: whole(0, sweepTicks),
        collected: list(whole(1, MAX_ID), 1e6),
        squares: whole(0),
        removed: whole(0),
        ...(lockTicks > 0 && { lock }),
        ...(speeds.length > 0 && { cleared: whole(0) }),
      }),
    },
    start(live) {
      const { saved } = live;
      if (sweepTicks > 0) saved.sweep = 0;
      saved.clock = { fallIn: fallTicks, sweepIn: sweepTicks, collected: [], squares: 0, removed: 0 };
      if (speeds.length > 0) setClock(live, { cleared: 0 });
      renewLock(live);
    },
    // A game may end, or be about to, on the very tick on which its piece is due.
    check: (state) =>
      state.clock!.fallIn > 0 || hasEnded(state) || state.endings ? NONE : [wrongValue(["clock"], "clock is damaged")],
  };
}

/** Wraps a move of the held piece, so that it keeps the well's known matches and updates the lock delay. */
function withLockDelay(side: SideMove): SideMove {
  return {
    ...side,
    play(live, move) {
      const reason = keepingWell(live, () => side.play(live, move));
      if (reason === undefined) (move.type === "lower" ? renewLock : restartLock)(live);
      return reason;
    },
  };
}

function installSweepLine(rules: Assembly): void {
  rules.cascades = false;
  rules.hooks.beforeTurn.push(noteOldMatches);
  rules.hooks.scoreTurn.push(announceNewMatches, addToPass);
  addTimer(rules, sweepTimer);
}

function install(rules: Assembly): void {
  const { level, hooks } = rules;
  hooks.fitsState.push((state) => !state.clock === !level.clock);
  if (!level.clock) return;
  addTimer(rules, fallTimer);
  if (level.clock.sweepTicks > 0) installSweepLine(rules);
  if (level.clock.speeds?.length) hooks.scoreTurn.push(countTowardSpeeds);
  for (const [type, side] of Object.entries(PIECE_MOVES)) rules.sideMoves.set(type, withLockDelay(side));
  rules.keepers.push(keeperOf(rules, level.clock));
  hooks.afterEntry.push(restartFall, (live) => renewLock(live, 0));
  hooks.beforeNextMove.push(noteSupport);
}

function* check({ level }: Rules): Generator<Problem> {
  if (!level.clock) return;
  const { sweepTicks, speeds = NONE } = level.clock;
  const early = speeds.findIndex(({ after }, index) => after <= (speeds[index - 1]?.after ?? -1));
  if (early > 0) {
    yield wrongValue(
      ["clock", "speeds", early, "after"],
      `clock.speeds[${early}].after must be more than the one before`,
    );
  }
  if (!isDropGame(level)) yield conflict(["clock"], "clock must be null, except in a drop game");
  else if (level.clears === "one" && sweepTicks > 0) {
    yield conflict(["clears"], 'clears must be "all" with a clock that has a sweep line');
  }
}

function clockSchema(): Schema {
  const ticks = whole(1, 1e9);
  const speeds = list(fields({ after: whole(0, 1e9), fallTicks: ticks }));
  return either(fields({ fallTicks: ticks, sweepTicks: whole(0, 1e9) }, { lockTicks: ticks, speeds }));
}

/** The field `clock`, which makes a drop game real-time, with a sweep line or without. */
export const clock: Part = {
  name: "clock",
  isPart: true,
  order: 1,
  needs: [ticks, collecting, layers, passes],
  fields: () => ({ clock: clockSchema() }),
  respell: (level) => ({ clock: level.clock && withoutDefaults(level.clock, { speeds: [] }) }),
  install,
  check,
};
