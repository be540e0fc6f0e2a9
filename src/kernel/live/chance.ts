// The two draws that rules make.
import { Dice, mix } from "../../core/dice.js";
import type { Live } from "./live.js";
import { pickColor } from "./palette.js";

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

/**
 * An integer below `bound`. Until the first clearing, and within any, it comes from a hash of what the player sees, so
 * that a preview is right without the generator.
 */
export function drawBelow(live: Live, bound: number): number {
  const { turn, wave } = live;
  if ((turn.wave > 0 || turn.isUnforeseen) && !wave.isClearing) return live.luck.below(bound);
  return (wave.dice ??= new Dice(hashOfVisible(live))).below(bound);
}
