import type { FullLevel, PresetName } from "../api/level.js";
import type { Part } from "../kernel/contracts/part.js";

/** The fields in which a preset differs from the defaults, and for a game with a progression those that each stage adds. */
export interface Defaults {
  readonly fields: Partial<FullLevel>;
  readonly stage?: (stage: number) => Partial<FullLevel>;
}

/** A kind of game, for `defineGame`: default fields, and the parts that they need. */
export interface Preset {
  /** The name by which a level's `preset` asks for it. */
  readonly name: PresetName;
  /** @internal */
  readonly defaults: Defaults;
  /** @internal */
  readonly parts: readonly Part[];
}
