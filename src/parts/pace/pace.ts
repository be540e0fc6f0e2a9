import { withoutDefaults } from "../../core/json.js";
import { conflict, type Problem } from "../../core/problems.js";
import { either, flag, optionalEach, whole } from "../../core/schema.js";
import type { Assembly, Part } from "../../kernel/contracts/part.js";
import type { Rules } from "../../kernel/contracts/rules.js";
import type { Live } from "../../kernel/live/live.js";
import { addMask } from "../../kernel/live/masks.js";
import { addAlarm } from "../clock/alarm.js";
import { withBusyCells } from "./busy.js";
import { flyingCells, spareMovingPieces, stillCells, withoutSlidesBeneath } from "./cells.js";
import { cascadeProblems, cascadesSchema } from "./check.js";
import { stampingTick } from "./tick-stamps.js";
import { durationsOf, USUAL_DURATIONS } from "./durations.js";
import { playDue, playPaced, ticksToNextPhase } from "./schedule.js";
import { paceSideMoves } from "./side-moves.js";
import { addTimedRise } from "./timed-rise.js";

const LONGEST_DURATION = 600;

function keepCascadesApart(rules: Assembly): void {
  addMask(rules, "still", stillCells);
  addMask(rules, "unmatched", flyingCells);
  rules.hooks.beforeFall.push(withoutSlidesBeneath);
  rules.layerHooks.findDue.push(spareMovingPieces);
  rules.input = withBusyCells(rules.input);
}

function install(rules: Assembly): void {
  const { level, timers } = rules;
  rules.hooks.fitsState.push((state) => (state.isMoving === undefined) === !level.pace);
  if (!level.pace) return;
  rules.keepers.push({
    required: { isMoving: flag },
    optional: { cascades: cascadesSchema(rules) },
    start: ({ saved }) => void (saved.isMoving = false),
    check: (state) => cascadeProblems(rules, state),
  });
  rules.playTurn = (live, begin) => stampingTick(live, () => playPaced(live, begin));
  // First, so that the other timers find the board at rest on the tick on which it comes to rest.
  addAlarm(rules, { order: -1, isPatient: true, dueIn: ticksToNextPhase, ring: playDue });
  if (level.rise?.ticks) addTimedRise(rules, level.rise.ticks);
  timers.forEach((timer, place) => {
    timers[place] = { ...timer, ring: (live: Live) => stampingTick(live, () => timer.ring(live)) };
  });
  keepCascadesApart(rules);
  paceSideMoves(rules.sideMoves);
}

function* check({ level }: Rules): Generator<Problem> {
  if (level.pace && level.clock?.sweepTicks) {
    yield conflict(["pace"], "pace does not go with a sweep line. Leave it out, or set clock.sweepTicks to 0");
  }
}

/** The field `pace`, by which a turn takes time, and the player may move while it runs. */
export const pace: Part = {
  name: "pace",
  isPart: true,
  // After the parts that complete the input, the side moves and the timers, and before the vetoes wrap the input.
  order: 150,
  fields: () => ({ pace: either(flag, optionalEach(Object.keys(USUAL_DURATIONS), whole(0, LONGEST_DURATION))) }),
  respell: (level, _, traits) =>
    level.pace ? { pace: withoutDefaults(durationsOf(level, traits), USUAL_DURATIONS) } : {},
  install,
  check,
};
