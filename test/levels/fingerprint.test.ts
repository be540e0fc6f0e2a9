import fc from "fast-check";
import { createGame, presetNames } from "tilefall";
import * as lean from "tilefall/lean";
import { describe, expect, it } from "vitest";
import { arbAnyLevel } from "../../src/testing/arb-level.js";
import { effort, unlessRefused } from "../properties/support.js";
import { followHints, viaJson } from "../replay/support.js";

const printOf = (level, mechanics?) => createGame(level, mechanics).fingerprint;
const saga = (fields) => ({ preset: "saga", board: { width: 4, height: 4 }, ...fields });
const map = (top, legend, more = {}) => ({ rows: [top, "....", "....", "...."], legend, ...more });
const mapped = (top, legend, more = {}) => saga({ layers: [map(top, legend, more)] });
const jelly = { kind: "jelly" };
const crate = { kind: "crate" };
const holed = ["???#", "????", "????", "????"];
const cask = (own, tile = {}) => ({
  ...mapped("c...", { c: { kind: "cask", ...tile } }),
  kinds: { cask: { like: "crate", ...own } },
});

function playOut(game) {
  const { moves, states } = followHints(game, 1, 4);
  return moves.map((move, place) => game.play(states[place], move));
}

describe("a fingerprint", () => {
  const idle = { pace: false, time: null, tiling: "square", gravity: "down", walls: [], scenes: [], script: [] };
  const whole = { at: { col: 0, row: 0 }, width: 4, height: 4 };
  const rising = (rise) => ({ preset: "panels", pace: true, rise });

  it.each([
    ["a name, meta and $schema", saga({}), saga({ name: "Pond", meta: { by: "Ada" }, $schema: "level.json" })],
    ["the order of keys", saga({ goals: [{ color: 0, count: 5 }] }), saga({ goals: [{ count: 5, color: 0 }] })],
    ["the preset's fields", saga({}), saga({ colors: 6, rules: 2, stage: 1, refill: true })],
    ["idle fields", saga({}), saga({ ...idle, kinds: {}, finale: [], tapSpecials: false, rise: null })],
    ["the usual pace", saga({ pace: true }), saga({ pace: { move: 10, clear: 13, blast: 18, hover: 2, fall: 9 } })],
    ["some of the usual pace", saga({ pace: { fall: 3 } }), saga({ pace: { fall: 3, move: 10 } })],
    ["flags that are off", saga({ match: { line: 3 } }), saga({ match: { line: 3, diagonal: false, merge: false } })],
    ["a rise with no stop", rising({ ticks: 90 }), rising({ ticks: 90, stop: 0 })],
    [
      "a clock with no speeds",
      ...[undefined, []].map((speeds) => ({ preset: "pairs", clock: { fallTicks: 9, sweepTicks: 0, speeds } })),
    ],
    [
      "a scripted drop with no turns",
      ...[undefined, 0].map((turns) => ({ preset: "pairs", script: [{ type: "drop", col: 1, turns }] })),
    ],
    [
      "the data that a special piece has anyway",
      ...[undefined, { moves: 10 }].map((data) => saga({ specials: [{ figure: "line", kind: "countdown", data }] })),
    ],
    ["a last scene with no goals", ...[undefined, []].map((goals) => saga({ scenes: [{ ...whole, goals }] }))],
    ["the spelling of rows", saga({ board: ["AB??", ...holed] }), saga({ board: `0, 1, ?, ?\n${holed.join("/")}` })],
    ["rows in place of a size", saga({}), saga({ board: "????/????/????/????" })],
    ["a legend's letters", mapped("jc..", { j: jelly, c: crate }), mapped("c🍬..", { c: jelly, "🍬": crate })],
    ["an unused entry", mapped("j...", { j: jelly }), mapped("j...", { a: crate, j: jelly })],
    ["two letters for one tile", mapped("jj..", { j: jelly }), mapped("ab..", { a: jelly, b: { ...jelly, hits: 1 } })],
    ["a map that marks nothing", saga({}), mapped("....", { j: jelly })],
    [
      "a size of one cell",
      ...[undefined, { width: 1, height: 1 }].map((size) => mapped("s...", { s: { kind: "stone", size } })),
    ],
    ["holes in a map", ...["j...", "j..#"].map((top) => ({ ...mapped(top, { j: jelly }), board: holed }))],
    ["the defaults of an own kind", cask({}), cask({ hits: 1 })],
    [
      "what an own kind gives its tiles",
      cask({ hits: 2, data: [1] }),
      cask({ hits: 2, data: [1] }, { hits: 2, data: [1] }),
    ],
  ])("does not change with %s, and nor does the game", (_, one, other) => {
    const [game, respelled] = [createGame(one), createGame(other)];
    expect(respelled.fingerprint).toBe(game.fingerprint);
    const turns = playOut(game);
    expect(playOut(respelled)).toEqual(turns);
    expect(respelled.restore(viaJson(turns.at(-1).state))).toEqual(turns.at(-1).state);
  });

  it("changes with every rule", () => {
    const [first, second] = [map("j...", { j: jelly }), map(".j..", { j: jelly })];
    const levels = [
      ...presetNames.map((preset) => ({ preset })),
      { preset: "shaped", stage: 2 },
      { preset: "pairs", hiddenRows: 0 },
      ...[0, 1].map((turns) => ({ preset: "pairs", script: [{ type: "drop", turns }] })),
      ...[[], [{ after: 5, fallTicks: 1 }]].map((speeds) => ({
        preset: "pairs",
        clock: { fallTicks: 9, sweepTicks: 0, speeds },
      })),
      ...[
        {},
        { rules: 1 },
        { moves: 9 },
        { colors: 5 },
        { board: holed },
        { pace: true },
        { pace: { fall: 0 } },
        { time: 60 },
        { scenes: [{ at: { col: 0, row: 0 }, width: 4, height: 3 }] },
        { stars: [] },
        { inlets: [] },
        ...[undefined, { moves: 3 }].map((data) => ({ specials: [{ figure: "line", kind: "countdown", data }] })),
        { gravity: "up" },
        { match: { line: 3, diagonal: true } },
        { script: [{ type: "swap", from: { col: 0, row: 0 }, to: { col: 1, row: 0 } }] },
        { layers: [first] },
        { layers: [second] },
        { layers: [first, second] },
        { layers: [second, first] },
      ].map(saga),
      mapped("j...", { j: { ...jelly, hits: 2 } }),
      mapped("j...", { j: { ...jelly, data: { name: "a" } } }),
      mapped("j...", { j: { ...jelly, data: { name: "b" } } }),
      mapped("jc..", { j: jelly, c: crate }),
      mapped("jc..", { c: jelly, j: crate }),
      ...[{}, { pick: 0 }, { pick: 1 }].map((more) => mapped("jj..", { j: jelly }, more)),
      cask({}),
      cask({ hits: 2 }),
      cask({ hits: 2 }, { hits: 1 }),
    ];
    expect(new Set(levels.map((level) => printOf(level))).size).toBe(levels.length);
  });

  it("changes with the names, the order and the versions of the mechanics in play", () => {
    const [a, b] = [{ name: "a" }, { name: "b" }];
    const lists = [[], [a], [b], [a, b], [b, a], ...[0, 1, "1.1"].map((version) => [{ ...a, version }])];
    expect(new Set(lists.map((mechanics) => printOf(saga({}), mechanics))).size).toBe(lists.length);
    expect(printOf(saga({ mechanics: ["a", "a"] }), [{ ...b, version: 2 }, a])).toBe(printOf(saga({}), [a]));
  });

  it("tells apart own kinds that are like a kind whose name the level has taken", () => {
    const buried = (own) => saga({ kinds: { buried: { like: "buried", ...own } } });
    expect(printOf(buried({ data: 1 }))).not.toBe(printOf(buried({ data: 2 })));
  });

  it("is the same for a lean game, and for a wrapper", () => {
    for (const preset of presetNames) expect(lean.defineGame(lean[preset]).fingerprint).toBe(printOf({ preset }));
    const level = { ...mapped("j...", { j: jelly }), pace: true };
    expect({ ...lean.defineGame(lean.saga, level, [lean.jelly, lean.pace]) }.fingerprint).toBe(printOf(level));
  });

  it("of any level outlasts filling it in, and turning its keys around", () => {
    const turned = (_, value) =>
      value?.constructor === Object ? Object.fromEntries(Object.entries(value).reverse()) : value;
    let made = 0;
    const property = fc.property(arbAnyLevel(), (level) => {
      const game = unlessRefused(["bad-level"], () => createGame(level));
      if (!game) return;
      expect(printOf(JSON.parse(JSON.stringify(game.level), turned))).toBe(game.fingerprint);
      made++;
    });
    fc.assert(property, effort(60));
    expect(made).toBeGreaterThan(10);
  });

  // Users store these. A new field or default must leave them as they are: never pin them anew.
  it("stays as it was released", () => {
    const everything = {
      ...cask({ hits: 2 }, { data: { é: 0.1, 10: null, 9: "🍬" } }),
      board: holed,
      pace: { fall: 3 },
      goals: [{ kind: "cask" }],
    };
    expect(printOf({ ...everything, rules: 2 }, [{ name: "tax", version: 3 }])).toBe("cxneailju649");
    expect(printOf({ preset: "saga", rules: 1 })).toBe("1kvzfods5ct0");
    const presets = {
      blast: "wc4su48vnhqt",
      capsules: "a563sg0mk4uz",
      collapse: "axqtf5dmcyde",
      columns: "mynz0agpuy4t",
      dragMatch: "mam2sbr89ahg",
      hexSwap: "wknboifdc6go",
      link: "chmzy8sth8ox",
      matchThree: "pe1dc73hvysj",
      orbs: "w9u2mswukcpa",
      pairs: "7iephotmjwie",
      panels: "abz8lq6iqq7i",
      quadDrop: "cpce6epyz9tp",
      rockets: "hztz2l9c547t",
      saga: "tzmzq4bfnous",
      sameGame: "j7ezalek40b2",
      shaped: "g80tkqkweqid",
      sweep: "2d4nh1rg8m9s",
      twist: "vqz1lkeqnm0u",
    };
    for (const [preset, pinned] of Object.entries(presets)) expect(printOf({ preset, rules: 2 }), preset).toBe(pinned);
  });
});
