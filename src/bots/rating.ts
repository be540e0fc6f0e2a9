// How good a position is for the player, by what the level asks for.
import type { Live } from "../engine/live.js";
import type { Rules } from "../engine/rules.js";

export function raterOf(rules: Rules): (live: Live) => number {
  const weight = rules.level.goals.length * 1e7;
  return (live) => live.goals.reduce((rating, { left, count }) => rating - (weight * left) / (count || 1), live.score);
}
