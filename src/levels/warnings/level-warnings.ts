import type { Game } from "../../api/game.js";
import { listTiles } from "../../board/board.js";
import { toBoard } from "../../board/transfer.js";
import { rulesOf } from "../../kernel/wrappers.js";
import { canOutgrowSave } from "../../parts/layers/save-size.js";
import { cascadeWarning, dealWarning, refillWarning, sweepWarning, targetWarning } from "./board.js";
import { goalCountWarnings } from "./goal-counts.js";
import { goalPlaceWarnings } from "./goal-places.js";
import { feederWarning, idleWarnings } from "./idle.js";
import { deadCellsOf, unfillableCells } from "./reach.js";
import { scriptWarning } from "./script.js";
import { sceneWarnings } from "./scenes.js";
import { timeWarning } from "./time.js";
import type { Warning } from "./warning.js";

const OUTGROWS_SAVE =
  "the data of the tiles that play brings could make a save larger than 8 MB, and such a move is refused. Shorten it";

/** What is legal in a level but surely not meant: cells that nothing can fill, goals out of reach, a deal that fails. */
export function levelWarnings(game: Game): string[] {
  return warningDetails(game).map(({ message }) => message);
}

/** The same warnings as {@link levelWarnings}, each with its path and its code, for an editor to mark. */
export function warningDetails(game: Game): Warning[] {
  const rules = rulesOf(game);
  const { level, layout } = rules;
  const tiles = layout.isLayered ? listTiles(toBoard(layout)).filter(({ tile }) => tile.kind !== "plain") : [];
  const unfillable = level.refill ? unfillableCells(rules) : [];
  const isDead = deadCellsOf(rules, unfillable);
  const badDeal = dealWarning(game);
  return [
    badDeal,
    badDeal?.code === "no-deal" ? undefined : scriptWarning(game),
    refillWarning(rules, unfillable),
    sweepWarning(rules),
    targetWarning(rules),
    cascadeWarning(rules),
    feederWarning(rules, unfillable),
    timeWarning(level),
    ...Array.from(goalCountWarnings(rules)),
    ...Array.from(goalPlaceWarnings(rules, tiles, isDead)),
    canOutgrowSave(rules) ? { path: [], code: "save-too-large", message: OUTGROWS_SAVE } : undefined,
    ...Array.from(idleWarnings(rules, tiles, isDead)),
    ...Array.from(sceneWarnings(rules)),
  ].filter((warning) => warning !== undefined);
}
