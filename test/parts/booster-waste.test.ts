import { describe, expect, it } from "vitest";
import { scene, tiled } from "../support/scene.js";
import { well } from "../support/wells.js";
import { at, booster, hammer } from "../support/words.js";

const BOARD = "AABC/BCAB";
const freeSwap = booster("freeSwap", { at: at(0, 0), to: at(1, 0) });

describe.each([
  ["a hammer on a stone", { "00": "stone" }, hammer(0, 0), { "00": ["stone", "jelly"] }],
  ["a hammer on an ingredient", { "00": "ingredient" }, hammer(0, 0), { "00": ["ingredient", "lock"] }],
  [
    "a hammer on a generator",
    { "00": { kind: "generator", data: { makes: { kind: "crate" } } } },
    hammer(0, 0),
    { "00": "icing" },
  ],
  ["a swap of two that are alike", {}, freeSwap, { "00": "countdown" }],
  ["a swap of two equal crates", { "00 10": "crate" }, freeSwap, { "00 10": "stripedRow" }],
])("%s", (_, tiles, move, otherTiles) => {
  it("is blocked, and is not spent", () => {
    const { game, state } = tiled(BOARD, tiles);
    expect(game.play(state, move)).toEqual({ ok: false, reason: "blocked", state, events: [] });
  });

  it("is played where it has something to do", () => {
    expect(tiled(BOARD, otherTiles).reject(move)).toBeUndefined();
  });
});

it("spends a hammer on a mailbox only while a goal counts it", () => {
  const reasonFor = (goals) => tiled(BOARD, { "00": "mailbox" }, { goals }).reject(hammer(0, 0));
  expect([[], [{ kind: "mailbox", count: 2 }]].map(reasonFor)).toEqual(["blocked", undefined]);
});

it("blocks a shuffle with no arrangement, or with nothing to move", () => {
  expect(scene({ preset: "sameGame", board: "AAA/AAA" }).reject(booster("shuffle"))).toBe("blocked");
  expect(well("pairs", "").reject(booster("shuffle"))).toBe("blocked");
  // Its one move needs the two that are locked, and any other arrangement of the rest has a match or none.
  expect(tiled("AABA", { "00 10": "lock" }, { mustMatch: true }).reject(booster("shuffle"))).toBe("blocked");
});

it("does not take what was waiting for any move, or another hook, for a booster's work", () => {
  const mechanics = [{ name: "tips", onRest: (context) => context.score(1), onWave: (context) => context.score(1) }];
  expect(tiled("ABC./BCA.", { "00": "stone" }, { refill: true }, { mechanics }).reject(hammer(0, 0))).toBe("blocked");
});

it.each([
  ["nothing", () => {}, "blocked"],
  ["keep its state as it is", (context) => void (context.state = 0), "blocked"],
  ["change its state", (context) => void (context.state = 1), undefined],
  ["tell the front-end", (context) => context.emit("peek", null), undefined],
  ["end the game", (context) => context.end(), undefined],
])("judges a mechanic's booster that does %s", (_, use, reason) => {
  const mechanics = [{ name: "own", state: 0, boosters: { wand: { cells: 0, use } } }];
  expect(tiled(BOARD, {}, {}, { mechanics, boosters: { wand: 1 } }).reject(booster("wand"))).toBe(reason);
});
