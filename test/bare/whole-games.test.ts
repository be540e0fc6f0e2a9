import {
  applyEvents,
  cascade,
  createGame,
  createRng,
  dealBoard,
  findMatches,
  findSwaps,
  listTiles,
  parseBoard,
  place,
  swap,
  terrainOf,
  tileAt,
} from "tilefall";
import { describe, expect, it } from "vitest";
import { range } from "../support/chance.js";
import { snake } from "../support/winding.js";
import { at, show, thrown } from "../support/words.js";

const rng = createRng("bare");
const blank = (terrain?) => parseBoard(["#.....", ...Array(5).fill("......")], terrain);

describe("dealBoard", () => {
  it.each([undefined, { tiling: "hex" }, { walls: [{ from: at(1, 1), to: at(2, 1) }] }])(
    "fills a board with terrain %j, with a swap and no match",
    (terrain) => {
      for (const seed of range(10)) {
        const { board, events } = dealBoard(blank(terrain), createRng(seed), { colors: 4 });
        expect(listTiles(board)).toHaveLength(35);
        expect(findMatches(board)).toEqual([]);
        expect(findSwaps(board).length).toBeGreaterThan(0);
        expect(applyEvents(blank(terrain), events)).toEqual(board);
      }
    },
  );

  it("deals what a game deals from the same seed", () => {
    const game = createGame({ preset: "matchThree", board: { width: 5, height: 4 }, colors: 5 });
    const dealt = dealBoard(parseBoard(Array(4).fill(".....")), createRng(7), { colors: 5 });
    expect([dealt.board, dealt.rng]).toEqual([game.start(7).board, game.start(7).rng]);
  });

  it("keeps the tiles that are there, and builds a swap into a thin board of hexes", () => {
    expect(show(dealBoard(parseBoard("AA../...."), rng, { colors: 3 }).board)).toMatch(/^AA[BC].\/\w{4}$/);
    const { board } = dealBoard(parseBoard("..../....", { tiling: "hex" }), rng, { colors: 26 });
    expect(findSwaps(board).length).toBeGreaterThan(0);
  });

  it("says when there is no deal, and what is wrong with its options", () => {
    expect(() => dealBoard(parseBoard(".."), rng, { colors: 4 })).toThrow(thrown("unplayable", /no deal/));
    expect(() => dealBoard(blank(), rng, {})).toThrow(thrown("bad-argument", /^colors must be/));
    expect(() => dealBoard(blank(), rng, { colours: 4 })).toThrow(thrown("bad-argument", /"colours"/));
    expect(() => dealBoard(blank(), "seed", { colors: 4 })).toThrow(thrown("bad-argument", /^rng must be/));
  });
});

describe("findSwaps", () => {
  const only = [{ type: "swap", from: at(2, 0), to: at(3, 0) }];

  it("lists the swaps that make a match of the rule", () => {
    expect(findSwaps(parseBoard("AABA"))).toEqual(only);
    expect(findSwaps(parseBoard("AABA"), { line: 4 })).toEqual([]);
    expect(findSwaps(parseBoard("AAAB"))).toEqual([]);
  });

  it("leaves out those across a wall or of a covered piece", () => {
    expect(findSwaps(parseBoard("AABA", { walls: [{ from: at(3, 0), to: at(2, 0) }] }))).toEqual([]);
    expect(findSwaps(place(parseBoard("AABA"), at(3, 0), { kind: "net", color: null }, "cover").board)).toEqual([]);
  });

  it("lets a wild tile join a match, as cascade does", () => {
    const { board } = place(parseBoard("AA*B"), at(3, 0), { kind: "joker", color: null, wild: true });
    expect(findSwaps(board)).toEqual(only);
    expect(show(cascade(swap(board, at(2, 0), at(3, 0)).board, rng).board)).toBe("...*");
  });

  it("lists the legal moves of a game on hexes", () => {
    const game = createGame({ preset: "hexSwap" });
    expect(findSwaps(game.start(1).board)).toEqual(game.legalMoves(game.start(1)));
  });

  it("refuses a rule that hexes cannot have", () => {
    expect(() => findSwaps(blank({ tiling: "hex" }), { square: 2 })).toThrow(thrown("bad-argument", /square.*hex/));
  });
});

