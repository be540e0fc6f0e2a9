import type { Mechanic } from "tilefall";
import { chains } from "./chains.js";
import { conveyor } from "./conveyor.js";
import { honey } from "./honey.js";

/** A level plays with those that its `mechanics` field names, so one list serves every level. */
export const mechanics: readonly Mechanic[] = [chains, conveyor, honey];
