import type { Level } from "tilefall";
import type { DuelOptions } from "tilefall/duel";
import { findEntry } from "../catalog.js";
import { TICKS_A_SECOND } from "../play/time.js";

/** A duel on the menu. */
export interface Bout extends DuelOptions {
  readonly id: string;
  readonly title: string;
  readonly blurb: string;
  readonly level: Level;
}

export const bouts: readonly Bout[] = [
  {
    id: "falling-pairs",
    title: "Falling Pairs Duel",
    blurb: "Two wells at once. The bot does not wait for you.",
    boards: "own",
    marginTicks: 96 * TICKS_A_SECOND,
    level: findEntry("falling-pairs").level,
  },
  {
    id: "pairs",
    title: "Pairs Duel",
    blurb: "Bury your rival with long chains.",
    boards: "own",
    level: { preset: "pairs" },
  },
  {
    id: "capsules",
    title: "Capsules Duel",
    blurb: "Be the first to clear the bottle.",
    boards: "own",
    level: { preset: "capsules", stage: 3 },
  },
  {
    id: "columns",
    title: "Columns Duel",
    blurb: "Outlast your rival's well.",
    boards: "own",
    level: { preset: "columns" },
  },
  {
    id: "saga",
    title: "Saga Duel",
    blurb: "Take turns on one board.",
    boards: "shared",
    level: { preset: "saga", board: { width: 8, height: 8 }, moves: 20 },
  },
];

const SHARED_RULES =
  "Take turns. A match of four or more gives another turn. When the moves run out, the higher score wins.";
const CAPSULE_RULES =
  "Line up four of a color to clear them. The first to clear every virus wins, and a well that overflows loses. A move that makes two or more lines sends half a capsule for each, four at most, to the other well, or cancels what is incoming.";
const WELL_RULES =
  "The first well to overflow loses. Every 70 points send garbage to the other well, or cancel what is incoming. Emptying your well adds 30 to your next clearing's garbage.";

/** How it is won, and what sends garbage. */
export function rulesOf({ boards, level, marginTicks }: Bout): string {
  if (boards === "shared") return SHARED_RULES;
  if (level.preset === "capsules") return CAPSULE_RULES;
  if (marginTicks === undefined) return WELL_RULES;
  return `${WELL_RULES} After ${marginTicks / TICKS_A_SECOND} seconds, garbage costs fewer and fewer points.`;
}