describe("cascade", () => {
  it("numbers its waves, and refills nothing unless it has colors", () => {
    const before = parseBoard("B../AAA/.BB");
    const { board, events, rng: after } = cascade(before, rng);
    expect(events.filter(({ type }) => type === "matched").map(({ wave, color }) => [wave, color])).toEqual([
      [1, 0],
      [2, 1],
    ]);
    expect([show(board), after]).toEqual([".../.../...", rng]);
  });

  it("plays a swap out as a game does, with no score", () => {
    const game = createGame({ preset: "hexSwap", specials: [], gravity: "up", whenStuck: "end" });
    let state = game.start("same");
    while (state.movesPlayed < 10 && state.status === "playing") {
      const move = game.hint(state);
      const turn = game.play(state, move);
      const swapped = swap(state.board, move.from, move.to).board;
      const { board, events, rng: after } = cascade(swapped, state.rng, { colors: 6, slide: true });
      expect([board, after]).toEqual([turn.state.board, turn.state.rng]);
      expect(applyEvents(swapped, events)).toEqual(board);
      expect(events.map(({ type }) => type)).not.toContain("scored");
      state = turn.state;
    }
    expect(terrainOf(state.board).gravity).toBe("up");
  });

  it("hits the cover or the floor of a matched cell, whatever its kind", () => {
    const netted = place(parseBoard("AAA"), at(0, 0), { kind: "net", color: null }, "cover").board;
    const { board } = cascade(place(netted, at(2, 0), { kind: "moss", color: null, hits: 2 }, "floor").board, rng);
    expect([show(board), tileAt(board, at(0, 0), "cover"), tileAt(board, at(2, 0), "floor").hits]).toEqual([
      "A..",
      undefined,
      1,
    ]);
  });

  it("pays each match what points says, at its middle, with totals from 0", () => {
    const points = ({ cells }, wave) => 10 * cells.length * wave;
    const { events } = cascade(parseBoard("B../AAA/.BB"), rng, { points });
    const scored = events.filter(({ type }) => type === "scored");
    expect(scored.map((event) => [event.wave, event.points, event.total, event.at, events[event.source].type])).toEqual(
      [
        [1, 30, 30, at(1, 1), "matched"],
        [2, 60, 90, at(1, 2), "matched"],
      ],
    );
  });

  it("counts its totals on from the score before", () => {
    const { events } = cascade(parseBoard("B../AAA/.BB"), rng, { points: () => 30, before: 100 });
    expect(events.flatMap(({ type, total }) => (type === "scored" ? total : []))).toEqual([130, 160]);
    expect(() => cascade(parseBoard("AAA"), rng, { before: 0.5 })).toThrow(thrown("bad-argument", /^before must be/));
  });

  it("scores as a game does, and emits nothing for a match that pays 0", () => {
    const game = createGame({ preset: "matchThree", colors: 4, scoring: "waves" });
    const state = game.start(3);
    const move = game.hint(state);
    const swapped = swap(state.board, move.from, move.to);
    const { events } = cascade(swapped.board, state.rng, {
      colors: 4,
      points: (m, wave) => 20 * wave * m.cells.length,
    });
    const bursts = (list) => list.filter(({ type }) => type === "scored").map(({ at, wave }) => [at, wave]);
    expect(bursts(events)).toEqual(bursts(game.play(state, move).events));
    expect(bursts(cascade(swapped.board, rng, { points: () => 0 }).events)).toEqual([]);
  });

  it("pays a match under covers only when its tiles go", () => {
    const net = { kind: "net", color: null };
    const netted = range(3).reduce((board, col) => place(board, at(col, 0), net, "cover").board, parseBoard("AAA"));
    const { events } = cascade(netted, rng, { points: () => 5 });
    expect(events.filter(({ type }) => type === "scored").map(({ wave }) => wave)).toEqual([2]);
  });

  it("refuses options that cannot work", () => {
    expect(() => cascade(blank(), rng, { points: 5 })).toThrow(thrown("bad-argument", /^points must be a function/));
    expect(() => cascade(parseBoard("AAA"), rng, { points: () => 0.5 })).toThrow(
      thrown("bad-argument", /result of points must be an integer/),
    );
    expect(() => cascade(blank(), rng, { slide: 1 })).toThrow(thrown("bad-argument", /^slide must be true or false/));
    expect(() => cascade(blank(), rng, { match: { line: 1 } })).toThrow(thrown("bad-argument", /^match.line must be/));
    expect(() => cascade(blank(), rng, { colors: 2 })).toThrow(thrown("bad-argument", /at least 3 colors/));
    expect(() => cascade(blank({ gravity: "left" }), rng, { compress: true })).toThrow(
      thrown("bad-argument", /compress.*gravity/),
    );
  });

  it("refuses a gravity map that loops only through holes", () => {
    const board = parseBoard("A#B/CDE", { gravity: [">>v", "^<<"] });
    expect(cascade(board, rng).events).toEqual([]);
    expect(() => cascade(board, rng, { throughHoles: true })).toThrow(thrown("bad-argument", /loop/));
  });

  it("holds a gravity map to the limit of a level's", () => {
    const winding = (side) => parseBoard(Array(side).fill(".".repeat(side)), { gravity: snake(side).gravity });
    expect(listTiles(cascade(winding(32), rng, { colors: 26 }).board)).toHaveLength(1024);
    expect(() => cascade(winding(33), rng, { colors: 26 })).toThrow(thrown("bad-argument", /the most is 1024/));
  });
});
