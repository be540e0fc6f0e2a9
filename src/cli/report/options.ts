import type { BotName } from "../../bots/index.js";
import type { SharedOptions } from "../options.js";
import type { PlaytestRequest } from "./result.js";

/** The options of `tilefall playtest`. */
export interface PlaytestOptions extends Omit<SharedOptions, "stage">, PlaytestRequest {
  readonly bot: BotName;
  readonly stage?: readonly number[];
  readonly tolerance?: number;
  readonly redis?: string;
  readonly csv?: string;
  readonly html?: string;
}
