import type { Assembly, Part, UsersPart } from "../../kernel/contracts/part.js";
import type { Rules } from "../../kernel/contracts/rules.js";
import type { Timer } from "../../kernel/contracts/timer.js";
import { unlockGenerator } from "../../kernel/turn/foresight.js";
import { addAlarm } from "./alarm.js";
import { idleTurnsOf } from "./idle-turns.js";

const everyOf = ({ mechanic: { tickEvery = 1 } }: UsersPart): number => tickEvery;

/** The timer of the mechanics that have `onTick`. It rings after the built-in ones. */
function timerOf({ mechanics }: Rules, timed: readonly UsersPart[]): Timer {
  const playTurn = idleTurnsOf(mechanics);
  return {
    order: 100,
    dueIn: ({ ticks }) => Math.min(...timed.map((part) => everyOf(part) - (ticks! % everyOf(part)))),
    ring(live) {
      const ticks = live.saved.ticks!;
      const isDue = (part: UsersPart): boolean => ticks % everyOf(part) === 0;
      if (!timed.some(isDue)) return;
      playTurn(live, () => {
        unlockGenerator(live);
        for (const part of timed) {
          live.grid.log?.nextStep();
          if (isDue(part)) part.invoke(live, (context) => part.mechanic.onTick!(context, ticks));
        }
      });
    },
  };
}

function install(rules: Assembly): void {
  const timed = rules.catalog.usersParts.filter(({ mechanic }) => mechanic.onTick);
  if (timed.length > 0) addAlarm(rules, timerOf(rules, timed));
}

/** The move `tick` for mechanics that have `onTick`, in a game of any input. It comes with `clock`. */
export const ticks: Part = { name: "ticks", isPart: true, install };
