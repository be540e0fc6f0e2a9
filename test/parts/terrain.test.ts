import { readdirSync, readFileSync } from "node:fs";
import * as fc from "fast-check";
import {
  applyEvents,
  createGame,
  createRng,
  findMatches,
  formatBoard,
  gravity,
  levelWarnings,
  neighbors,
  parseBoard,
  refill,
  rotateQuad,
  shiftRowWrap,
  terrainOf,
} from "tilefall";
import { simulate } from "tilefall/bots";
import { cellAt, dragSprites, selectTile, swipeTile } from "tilefall/gestures";
import * as lean from "tilefall/lean";
import { decodeReplay, encodeReplay, record, verify } from "tilefall/replay";
import { arbBoard, checkGame } from "tilefall/testing";
import { describe, expect, it } from "vitest";
import { at, thrown } from "../support/words.js";

const show = ({ board }) => formatBoard(board).replaceAll("\n", "/");
const fallen = (text, terrain, options?) => show(gravity(parseBoard(text, terrain), options));
const wall = (a, b, c, d) => ({ from: at(a, b), to: at(c, d) });
const hexes = { tiling: "hex" };

describe("a board's terrain", () => {
  it("is left out where it is plain", () => {
    expect(parseBoard("AB", { tiling: "square", gravity: "down", walls: [] })).toEqual(parseBoard("AB"));
    expect(["AB", "CD"].map(parseBoard)[1]).toEqual(parseBoard("CD"));
    expect(createGame({ preset: "saga", gravity: "down" }).start(1)).toEqual(createGame({ preset: "saga" }).start(1));
  });

  it("is the board's own copy", () => {
    const terrain = { gravity: [">>"], walls: [wall(0, 0, 1, 0)] };
    const board = parseBoard("AB", terrain);
    terrain.gravity[0] = "<<";
    terrain.walls[0].to.col = 9;
    expect(terrainOf(board)).toEqual({ tiling: "square", gravity: [">>"], walls: [wall(0, 0, 1, 0)] });
  });

  it("stays through gravity, events and JSON, and one fall brings any board to rest", () => {
    const property = fc.property(arbBoard({ terrain: true }), fc.boolean(), (before, throughHoles) => {
      const { board, events } = gravity(JSON.parse(JSON.stringify(before)), { slide: true, throughHoles });
      expect(terrainOf(board)).toEqual(terrainOf(before));
      expect(applyEvents(before, events)).toEqual(board);
      expect(gravity(board, { slide: true, throughHoles }).events).toEqual([]);
    });
    fc.assert(property, { seed: 1, numRuns: 100 });
  });

  it.each([
    [{ tiling: "round" }, /^tiling must be/],
    [{ gravity: "sideways" }, /^gravity must be/],
    [{ gravity: ["vv"] }, /a list of 2 rows/],
    [{ gravity: ["vv", "vx"] }, /^gravity\[1\] must be 2 of the signs/],
    [{ gravity: [">v", "^<"] }, /loop from column 0, row 0/],
    [{ tiling: "hex", gravity: ["v>", "vv"] }, /gravity.*hex/],
    [{ walls: [wall(0, 0, 1, 1)] }, /^walls\[0\]/],
    [{ walls: [wall(1, 0, 2, 0)] }, /^walls\[0\]/],
    [{ walls: [null] }, /^walls\[0\]/],
  ])("is refused as %j, on a board and in a level", (terrain, message) => {
    expect(() => parseBoard("AB/CD", terrain)).toThrow(thrown("bad-board", message));
    const level = { preset: "matchThree", board: "AB/CD", ...terrain };
    expect(() => createGame(level)).toThrow(thrown("bad-level", Object.keys(terrain).at(-1)));
  });

  it("gives hexes six neighbors, and no rows, squares or diagonals", () => {
    const board = parseBoard("AAA/BBB/CCC", hexes);
    expect(neighbors(board, at(1, 1))).toEqual([at(1, 0), at(0, 1), at(2, 1), at(0, 2), at(1, 2), at(2, 2)]);
    expect(findMatches(board)).toEqual([]);
    const calls = [
      () => shiftRowWrap(board, 0, 1),
      () => rotateQuad(board, at(0, 0), "cw"),
      () => findMatches(board, { square: 2 }),
      () => findMatches(board, { line: 3, diagonal: true }),
    ];
    for (const call of calls) expect(call).toThrow(thrown("bad-argument", /"hex"/));
  });
});

