// How a game of rules 1 differs from one of the present rules. Stored games name those rules, so none of this may change.
import type { FullLevel } from "../api/level.js";
import type { Part } from "../kernel/contracts/part.js";
import type { Rulings } from "../kernel/contracts/rulings.js";
import { resultSoFar } from "../kernel/turn/endings.js";

const RULINGS: Rulings = {
  // Spawners and `clears: "one"` keep a long cascade going until it runs away.
  waveLimits: { plainFrom: Infinity, lastRefill: Infinity, last: 1000 },
  // Every hook before the first clearing draws from what the player sees, so the same board gives it the same number.
  isForeseen: ({ turn, wave }) => wave.isClearing || (turn.wave === 0 && turn.stage !== "deal" && !turn.isUnforeseen),
  // A match under covers pays in full, and again when its tiles go.
  paysCovered: true,
  // A big buried tile is dug up although a held piece hides a floor on it.
  ignoresMaskedFloors: true,
  resultOfCleared: () => "won",
  resultOfRunaway: resultSoFar,
  lacksLastChance: true,
  allowsWaste: true,
  omitsData: true,
  // A replay verifies even if one of its states could not have been saved.
  refuseReplayed: () => undefined,
};

/** They are named and not imported, so that a lean game carries only those that it uses. */
const LATER_PARTS = [
  // Half a capsule in the entry ends the game, a filled cell below it does not, and a duel makes garbage of points.
  "bottle",
  // The sweep line misses column 0 on its first pass, and what it has collected can be moved.
  "collecting",
  // A bounded search alone decides whether any path matches.
  "pathBuilder",
  // Gravity maps and portals may wind without limit.
  "windingLimit",
];

const rulesOne: Part = { name: "rulesOne", isPart: true, install: (rules) => (rules.rulings = RULINGS) };

/** The parts that play a level, of those that a kit has. */
export function partsFor(level: FullLevel, parts: readonly Part[]): readonly Part[] {
  return level.rules === 1 ? [rulesOne, ...parts.filter(({ name }) => !LATER_PARTS.includes(name))] : parts;
}
