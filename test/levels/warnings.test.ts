import fc from "fast-check";
import { createGame, levelWarnings, warningDetails } from "tilefall";
import { playGame } from "tilefall/bots";
import { arbLevel } from "tilefall/testing";
import { describe, expect, it } from "vitest";
import { layersOf } from "../support/scene.js";
import { WARNED } from "../support/warned-levels.js";

const warningsOf = (level) => levelWarnings(createGame(level)).join("\n");

it.each(WARNED)("gives %s with its path, and the sentence of levelWarnings", (code, level, fields) => {
  const game = createGame(level);
  expect(warningDetails(game)[0]).toStrictEqual({ code, message: levelWarnings(game)[0], ...fields });
});

describe("a target with no refills", () => {
  it.each([
    [{ preset: "sameGame", board: "AAB/ABB" }, 2],
    [{ preset: "sameGame", board: { width: 4, height: 3 } }, 100],
    [{ preset: "collapse", board: "AAB/ABB" }, 6],
  ])("is held against what %j can pay", (level, most) => {
    expect(warningsOf({ ...level, target: most })).toBe("");
    expect(warningsOf({ ...level, target: most + 1 })).toMatch(new RegExp(`^target.* at most ${most}$`));
  });

  it("is judged with special pieces too, but not where tiles keep coming", () => {
    expect(warningsOf({ preset: "saga", refill: false, target: 1e12 })).toMatch(/^target/);
    for (const scoring of ["orbs", "pairs"]) expect(warningsOf({ preset: "sameGame", scoring, target: 1e12 })).toBe("");
    expect(warningsOf({ preset: "saga", target: 1e12 }) + warningsOf({ preset: "quadDrop", target: 1e12 })).toBe("");
  });

  it("is never out of reach if a bot has reached it", () => {
    let scored = 0;
    for (const drawn of fc.sample(arbLevel(), { seed: 1, numRuns: 100 }).filter(({ refill }) => !refill)) {
      const level = { ...drawn, goals: [], scenes: [], target: 1e15 };
      const warnings = warningsOf(level);
      const most = /pays at most (\d+)/.exec(warnings)?.[1];
      if (most === undefined || /deal/.test(warnings)) continue;
      const { state } = playGame(createGame(level), { bot: "random", seed: 0, maxMoves: 30 });
      // The bonus of a win does not count toward a target.
      if (state.status === "won") continue;
      expect(state.score).toBeLessThanOrEqual(Number(most));
      if (state.score > 0) scored++;
    }
    expect(scored).toBeGreaterThan(2);
  });
});

it.each(["blocks", "bubbles", "pairs"])("takes no empty cell of %s for one that no match can reach", (preset) => {
  const rows = (last) => [...Array(6).fill("......"), last];
  const layers = [{ rows: rows("j....."), legend: { j: { kind: "jelly" } } }];
  expect(warningsOf({ preset, board: { width: 6, height: 7 }, layers, goals: [{ kind: "jelly" }] })).toBe("");
});

it("warns of a goal for a color that no bubble has, unless pieces or new rows bring it", () => {
  const level = { preset: "bubbles", board: "AB../..../....", goals: [{ color: 2, count: 3 }] };
  expect(warningsOf(level)).toMatch(/no bubble has color 2/);
  const mended = [{ pieces: ["C"] }, { rise: { every: 3 } }, { board: "A?../..../...." }];
  expect(mended.map((fields) => warningsOf({ ...level, ...fields }))).toEqual(["", "", ""]);
});

it("warns of a written square that the sweep line's first pass cuts under rules 1, and of no other", () => {
  const well = (row) => ({ preset: "sweep", rules: 1, board: `....../....../....../${row}/${row}` });
  expect(warningsOf(well("AA...."))).toMatch(/cuts the square at column 0, row 3/);
  expect(warningsOf({ ...well("AA...."), rules: 2 })).toBe("");
  expect(warningsOf(well(".AA...")) + warningsOf({ ...well("AB...."), clock: null })).toBe("");
});

it("does not take a user's indestructible tile for lasting, if a hook may remove it", () => {
  const level = {
    preset: "matchThree",
    board: { width: 5, height: 5 },
    layers: [{ rows: "...../..g../...../...../.....", legend: { g: { kind: "gate" } } }],
  };
  const gate = { layer: "piece", fixed: true, indestructible: true };
  const countWith = (hooks, kindHooks) =>
    levelWarnings(createGame(level, [{ name: "m", kinds: { gate: { ...gate, ...kindHooks } }, ...hooks }])).length;
  expect([countWith(), countWith({ onWave() {} }), countWith({}, { afterMove() {} })]).toEqual([1, 0, 0]);
});

it("advises slide only where it is off and would help", () => {
  const shelf = (row, slide) =>
    warningsOf({
      preset: "saga",
      slide,
      board: { width: 7, height: 4 },
      layers: layersOf(`......./${row}/......./.......`),
    });
  expect(shelf("...s...", false)).toMatch(/no refill can reach.*Turn on slide/);
  for (const slide of [true, false]) expect(shelf(".sssss.", slide)).toMatch(/no refill can reach.*\. Add a spawner/);
});
