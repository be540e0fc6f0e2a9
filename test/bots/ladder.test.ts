// Each bot is no weaker than the one before it, on every preset and example level.
import { readdirSync, readFileSync } from "node:fs";
import { createGame, presetNames, scriptBoosters } from "tilefall";
import { playGame } from "tilefall/bots";
import { describe, expect, it } from "vitest";

const SCALE = Number(process.env.LADDER_SCALE ?? 1);
/** From the weakest up, with how many games each plays. The strong ones take up to a second a game. */
const GAMES = { random: 40, hint: 40, greedy: 40, lookahead: 6, expert: 2 };
/** With a hand they are quick, and so near each other that two games would tell nothing. */
const GAMES_WITH_HAND = { ...GAMES, lookahead: 16, expert: 16 };
const LADDER = Object.keys(GAMES);
const STEPS = LADDER.slice(1).map((stronger, place) => ({ stronger, weaker: LADDER[place] }));
/** In standard errors. Some 200 steps are compared, and those between bots of equal strength must pass too. */
const CHANCE = 2.5;

/** Where a level has no move limit. A chain of pairs takes long to build, and a move of orbs long to find. */
function movesFor({ preset, refill, input, goals, time }) {
  if (preset === "orbs") return 2;
  if (preset === "pairs") return 30;
  const endsByItself = goals.length > 0 || time !== undefined || (input === "tap" && !refill);
  return endsByItself ? 120 : 10;
}

/** Follows `game.hint`. Against a clock it lets a second pass before each move, as the built-in bots do. */
function hintFollower({ clock, time, rise }) {
  let hasWaited = false;
  const isTimed = Boolean(clock ?? time ?? rise?.ticks);
  return (state, _, game) => {
    hasWaited = isTimed && !hasWaited;
    return hasWaited ? { type: "tick", count: 60 } : game.hint(state);
  };
}

/** With goals, any win beats any loss: the sooner the better, or else the nearer. With none, it is the score. */
function meritOf({ goals, status, movesPlayed, score }, maxMoves) {
  if (goals.length === 0) return score;
  if (status === "won") return 2 - movesPlayed / maxMoves;
  return 1 - mean(goals.map(({ left, count }) => left / count));
}

const sum = (values) => values.reduce((total, value) => total + value, 0);
const mean = (values) => sum(values) / values.length;
const squares = (values) => sum(values.map((value) => (value - mean(values)) ** 2));

/** By how many standard errors one sample's mean is above another's. */
function lead(ours, theirs) {
  const variance = (squares(ours) + squares(theirs)) / (ours.length + theirs.length - 2);
  return (mean(ours) - mean(theirs)) / Math.sqrt(variance / ours.length + variance / theirs.length) || 0;
}

const leadsByLevel = new Map();

/** For each step of the ladder, the lead of its stronger bot. */
function leadsOn(level) {
  if (leadsByLevel.has(level)) return leadsByLevel.get(level);
  const game = createGame(level);
  const maxMoves = game.level.moves ?? movesFor(game.level);
  const games = game.start(0).hand ? GAMES_WITH_HAND : GAMES;
  const meritsOf = (name) =>
    Array.from({ length: SCALE * games[name] }, (_, seed) => {
      const bot = name === "hint" ? hintFollower(game.level) : name;
      return meritOf(playGame(game, { bot, seed, maxMoves, boosters: scriptBoosters(game.level) }).state, maxMoves);
    });
  const merits = Object.fromEntries(LADDER.map((name) => [name, meritsOf(name)]));
  const leads = STEPS.map(({ stronger, weaker }) => lead(merits[stronger], merits[weaker]));
  leadsByLevel.set(level, leads);
  return leads;
}

const examples = ["levels", "terrain", "paced"].flatMap((name) => {
  const folder = new URL(`../../examples/${name}/`, import.meta.url);
  const files = readdirSync(folder).filter((file) => file.endsWith(".json"));
  return files.map((file) => [file, JSON.parse(readFileSync(new URL(file, folder), "utf8"))]);
});
const levels = [
  ...presetNames.map((preset) => [preset, { preset }]),
  ...examples,
  ["50 red with rockets", { preset: "rockets", moves: 10, goals: [{ color: 0, count: 50 }] }],
];

describe("no bot is weaker than the one before it", () => {
  it.each(levels)("on %s", (_, level) => {
    const leads = leadsOn(level);
    const steps = STEPS.map((step, place) => ({ ...step, lead: leads[place] }));
    expect(steps.filter((step) => step.lead < -CHANCE)).toEqual([]);
  });
});

// A few games of one level would hide a small loss, but those of all levels together do not.
it.each(STEPS)("$stronger beats $weaker over all levels", (step) => {
  const leads = levels.map(([, level]) => leadsOn(level)[STEPS.indexOf(step)]);
  expect(sum(leads) / Math.sqrt(leads.length)).toBeGreaterThan(CHANCE);
});
