import type { Rulings, WaveRulings } from "../kernel/contracts/rulings.js";
import { refuseUnsavable } from "../kernel/live/save-limits.js";
import { resultOfCleared, resultOfRunaway } from "../kernel/turn/endings.js";

/** The present rules: those of the waves, and the rest. */
export function rulingsFrom(ofWaves: WaveRulings): Rulings {
  return Object.assign(ofWaves, {
    resultOfCleared,
    resultOfRunaway,
    refuseReplayed: refuseUnsavable,
  });
}
