// Saved games and replays hold only while a seed and its moves give the same game, so these hashes never change.
import { presetNames } from "tilefall";
import { describe, it } from "vitest";
import { range } from "../support/chance.js";
import { examples, extremes, gameOf, generated, presets, stages } from "./levels.js";
import { expectPinned, hash } from "./pins.js";
import { transcript } from "./player.js";

function hashesOf([name, level], place, seeds, tries, rules) {
  const game = gameOf(level, rules);
  // Each level has seeds of its own, or all would get the same run of boosters and blind moves.
  return range(seeds).map((count) => {
    const seed = 101 * place + count;
    const parts = Object.entries(transcript(game, seed, tries)).map(([part, seen]) => `${part} ${hash(seen)}`);
    return [`${name}, seed ${seed}`, parts.join(", ")];
  });
}

describe("under rules 1, states, events, legal moves, hints and previews are as released", () => {
  it.each([
    ["presets", presets, 6, 50],
    ["stages", stages, 2, 30],
    ["examples", examples, 5, 40],
    ["generated", generated, 2, 16],
    ["extremes", extremes, 4, 25],
  ])("in the %s", (name, levels, seeds, tries) => {
    expectPinned(name, Object.fromEntries(levels.flatMap((level, place) => hashesOf(level, place, seeds, tries, 1))));
  });
});

it("under rules 2, they are as released in every one of those levels", () => {
  // A level's seed comes from its place, so later presets go last.
  const all = presetNames.map((preset) => [preset, { preset }]);
  const levels = [...all.slice(0, 18), ...examples, ...generated, ...extremes, ...all.slice(18)];
  expectPinned("rules-2", Object.fromEntries(levels.flatMap((level, place) => hashesOf(level, place, 1, 16, 2))));
});
