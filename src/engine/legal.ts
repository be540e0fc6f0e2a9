// Questions about the legal moves of a game that is being played.
import type { Dice } from "../core/dice.js";
import { NOWHERE } from "../core/keys.js";
import { type Live } from "./live.js";
import type { Move } from "./moves.js";

/** The slots of the legal moves, in order. */
export function legalSlots(live: Live): number[] {
  const { input } = live.rules;
  const end = input.slots(live);
  const slots: number[] = [];
  for (let slot = input.next(live, 0, end); slot !== NOWHERE; slot = input.next(live, slot + 1, end)) slots.push(slot);
  return slots;
}

export function legalMoves(live: Live): Move[] {
  const { input } = live.rules;
  return legalSlots(live).map((slot) => input.moveAt(live, slot));
}

export function hasMove(live: Live): boolean {
  const { input } = live.rules;
  let slot = input.next(live, live.witness, input.slots(live));
  if (slot === NOWHERE) slot = input.next(live, 0, live.witness);
  if (slot === NOWHERE) return false;
  live.witness = slot;
  return true;
}

/** One of the legal moves, each as likely as any other. Trying slots at random finds one far sooner than listing all. */
export function randomMove(live: Live, dice: Dice): Move | undefined {
  const { input } = live.rules;
  const count = input.slots(live);
  for (let tries = count >> 1; tries > 0; tries--) {
    const slot = dice.below(count);
    if (input.next(live, slot, slot + 1) !== NOWHERE) return input.moveAt(live, slot);
  }
  const slots = legalSlots(live);
  return slots.length > 0 ? input.moveAt(live, slots[dice.below(slots.length)]!) : undefined;
}
