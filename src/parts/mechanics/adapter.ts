// Turns a user's mechanic into a part.
import type { Mechanic, Scoring } from "../../api/mechanic.js";
import { checkInteger } from "../../core/errors.js";
import type { Part, UsersPart } from "../../kernel/contracts/part.js";
import type { Hooks } from "../../kernel/contracts/rules.js";
import { invoke } from "../context/invoke.js";
import { guard } from "../layers/guard.js";
import { lend, lendMatch } from "../layers/lend.js";
import { ownerOf } from "./lease.js";
import { addOnRefill } from "./on-refill.js";
import { addOnWave } from "./on-wave.js";

/** A scoring rule that answers with whole numbers, or fails under its owner's name. */
function guardScoring(owner: Mechanic, { points, wave, perTile, pass, win }: Scoring): Scoring {
  const checked = (value: number): number => checkInteger("points", value, -1e12, 1e12);
  return {
    points: (clearing) => guard(owner, () => checked(points(clearing))),
    wave: wave && ((figures) => guard(owner, () => checked(wave(figures)))),
    perTile,
    pass: pass && ((figures) => guard(owner, () => pass(figures).map(checked))),
    win: win && ((figures) => guard(owner, () => checked(win(figures)))),
  };
}

function addHooks(hooks: Hooks, owner: Part, mechanic: Mechanic): void {
  const { onStart, onMatch, onWave, onRefill, afterMove, onRest, onWin } = mechanic;
  if (onStart) hooks.atStart.push((live) => invoke(live, owner, onStart));
  if (onWin) hooks.beforeWin.push((live) => invoke(live, owner, onWin));
  if (onRest) {
    hooks.atRest.push((live) => {
      live.grid.log?.nextStep();
      invoke(live, owner, onRest);
    });
  }
  if (onMatch) {
    hooks.afterMatch.push((live, match) => invoke(live, owner, (context) => onMatch(context, lendMatch(live, match))));
  }
  if (mechanic.onBlast) {
    hooks.afterBlast.push((live, tile, at, cells) =>
      invoke(live, owner, (context) => mechanic.onBlast?.(context, { tile: lend(tile), at, cells: [...cells] })),
    );
  }
  if (onWave) addOnWave(hooks, owner, onWave);
  if (onRefill) addOnRefill(hooks, owner, onRefill);
  // Each mechanic begins a step, with a hook or without.
  hooks.afterMove.push((live) => {
    live.grid.log?.nextStep();
    if (afterMove) invoke(live, owner, afterMove);
  });
}

export function partOf(mechanic: Mechanic, inputs: Part["inputs"]): UsersPart {
  const { kinds, boosters, moves, goals, scoring = {} } = mechanic;
  const part: UsersPart = {
    ...ownerOf(mechanic),
    inputs,
    kinds,
    boosters,
    moves,
    goals,
    scoring: Object.fromEntries(Object.entries(scoring).map(([rule, own]) => [rule, guardScoring(mechanic, own)])),
    install: ({ hooks }) => addHooks(hooks, part, mechanic),
  };
  return part;
}
