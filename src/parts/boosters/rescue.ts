// The boosters that keep a game from ending.
import { remark } from "../../core/events.js";
import type { EndReason } from "../../core/types.js";
import type { Catalog } from "../../kernel/contracts/catalog.js";
import type { Live } from "../../kernel/live/live.js";
import { resultSoFar } from "../../kernel/turn/endings.js";
import { invoke } from "../context/invoke.js";
import { isWasted } from "./trial.js";

export function rescuesFrom({ boosters }: Catalog, name: string, reason: EndReason): boolean {
  const rescues = boosters.get(name)?.item.rescues;
  return typeof rescues === "object" ? rescues.includes(reason) : rescues === true && reason === "out-of-moves";
}

function hasLastChance(live: Live, rescuers: readonly string[]): boolean {
  const { catalog, input, rulings } = live.rules;
  // No rearranging makes room.
  if (!rulings.hasLastChance || input.traits.fillsBoard || resultSoFar(live) === "won") return false;
  return rescuers.some((name) => {
    const { owner, item } = catalog.boosters.get(name)!;
    return !isWasted(live, (copy) => invoke(copy, owner, item.use));
  });
}

/** Pauses a game that is not won, if the player holds a booster that would let it go on. */
export function pauseForRescue(live: Live, reason: EndReason): boolean {
  const { grid, rules, saved } = live;
  const { boosters } = saved;
  const rescuers = Object.keys(boosters).filter(
    (name) => boosters[name]! > 0 && rescuesFrom(rules.catalog, name, reason),
  );
  if (reason === "out-of-moves") {
    if (rescuers.length === 0 || resultSoFar(live) !== "lost") return false;
    saved.status = "outOfMoves";
    grid.log?.emit("outOfMoves", {});
    return true;
  }
  if (!hasLastChance(live, rescuers)) return false;
  saved.status = "lastChance";
  saved.reason = reason;
  remark(grid.log, "lastChance", { reason });
  return true;
}
