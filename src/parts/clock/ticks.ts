import type { Mechanic } from "../../api/mechanic.js";
import { whole } from "../../core/schema.js";
import type { Assembly, Part } from "../../kernel/contracts/part.js";
import type { Rules } from "../../kernel/contracts/rules.js";
import { invoke } from "../../kernel/kinds/invoke.js";
import { unlockGenerator } from "../../kernel/live/chance.js";
import { idleTurnsOf } from "./idle-turns.js";
import { tickOf, type Timer } from "./tick.js";

const everyOf = ({ tickEvery = 1 }: Mechanic): number => tickEvery;

/** The timer of the mechanics that have `onTick`, if any has. */
export function mechanicTimers({ mechanics }: Rules): Timer[] {
  const timed = mechanics.filter(({ onTick }) => onTick);
  const owners = timed.map(({ name }): Part => ({ name, isPart: true }));
  const playTurn = idleTurnsOf(mechanics);
  const timer: Timer = {
    dueIn: ({ ticks }) => Math.min(...timed.map((mechanic) => everyOf(mechanic) - (ticks! % everyOf(mechanic)))),
    wait: (saved, ticks) => void (saved.ticks! += ticks),
    ring(live) {
      const ticks = live.saved.ticks!;
      const isDue = (mechanic: Mechanic): boolean => ticks % everyOf(mechanic) === 0;
      if (!timed.some(isDue)) return;
      playTurn(live, () => {
        unlockGenerator(live);
        timed.forEach((mechanic, index) => {
          live.grid.log?.nextStep();
          if (isDue(mechanic)) invoke(live, owners[index]!, (context) => mechanic.onTick!(context, ticks));
        });
      });
    },
  };
  return timed.length > 0 ? [timer] : [];
}

function install(rules: Assembly): void {
  const timers = mechanicTimers(rules);
  if (timers.length === 0) return;
  rules.keepers.push({ required: { ticks: whole(0) }, start: ({ saved }) => void (saved.ticks = 0) });
  rules.hooks.fitsState.push((state) => state.ticks !== undefined);
  // A clock installs later, and replaces these two.
  rules.sideMoves.set("tick", tickOf(timers));
  rules.spareTicks = () => Infinity;
}

/** The move `tick` for mechanics that have `onTick`, in a game of any input. It comes with `clock`. */
export const ticks: Part = { name: "ticks", isPart: true, install };
