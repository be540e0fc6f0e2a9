import type { Mechanic } from "tilefall";
import { cascade } from "./cascade.js";
import { chains } from "./chains.js";
import { clockwise } from "./clockwise.js";
import { hexic } from "./hexic.js";
import { marbles } from "./marbles.js";
import { powerUps } from "./power-ups.js";
import { timed } from "./timed.js";

/** A level plays with those that its `mechanics` field names, so one list serves every level. */
export const mechanics: readonly Mechanic[] = [cascade, chains, clockwise, hexic, marbles, powerUps, timed];
