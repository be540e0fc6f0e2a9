import { conflict } from "../../core/problems.js";
import { either, whole } from "../../core/schema.js";
import type { Assembly, Part } from "../../kernel/contracts/part.js";
import type { Live } from "../../kernel/live/live.js";
import { joinReasons } from "../../kernel/live/turn-state.js";
import { playFrom } from "../../kernel/turn/turn.js";
import { addAlarm } from "./alarm.js";

export const isTimeUp = ({ rules, saved }: Live): boolean => saved.ticks! >= (rules.level.time ?? Infinity);

function install(rules: Assembly): void {
  const { time: limit } = rules.level;
  if (!limit) return;
  rules.hooks.beforeEndings.push((live) => {
    if (isTimeUp(live)) live.turn.ends = joinReasons(live.turn.ends, ["out-of-time"]);
  });
  rules.keepers.push({
    check: ({ ticks, status, isMoving }) =>
      ticks! >= limit && status === "playing" && !isMoving ? [conflict(["ticks"], "ticks are past the time")] : [],
  });
  addAlarm(rules, {
    // Before a piece falls or a row enters on the last tick.
    order: 0,
    dueIn: ({ ticks }) => (ticks! < limit ? limit - ticks! : Infinity),
    ring(live) {
      // A board that moves tests the endings once it is at rest.
      if (!isTimeUp(live) || live.saved.isMoving) return;
      live.resetTurn();
      playFrom(live, "endings");
    },
  });
}

/** The field `time`: a limit in ticks, after which the game ends as it stands. */
export const time: Part = { name: "time", isPart: true, fields: () => ({ time: either(whole(1, 1e9)) }), install };
