// The two draws that rules make.
import { pickColor } from "../../board/palette.js";
import { Dice, mix } from "../../core/dice.js";
import type { Live } from "./live.js";

export function randomColor({ rules, luck }: Live): number {
  return pickColor(rules.palette, luck.float());
}

function hashOfVisible({ grid, rules, saved, turn }: Live): number {
  // A sum, because a database may give a saved state back with its keys in another order.
  const memory = Array.from(JSON.stringify(saved.mechanics ?? {}));
  let hash = memory.reduce((sum, char) => sum + mix(char.charCodeAt(0), 0), 0);
  for (const figure of [turn.wave, saved.score, saved.movesPlayed, grid.nextId]) hash = mix(hash, figure);
  for (const cell of rules.cells) hash = mix(hash + 1, grid.keys[cell]!);
  return hash;
}

/** A move draws from what the player sees up to its first clearing, and so does every clearing. */
export const isForeseen = ({ turn, wave }: Live): boolean =>
  wave.isClearing || (turn.wave === 0 && turn.stage === "move");

/** Lets the hooks that follow draw from the generator. The same board would otherwise give them the same number. */
export function unlockGenerator({ turn }: Live): void {
  if (turn.stage === "move") turn.stage = "hooks";
}

/** An integer below `bound`. What a preview has to foresee comes from a hash of what the player sees. */
export function drawBelow(live: Live, bound: number): number {
  const { turn, wave, grid } = live;
  if (live.rules.rulings.isForeseen(live)) return (wave.dice ??= new Dice(hashOfVisible(live))).below(bound);
  if (turn.wave === 0 && turn.stage === "hooks") {
    turn.isUnforeseen = true;
    if (grid.log) grid.log.isUnforeseen = true;
  }
  return live.luck.below(bound);
}
