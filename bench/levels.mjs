import { readFileSync } from "node:fs";
import { createGame } from "tilefall";
import { simulate } from "tilefall/bots";
import { rates, whole } from "./measure.mjs";

const NAMES = ["02-jelly-heart", "04-layer-cake", "08-chocolate-box", "10-wormholes"];
const BOTS = ["random", "greedy"];

const read = (name) => JSON.parse(readFileSync(new URL(`../examples/levels/${name}.json`, import.meta.url), "utf8"));

/** Games a second on levels with goals and blockers. */
export function levels() {
  const runsOf = (game) => BOTS.map((bot) => (work) => simulate(game, { bot, games: 10 * work, seed: 1 }).games);
  const found = rates(NAMES.flatMap((name) => runsOf(createGame(read(name)))));
  return NAMES.map((level, place) => ({
    level,
    ...Object.fromEntries(BOTS.map((bot, column) => [`${bot}, games/s`, whole(found[place * BOTS.length + column])])),
  }));
}
