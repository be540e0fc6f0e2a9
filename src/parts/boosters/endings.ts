// Which endings a booster rescues a game from, and what becomes of those that a last chance has put off.
// A board that is stuck or cleared is found to be so again, but what a hook has asked for has to be remembered.
import type { Booster } from "../../api/mechanic.js";
import type { State } from "../../api/state.js";
import { NONE } from "../../core/none.js";
import { conflict, type Problem } from "../../core/problems.js";
import { fields, list, text } from "../../core/schema.js";
import type { EndReason } from "../../core/types.js";
import type { Catalog } from "../../kernel/contracts/catalog.js";
import type { Keeper } from "../../kernel/contracts/part.js";
import type { Live } from "../../kernel/live/live.js";
import { MAX_REASON } from "../../kernel/live/save-limits.js";
import { joinReasons, MOST_REASONS } from "../../kernel/live/turn-state.js";
import { deadlinesOf } from "../layers/deadlines.js";

const reasonsOf = ({ rescues }: Booster): readonly EndReason[] =>
  rescues === true ? ["out-of-moves"] : typeof rescues === "object" ? rescues : NONE;

export function rescuesFrom({ boosters }: Catalog, name: string, reason: EndReason): boolean {
  const booster = boosters.get(name);
  return booster !== undefined && reasonsOf(booster.item).includes(reason);
}

/** Whether a booster rescues only from running out of moves, and so is of no use in a level with no move limit. */
export function needsMoveLimit(booster: Booster): boolean {
  const reasons = reasonsOf(booster);
  return reasons.length > 0 && reasons.every((reason) => reason === "out-of-moves");
}

/** Why a game that is paused would end. */
export const reasonOfPause = ({ saved }: Live): EndReason => saved.reason ?? "out-of-moves";

/** How many cells hold a tile that has run out, such as a countdown at 0. */
export const countOverdue = (live: Live): number => deadlinesOf(live).filter((moves) => moves <= 0).length;

/**
 * Whether a game is paused only because a hook asked for an ending. A rescuer lifts that even if it does nothing else.
 */
export const isPausedByHook = (live: Live): boolean =>
  live.saved.endings !== undefined && live.saved.reason !== "cleared" && countOverdue(live) === 0;

/** In the turn of a rescue, the endings that were put off and that its booster does not list. */
function unlisted({ rules, saved: { endings } }: Live, group: "losses" | "ends"): readonly EndReason[] {
  return endings?.[group].filter((reason) => !rescuesFrom(rules.catalog, endings.rescuer!, reason)) ?? NONE;
}

/** The losses that a rescue leaves standing. Not all are lifted while a tile that has run out is still there. */
export function lossesLeft(live: Live): readonly EndReason[] {
  const { endings } = live.saved;
  const others = unlisted(live, "losses");
  return endings && others.length === 0 && countOverdue(live) > 0 ? endings.losses : others;
}

/** Hands the turn of a rescue the endings that still stand. */
export function resumeEndings(live: Live): void {
  const { saved, turn } = live;
  if (!saved.endings) return;
  turn.losses = joinReasons(lossesLeft(live), turn.losses);
  turn.ends = joinReasons(unlisted(live, "ends"), turn.ends);
  saved.endings = undefined;
}

function check({ status, reason, endings, isMoving }: State): Problem[] {
  const expected = endings?.losses[0] ?? endings?.ends[0] ?? "stuck";
  const fits =
    status === "lastChance"
      ? reason === expected || reason === "cleared"
      : !endings || (isMoving === true && endings.rescuer !== undefined);
  return fits ? [] : [conflict(["status"], "status does not fit reason and endings")];
}

export function endingsKeeper(): Keeper {
  const reasons = list(text(MAX_REASON), MOST_REASONS);
  return { optional: { endings: fields({ losses: reasons, ends: reasons }, { rescuer: text() }) }, check };
}
