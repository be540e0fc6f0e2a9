// What a range of games adds up to. It holds whole numbers only, so ranges add up exactly, in any order.
import type { Move } from "../api/moves.js";
import { hasOwn } from "../core/built-ins.js";

/** How often each value came up. */
export type Counts = Record<string, number>;

/** A game that may be the best or the worst of its run. */
export interface Extreme {
  readonly index: number;
  readonly won: boolean;
  readonly score: number;
  /** Kept only in a short run, and for a user's bot, which may not play the same way twice. */
  readonly moves?: readonly Move[];
}

/** A tally is JSON, so that it can cross threads and machines. Its size is bounded, however many games it covers. */
export interface Tally {
  games: number;
  wins: number;
  shuffles: number;
  shuffledGames: number;
  /** The sum of the scores, in decimal digits, since it may pass what a float holds exactly. */
  scoreSum: string;
  lowest: number;
  highest: number;
  /** How many games had each score, as cut by `scoreBucket`. */
  readonly scores: Counts;
  /** The same, for the games that were won. */
  readonly winScores: Counts;
  /** At index `n`, the wins that earned `n` stars. */
  readonly winsByStars: number[];
  readonly endings: Counts;
  /** At index `n`, how many more games a move limit of `n` wins than one of `n - 1`. */
  readonly winSteps: number[];
  readonly goalsLeft: number[];
  readonly goalsUnmet: number[];
  readonly cascades: number[];
  /** The pieces cleared in each cell, by the grid's index of the cell. */
  readonly heat: number[];
  best?: Extreme;
  worst?: Extreme;
}

export function emptyTally(): Tally {
  return {
    games: 0,
    wins: 0,
    shuffles: 0,
    shuffledGames: 0,
    scoreSum: "0",
    lowest: Number.MAX_VALUE,
    highest: -Number.MAX_VALUE,
    scores: {},
    winScores: {},
    winsByStars: [],
    endings: {},
    winSteps: [],
    goalsLeft: [],
    goalsUnmet: [],
    cascades: [],
    heat: [],
  };
}

/** Keeps a score's leading digits and sets the others to zero. A `limit` of 100 keeps two digits, and 1000 three. */
export function keepDigits(score: number, limit: number): number {
  let unit = 1;
  while (Math.abs(score) >= unit * limit) unit *= 10;
  return score - (score % unit);
}

/** Cuts a score to four digits, which bounds how many different scores a tally holds. */
export const scoreBucket = (score: number): number => keepDigits(score, 10_000);

/** Gives percentiles by nearest rank: the lowest score that at least `percent` of the games did not exceed. */
export function percentileOf(scores: Counts): (percent: number) => number {
  const buckets = Object.keys(scores).map(Number);
  let games = 0;
  const ranks = buckets.sort((a, b) => a - b).map((bucket) => (games += scores[bucket]!));
  return (percent) => buckets[ranks.findIndex((rank) => percent * games <= rank * 100)]!;
}

/** Adds to a list that grows as needed. */
export function addAt(list: number[], index: number, amount: number): void {
  while (list.length <= index) list.push(0);
  list[index]! += amount;
}

/** A mechanic may give any word as the reason for an ending, even "constructor". */
export function addCount(counts: Counts, key: string | number, amount: number): void {
  counts[key] = (hasOwn(counts, key) ? counts[key]! : 0) + amount;
}

/** Keeps a game if it is the best or the worst so far. Of equals, the best is the first and the worst the last. */
export function addExtreme(tally: Tally, game: Extreme): void {
  const lead = (other: Extreme): number =>
    Number(game.won) - Number(other.won) || game.score - other.score || other.index - game.index;
  if (!tally.best || lead(tally.best) > 0) tally.best = game;
  if (!tally.worst || lead(tally.worst) < 0) tally.worst = game;
}

export function addTally(total: Tally, part: Tally): void {
  for (const field of ["games", "wins", "shuffles", "shuffledGames"] as const) total[field] += part[field];
  for (const field of ["scores", "winScores", "endings"] as const) {
    for (const [key, count] of Object.entries(part[field])) addCount(total[field], key, count);
  }
  for (const field of ["winSteps", "winsByStars", "goalsLeft", "goalsUnmet", "cascades", "heat"] as const) {
    part[field].forEach((amount, index) => addAt(total[field], index, amount));
  }
  total.scoreSum = String(BigInt(total.scoreSum) + BigInt(part.scoreSum));
  total.lowest = Math.min(total.lowest, part.lowest);
  total.highest = Math.max(total.highest, part.highest);
  for (const game of [part.best, part.worst]) if (game) addExtreme(total, game);
}
