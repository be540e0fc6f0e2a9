// How a duel of rules 1 differs, beside what `game.ts` lists.
import type { FullLevel } from "../api/level.js";

interface Timed<Player> {
  whoseTime(state: { readonly turn: Player | null }, player: Player): Player | undefined;
}

/** On a shared board, what is left of a tick once the turn has passed is played as the other player's. */
export function formFor<Form extends Timed<0 | 1>>({ rules }: FullLevel, form: Form): Form {
  const whoseTime: Timed<0 | 1>["whoseTime"] = ({ turn }, player) => turn ?? player;
  return rules === 1 ? { ...form, whoseTime } : form;
}