describe("gravity", () => {
  it("feeds a junction from straight behind, and then in reading order", () => {
    const terrain = { gravity: ["#v#", ">v<", "#v#", "#v#"] };
    expect(fallen("#A#/B.C/#.#/#.#", terrain)).toBe("#.#/.C./#B#/#A#");
  });

  it("keeps a piece's direction across a hole, and finds a loop that only holes close", () => {
    expect(fallen("A#.", { gravity: [">#>"] }, { throughHoles: true })).toBe(".#A");
    const ring = { gravity: [">#v", "^#<"] };
    expect(fallen("A#./.#.", ring)).toBe("A#./.#.");
    expect(() => fallen("A#./.#.", ring, { throughHoles: true })).toThrow(thrown("bad-board", /loop/));
  });

  it("slides on a map only toward a floor", () => {
    expect(fallen("A./#.", { gravity: "down" }, { slide: true })).toBe("../#A");
    expect(fallen("A./#.", { gravity: ["vv", "#v"] }, { slide: true })).toBe("A./#.");
  });

  it("slides around a corner that has one free way, and on hexes through a free edge", () => {
    const slid = (terrain) => fallen("A./B.", terrain, { slide: true });
    expect(slid({ walls: [wall(0, 0, 1, 0)] })).toBe("../BA");
    expect(slid({ walls: [wall(0, 0, 1, 0), wall(0, 1, 1, 1)] })).toBe("A./B.");
    expect(slid({ ...hexes, walls: [wall(0, 0, 1, 0)] })).toBe("../AB");
  });

  it("tells the corners of a fall and of a refill", () => {
    const terrain = { gravity: [">v", "#v"] };
    expect(gravity(parseBoard("A./#.", terrain)).events[0].path).toEqual([[at(0, 0), at(1, 0), at(1, 1)]]);
    const { events } = refill(parseBoard("../#.", terrain), createRng(1), { colors: 3 });
    expect(events.map(({ from, path }) => [from, path])).toEqual([
      [at(-1, 0), [[at(-1, 0), at(1, 0), at(1, 1)]]],
      [at(-2, 0), undefined],
      [at(-3, 0), undefined],
    ]);
  });
});

describe("a level with terrain", () => {
  it.each([
    [{ preset: "saga", tiling: "hex" }, /match.square.*hex/],
    [{ preset: "hexSwap", match: { line: 3, diagonal: true } }, /match.diagonal.*hex/],
    [{ preset: "dragMatch", tiling: "hex" }, /"shift".*hex/],
    [{ preset: "panels", tiling: "hex" }, /"slide".*hex/],
    [{ preset: "pairs", tiling: "hex" }, /"drop".*hex/],
    [{ preset: "columns", gravity: "up" }, /gravity.*"drop"/],

    [{ preset: "sameGame", gravity: "left" }, /compress.*gravity/],
    [{ preset: "saga", gravity: "up", portals: [{ from: at(0, 0), to: at(0, 8) }] }, /portals form a loop/],
  ])("names both fields in refusing %j", (level, message) => {
    expect(() => createGame(level)).toThrow(thrown("bad-level", message));
  });

  it("lets pieces fall after their column has closed past the end of a wall", () => {
    const game = createGame({ preset: "sameGame", board: "AB/A.", walls: [wall(1, 0, 1, 1)] });
    expect(show(game.play(game.start(0), { type: "tap", at: at(0, 0) }).state)).toBe("../B.");
  });

  it("keeps a free swap to neighbors with no wall between", () => {
    const game = createGame({ preset: "hexSwap", walls: [wall(1, 1, 2, 2)] });
    const state = game.start(0, { boosters: { freeSwap: 1 } });
    const reasonOf = (to) => game.play(state, { type: "booster", name: "freeSwap", at: at(1, 1), to }).reason;
    expect([at(0, 2), at(0, 0), at(2, 2)].map(reasonOf)).toEqual([undefined, "not-adjacent", "blocked"]);
  });

  it("lists on hexes the swaps that only a wild makes a match of", () => {
    const layers = [{ rows: "w../.../...", legend: { w: { kind: "wild" } } }];
    const game = createGame({ preset: "hexSwap", board: "BCD/AEF/BAC", layers, whenStuck: "end" });
    expect(game.legalMoves(game.start(0))).toContainEqual({ type: "swap", from: at(0, 2), to: at(1, 2) });
  });

  it("stops a belt at a wall", () => {
    const layers = [{ rows: "bbb/.../...", legend: { b: { kind: "belt" } } }];
    const after = (walls) => {
      const game = createGame({ preset: "matchThree", board: "ABC/DEF/GAB", mustMatch: false, layers, walls });
      return show(game.play(game.start(0), { type: "swap", from: at(0, 2), to: at(1, 2) }).state).slice(0, 3);
    };
    expect([after([]), after([wall(1, 0, 2, 0)])]).toEqual(["CAB", "ABC"]);
  });

  it("is saved with the board, and goes through a link", () => {
    const game = createGame({ preset: "hexSwap", gravity: "up", walls: [wall(1, 1, 2, 2)] });
    const start = game.start("link");
    expect(() => createGame({ preset: "hexSwap" }).restore(start)).toThrow(thrown("bad-state", /another level/));
    const replay = record(game, "link", [game.hint(start)]);
    expect(verify(game, "link", decodeReplay(encodeReplay(replay))).ok).toBe(true);
  });

  it("needs its part in a lean game, and plays the same with it", () => {
    const fields = { gravity: "left" };
    expect(() => lean.defineGame(lean.saga, fields)).toThrow(thrown("bad-level", /import \{ gravity \}/));
    const [small, full] = [
      lean.defineGame(lean.saga, fields, [lean.gravity]),
      createGame({ preset: "saga", ...fields }),
    ];
    const move = full.hint(full.start(1));
    expect(small.play(small.start(1), move)).toEqual(full.play(full.start(1), move));
  });

  it("draws a warning for few colors with slanted lines, cells behind a wall, and exits upstream", () => {
    const warnings = (level) => levelWarnings(createGame({ preset: "matchThree", ...level })).join();
    expect(warnings({ colors: 4, match: { line: 3, diagonal: true } })).toMatch(/diagonal.*4 colors/);
    expect(warnings({ colors: 4, tiling: "hex" })).toMatch(/hex.*4 colors/);
    expect(warnings({ colors: 5, tiling: "hex" })).toBe("");
    expect(warnings({ walls: [wall(2, 6, 2, 7)] })).toMatch(/column 2, row 7.*slide/);
    const layers = [{ rows: "e..../...../...../....i", legend: { e: { kind: "exit" }, i: { kind: "ingredient" } } }];
    const cherry = { board: { width: 5, height: 4 }, layers, goals: [{ kind: "ingredient" }] };
    expect(["right", "left", "up"].map((gravity) => /out of reach/.test(warnings({ ...cherry, gravity })))).toEqual([
      true,
      false,
      false,
    ]);
  });
});

