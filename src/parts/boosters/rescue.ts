// The boosters that keep a game from ending.
import type { EndReason } from "../../core/types.js";
import type { Catalog } from "../../kernel/contracts/catalog.js";
import type { Live } from "../../kernel/live/live.js";
import { invoke } from "../context/invoke.js";
import { isWasted } from "./trial.js";

export function rescuesFrom({ boosters }: Catalog, name: string, reason: EndReason): boolean {
  const rescues = boosters.get(name)?.item.rescues;
  return typeof rescues === "object" ? rescues.includes(reason) : rescues === true && reason === "out-of-moves";
}

/** Whether the player holds a booster that rescues from an ending. For a last chance, it must also work now. */
export function holdsRescuer(live: Live, reason: EndReason): boolean {
  const { catalog, input, rulings } = live.rules;
  const { boosters } = live.saved;
  const names = Object.keys(boosters).filter((name) => boosters[name]! > 0 && rescuesFrom(catalog, name, reason));
  if (reason === "out-of-moves") return names.length > 0;
  // No rearranging makes room.
  if (!rulings.hasLastChance || input.traits.fillsBoard) return false;
  return names.some((name) => {
    const { owner, item } = catalog.boosters.get(name)!;
    return !isWasted(live, (copy) => invoke(copy, owner, item.use));
  });
}
