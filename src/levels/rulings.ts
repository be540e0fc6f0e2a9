import type { Rulings } from "../kernel/contracts/rulings.js";
import { isInSight } from "../kernel/kinds/scan.js";
import { isForeseen } from "../kernel/live/chance.js";
import { refuseUnsavable } from "../kernel/live/save-limits.js";
import { isCovered } from "../kernel/turn/clear.js";
import { resultOfCleared, resultOfRunaway } from "../kernel/turn/endings.js";
import { waveLimitsOf } from "../kernel/turn/waves.js";
import { hasLastChance, isWasted } from "../parts/mechanics/booster-trial.js";
import { dataOfGift } from "../parts/specials/head-start.js";

/** The present rules, for a level of this many cells. */
export function rulingsFor(cells: number): Rulings {
  return {
    waveLimits: waveLimitsOf(cells),
    isForeseen,
    isCovered,
    isInSight,
    resultOfCleared,
    resultOfRunaway,
    hasLastChance,
    isWasted,
    dataOfGift,
    refuseReplayed: refuseUnsavable,
  };
}
