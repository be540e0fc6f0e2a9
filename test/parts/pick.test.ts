import { createGame, findMatches, listTiles } from "tilefall";
import { defineGame, jelly, saga } from "tilefall/lean";
import { describe, expect, it } from "vitest";
import { show, thrownBy } from "../support/words.js";

const everywhere = (spec, pick) => ({ rows: "xxxxx/xxxxx/xxxxx/xxxxx", legend: { x: spec }, pick });
const levelOf = (layers, fields = {}) => ({ preset: "saga", board: { width: 5, height: 4 }, layers, ...fields });
const tilesOf = ({ board }, kind) => listTiles(board).filter(({ tile }) => tile.kind === kind);
const refusal = (level) => thrownBy(() => createGame(level)).message;

describe("pick", () => {
  it("places that many of the marks, chosen by the seed, and goals count those", () => {
    const game = createGame(levelOf([everywhere({ kind: "crate" }, 3)], { goals: [{ kind: "crate" }] }));
    const deals = [1, 2, 3, 4].map((seed) => game.start(seed));
    for (const state of deals) {
      expect([tilesOf(state, "crate").length, tilesOf(state, "plain").length]).toEqual([3, 17]);
      expect(tilesOf(state, "plain").filter(({ tile }) => tile.color === null)).toEqual([]);
      expect(state.goals[0].count).toBe(3);
      expect(game.restore(state)).toEqual(state);
    }
    expect(new Set(deals.map((state) => JSON.stringify(tilesOf(state, "crate")))).size).toBe(4);
  });

  it("deals a color to a colored kind on an empty cell, and leaves the other cells empty", () => {
    const layers = [{ rows: "..../..../xxxx/xxxx", legend: { x: { kind: "countdown" } }, pick: 5 }];
    const state = createGame({ preset: "quadDrop", board: { width: 4, height: 4 }, colors: 3, layers }).start(1);
    expect(show(state.board).slice(10).replace(/[./]/g, "")).toMatch(/^[ABC]{5}$/);
  });

  it("keeps wilds far enough apart for the rest to be dealt", () => {
    const game = createGame(levelOf([everywhere({ kind: "wild" }, 3)], { match: { line: 3 } }));
    for (let seed = 0; seed < 20; seed++) {
      const state = game.start(seed);
      expect([tilesOf(state, "wild").length, findMatches(state.board)]).toEqual([3, []]);
    }
  });

  it("passes over marks whose written colors would match", () => {
    const game = createGame(levelOf([everywhere({ kind: "countdown", color: 1 }, 8)]));
    for (let seed = 0; seed < 20; seed++) expect(findMatches(game.start(seed).board, game.level.match)).toEqual([]);
    expect(thrownBy(() => createGame(levelOf([everywhere({ kind: "plain", color: 1 }, 20)])).start(0)).code).toBe(
      "unplayable",
    );
  });

  it("refuses more than are marked, and judges overlaps on all the marks", () => {
    expect(refusal(levelOf([everywhere({ kind: "jelly" }, 21)]))).toBe(
      "layers[0].pick is 21, but the map marks 20 cells. Pick fewer, or mark more",
    );
    expect(refusal(levelOf([everywhere({ kind: "crate" }, 1), everywhere({ kind: "icing" }, 1)]))).toContain(
      "shares the piece layer with crate",
    );
  });

  it("judges the marks of plain pieces for overlaps too", () => {
    expect(refusal(levelOf([everywhere({ kind: "plain", color: 0 }, 1), everywhere({ kind: "icing" }, 1)]))).toBe(
      "layers[1]: icing at column 0, row 0 overlaps a plain piece of layers[0]",
    );
  });

  it("names its import in a lean game", () => {
    const level = levelOf([everywhere({ kind: "jelly" }, 2)]);
    expect(thrownBy(() => defineGame(saga, level, [jelly])).message).toContain("import { pick }");
  });
});

describe("a legend entry's color", () => {
  const one = (spec) => levelOf([{ rows: "x..../...../...../.....", legend: { x: spec } }]);

  it("is the tile's in every deal", () => {
    const game = createGame(one({ kind: "fish", color: 4 }));
    expect([1, 2, 3, 4, 5].map((seed) => tilesOf(game.start(seed), "fish")[0].tile.color)).toEqual([4, 4, 4, 4, 4]);
  });

  it("must be one of the level's, on a kind that has one", () => {
    expect(refusal(one({ kind: "fish", color: 6 }))).toContain("color must be a whole number from 0 to 5, but is 6");
    expect(refusal(one({ kind: "crate", color: 0 }))).toBe("layers[0].legend.x: crate has no color. Leave it out");
  });
});
