// Whether two runs differ by more than their sampling errors explain.
import type { Summary } from "../report/result.js";

type WinCount = Pick<Summary, "wins" | "games">;

/** Allows for floating point, in which 55% less 50% is more than 5 points. */
const ROUNDING = 1e-9;
/** How often chance alone may fail a whole run. */
const FALSE_ALARMS = 0.05;

/**
 * Whether a win rate has moved by more than `tolerance`, and more than chance. Among 200 levels chance alone gives ten a
 * difference that is rare for one, so the false alarms are shared among the levels `compared`, and between up and down.
 */
export function hasMoved(before: WinCount, now: WinCount, tolerance: number, compared: number): boolean {
  const change = now.wins / now.games - before.wins / before.games;
  if (Math.abs(change) <= tolerance + ROUNDING) return false;
  const chance = change > 0 ? chanceOfLead(now, before) : chanceOfLead(before, now);
  return chance < FALSE_ALARMS / (2 * compared);
}

/**
 * The chance that the leader would have at least its wins, if the wins of both runs were dealt among their games at
 * random. This is Fisher's exact test: the normal curve raises false alarms for a short run with a rate near 0% or 100%.
 */
function chanceOfLead(leader: WinCount, other: WinCount): number {
  const total = leader.wins + other.wins;
  const oddsOfOneMore = (wins: number): number =>
    ((total - wins) * (leader.games - wins)) / ((wins + 1) * (other.games - (total - wins) + 1));
  // Each way to divide the wins between the runs is weighed relative to the actual division.
  let [atLeast, fewer] = [1, 0];
  for (let wins = leader.wins, weight = 1; wins < Math.min(total, leader.games); wins++) {
    weight *= oddsOfOneMore(wins);
    atLeast += weight;
  }
  for (let wins = leader.wins - 1, weight = 1; wins >= Math.max(total - other.games, 0); wins--) {
    weight /= oddsOfOneMore(wins);
    fewer += weight;
  }
  return atLeast / (atLeast + fewer);
}
