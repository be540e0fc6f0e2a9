// Unlike the rules, a bot may be changed on purpose. Its hashes are then written anew.
import { playGame, simulate, solve } from "tilefall/bots";
import { describe, it } from "vitest";
import { examples, gameOf, presets } from "./levels.js";
import { expectPinned, hash } from "./pins.js";

const levels = Object.fromEntries([...presets, ...examples]);
const PLAYED = [
  "matchThree",
  "collapse",
  "quadDrop",
  "dragMatch",
  "twist",
  "sweep",
  "02-jelly-heart",
  "10-wormholes",
  "12-rocket-launch",
  "conveyor",
];
const SIMULATED = ["shaped", "07-cherry-drop", "08-chocolate-box"];
const SOLVED = ["sameGame", "collapse", "matchThree", "quadDrop", "03-lock-and-key"];

/** `outcome` is given a game and a seed. */
function hashesOf(names, seeds, outcome) {
  const entriesOf = (name) =>
    seeds.map((seed) => [`${name}, seed ${seed}`, hash(outcome(gameOf(levels[name], 1), seed))]);
  return Object.fromEntries(names.flatMap(entriesOf));
}

describe.each([
  ["random", 25, 10],
  ["greedy", 25, 6],
  ["lookahead", 4, 2],
])("the %s bot", (bot, maxMoves, games) => {
  it("makes the same moves", () => {
    const played = (game, seed) => playGame(game, { bot, seed, maxMoves });
    expectPinned(`${bot}-moves`, hashesOf(PLAYED, [1, 2], played));
  });

  it("gives the same reports", () => {
    const reported = (game, seed) => {
      const report = simulate(game, { bot, seed, maxMoves, games });
      // A replay spells out its level, which gains a field whenever levels do. Its fingerprint is pinned elsewhere.
      return {
        ...report,
        samples: report.samples.map((replay) => ({ ...replay, level: undefined, fingerprint: undefined })),
      };
    };
    expectPinned(`${bot}-reports`, hashesOf(SIMULATED, [1], reported));
  });
});

it("the solver finds the same solutions", () => {
  const solved = (game, seed) => solve(game, game.start(seed), { nodes: 1500, maxMoves: 12 });
  expectPinned("solver", hashesOf(SOLVED, [1, 2], solved));
});
