// The two draws that rules make.
import { Key } from "../../board/keys.js";
import { pickColor } from "../../board/palette.js";
import { Dice, mix } from "../../core/dice.js";
import { noteDraw } from "../turn/foresight.js";
import type { LiveBoard } from "./live-board.js";

export function randomColor({ rules, random }: LiveBoard): number {
  return pickColor(rules.palette, random.float());
}

function hashOfVisible({ grid, rules, saved, turn }: LiveBoard): number {
  // A sum, because a database may give a saved state back with its keys in another order.
  let hash = 0;
  for (const char of JSON.stringify(saved.mechanics ?? {})) hash += mix(char.charCodeAt(0), 0);
  for (const figure of [turn.wave, saved.score, saved.movesPlayed, grid.nextId]) hash = mix(hash, figure);
  // Masked cells all count alike.
  for (const cell of rules.cells) hash = mix(hash + 1, Math.max(grid.keys[cell]!, Key.Border));
  return hash;
}

/** An integer below `bound`. What a preview has to foresee comes from a hash of what the player sees. */
export function drawBelow(live: LiveBoard, bound: number): number {
  if (live.rules.rulings.isForeseen(live)) return (live.wave.dice ??= new Dice(hashOfVisible(live))).below(bound);
  noteDraw(live);
  return live.random.below(bound);
}