describe("gestures on hexes", () => {
  const board = parseBoard("ABC/BCA/CAB", hexes);

  it("pick the hex that a point is in, up to its corners", () => {
    // The right corner of the first hex is at 1.077, and the next column begins half a tile lower.
    expect(
      [
        [107, 50],
        [107, 20],
        [107, 80],
        [137, 45],
        [137, 340],
      ].map(([x, y]) => cellAt(board, x, y, 100)),
    ).toEqual([at(0, 0), undefined, at(1, 0), undefined, at(1, 2)]);
  });

  it("swipe and click to each of six neighbors", () => {
    const swiped = [-90, 210, -30, 150, 90, 30].map((degrees) => {
      const angle = (degrees * Math.PI) / 180;
      return swipeTile(at(1, 1), 20 * Math.cos(angle), 20 * Math.sin(angle), 50, board).to;
    });
    expect(swiped).toEqual(neighbors(board, at(1, 1)));
    expect(swiped.map((cell) => selectTile(at(1, 1), cell, board).move?.to)).toEqual(swiped);
    expect(selectTile(at(1, 1), at(0, 0), board)).toEqual({ selected: at(0, 0) });
  });

  it("do not drag a line that a wall divides", () => {
    const walled = parseBoard("AB/CD", { walls: [wall(0, 0, 1, 0)] });
    const moved = (row) => dragSprites(walled, { at: at(0, row), axis: "row", offset: 0.5 }).some(({ x }) => x % 1);
    expect([moved(0), moved(1)]).toEqual([false, true]);
  });
});

describe("the example levels with terrain", () => {
  const folder = new URL("../../examples/terrain/", import.meta.url);

  it.each(readdirSync(folder))("%s is sound, draws no warning, and takes skill", (file) => {
    const game = createGame(JSON.parse(readFileSync(new URL(file, folder), "utf8")));
    const winRate = (bot) => simulate(game, { bot, games: 20, seed: "terrain" }).winRate;
    expect(levelWarnings(game)).toEqual([]);
    checkGame(game, { runs: 1, seed: 1 });
    expect(winRate("greedy")).toBeGreaterThan(winRate("random") + 0.3);
  });
});
