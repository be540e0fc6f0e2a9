// Tiles that lie under a held piece or in a hidden row while something clears.
import { expect, it } from "vitest";
import { kindsOn, scene } from "../support/scene.js";
import { stack } from "../support/wells.js";
import { drop, hammer, throughJson } from "../support/words.js";

const mark = (col, row, spec) => ({
  rows: stack("pairs").map((text, at) => (at === row ? `${text.slice(0, col)}x${text.slice(col + 1)}` : text)),
  legend: { x: typeof spec === "string" ? { kind: spec } : spec },
});
const pairs = (...layers) => scene({ preset: "pairs", pieces: ["A/A"], board: stack("pairs", "A/A/A....B"), layers });
const buried = (width, height) => ({ kind: "buried", size: { width, height } });

it.each([
  ["in a hidden row", [mark(0, 2, "jelly"), mark(0, 2, "buried")], drop(0)],
  ["under the held piece", [mark(2, 1, "jelly"), mark(2, 1, "buried")], hammer(5, 14)],
  ["partly in a hidden row", [mark(4, 2, "jelly"), mark(4, 2, buried(1, 2))], drop(0)],
])("leaves a buried tile whose floor is %s", (_, layers, move) => {
  expect(kindsOn(pairs(...layers).play(move))).toEqual(expect.arrayContaining([expect.stringMatching(/^buried/)]));
});

it("does not dig up a big tile whose last floor the held piece hides", () => {
  const level = { preset: "quadDrop", board: stack("quadDrop", "AB") };
  const at = (text) => [text, ...Array(7).fill("......")];
  const layers = [
    { rows: at("...j.."), legend: { j: { kind: "jelly" } } },
    { rows: at("..b..."), legend: { b: buried(2, 1) } },
  ];
  expect(kindsOn(scene({ ...level, layers }).play(hammer(0, 7)))).toEqual(["buried 2,0", "jelly 3,0"]);
});

it("digs up one that reaches into a hidden row in the move that bares it", () => {
  const turn = pairs(mark(0, 13, "jelly"), mark(0, 2, buried(1, 12))).play(drop(0));
  expect(kindsOn(turn)).toEqual([]);
});

it.each([1, 2])("hits a big blocker of %i hits that reaches into a hidden row as a whole", (hits) => {
  const { game, play } = pairs(mark(4, 2, { kind: "icing", hits, size: { width: 1, height: 2 } }));
  const turn = play(hammer(4, 3));
  expect(kindsOn(turn)).toEqual(hits === 1 ? [] : ["icing 4,2"]);
  expect(game.restore(throughJson(turn.state))).toEqual(turn.state);
});
