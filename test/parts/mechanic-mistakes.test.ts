import { createGame } from "tilefall";
import { describe, expect, it } from "vitest";
import { at, thrownBy } from "../support/words.js";

const layers = [{ rows: "q..../...../.....", legend: { q: { kind: "q" } } }];
const level = { preset: "matchThree", colors: 5, board: "AABAE/CDECD/BCDBE", layers };
const withKind = (kind, fields) =>
  createGame({ ...level, ...fields }, [{ name: "m", kinds: { q: { layer: "fixture", ...kind } } }]);
const playFirst = (game, seed = 1) => game.play(game.start(seed), { type: "swap", from: at(2, 0), to: at(3, 0) });

describe("a mistyped trait is bad-mechanic", () => {
  it.each([
    ...["colored", "inert", "fixed", "indestructible", "brittle", "countsWhenPlaced"].map((trait) => [trait, "no"]),
    ["maxHits", "3"],
    ["maxHits", 0],
    ["maxHits", 1.5],
    ["needs", ["exit"]],
    ["rank", NaN],
    ["family", 1],
    ["data", new Map()],
  ])("%s: %j", (trait, value) => {
    expect(thrownBy(() => withKind({ [trait]: value }))).toMatchObject({
      code: "bad-mechanic",
      message: expect.stringContaining(trait),
    });
  });

  it.each([
    { scoring: { own: { points: () => 0, perTile: "no" } } },
    { boosters: { own: { cells: 0, use: () => undefined, rescues: 1 } } },
    { boosters: { own: { cells: 0, use: () => undefined, rescues: [1] } } },
    { version: null },
    { version: NaN },
  ])("%j", (fields) => {
    expect(thrownBy(() => createGame({ preset: "saga" }, [{ name: "m", ...fields }])).code).toBe("bad-mechanic");
  });

  it.each([2, -0.5, "1.2.0"])("but %j is a version", (version) => {
    expect(createGame({ preset: "saga" }, [{ name: "m", version }]).mechanics[0].version).toBe(version);
  });

  it("but any rank will do, and hits need no limit", () => {
    expect(playFirst(withKind({ rank: -0.5, maxHits: Infinity })).ok).toBe(true);
  });
});

it("feeds a piece of the color that is asked for, if the level has it", () => {
  const feeding = (color) => withKind({ feed: () => ({ kind: "plain", color }) });
  for (const seed of [1, 2, 3]) {
    const { events } = playFirst(feeding(4), seed);
    expect(events.find((event) => event.type === "spawned" && event.at.col === 0).tile.color).toBe(4);
  }
  expect(thrownBy(() => playFirst(feeding(5))).code).toBe("bad-mechanic");
});

it("feeds a piece by the weights that are asked for, if they suit the level", () => {
  const feeding = (weights) => withKind({ feed: () => ({ kind: "plain", weights }) });
  const { events } = playFirst(feeding([0, 0, 0, 1, 0]));
  expect(events.find((event) => event.type === "spawned" && event.at.col === 0).tile.color).toBe(3);
  for (const weights of [[1], [0, 0, 0, 0, 0], "11111"]) {
    expect(thrownBy(() => playFirst(feeding(weights))).code).toBe("bad-mechanic");
  }
});

it.each([{ layer: "fixture" }, { layer: "floor", indestructible: true }])(
  "takes a goal for a tile that only a mechanic removes: %j",
  (kind) => {
    const afterMove = (context, [placed]) => context.remove(placed.at, placed.layer);
    expect(playFirst(withKind({ ...kind, afterMove }, { goals: [{ kind: "q" }] })).state.status).toBe("won");
  },
);

it("refuses a context after its hook, and a function that was taken from it", () => {
  let kept, score;
  playFirst(withKind({ afterMove: (context) => void ({ score } = kept = context) }));
  for (const use of [() => kept.score(1), () => kept.goals, () => (kept.state = 1), () => score(1)]) {
    expect(thrownBy(use)).toMatchObject({ code: "bad-mechanic", message: expect.stringMatching(/"m".*outside/) });
  }
});
