import { createGame, findMatches, listTiles, tileAt } from "tilefall";
import { describe, expect, it } from "vitest";
import { drawRows, range } from "../support/chance.js";
import { endOf, layersOf, scene } from "../support/scene.js";
import { at, booster, eventsOf, show, swapOf, tap, thrownBy } from "../support/words.js";

const size = (width, height = width) => ({ board: { width, height } });

function expectPlayable(game, state) {
  expect(game.legalMoves(state), show(state.board)).not.toEqual([]);
  if (game.level.input !== "tap") expect(findMatches(state.board, game.level.match)).toEqual([]);
}

describe("the deal", () => {
  it.each([
    ...["matchThree", "collapse", "shaped", "dragMatch", "sameGame", "saga", "blast", "twist"].map((preset) => ({
      preset,
    })),
    { colors: 2, refill: false },
    { colors: 2, refill: false, ...size(30) },
    { colors: 2, refill: false, match: { line: 3, square: 2 } },
    { colors: 2, refill: false, match: { group: 3 } },
    { colors: 3, ...size(40) },
    { colors: 3, match: { line: 2 } },
    { colors: 3, match: { group: 3 }, input: "shift" },
    { colors: 26 },
    { colors: 26, ...size(3) },
    { colors: 26, ...size(4, 1) },
    { colors: 26, ...size(3, 2), input: "rotate" },
    { colors: 26, ...size(1, 4), input: "shift" },
    { colors: 26, ...size(2, 1), input: "tap", match: { group: 2 } },
    { colors: 26, match: { line: 8 } },
    { colors: 26, match: { group: 20 } },
    { colors: 26, match: { square: 4 }, input: "shift" },
    { colors: 26, match: { group: 12 }, input: "tap" },
    { colors: 1, input: "tap" },
    { colors: 4, weights: [1000, 1, 1, 0] },
    { colors: 26, board: "AA??/####/??#?" },
    { colors: 26, board: drawRows(30, 30, (col, row) => (row === 17 && col < 4 ? "?" : (col + row) % 2 ? "#" : "?")) },
  ])("has a legal move and no standing match: case %#", (fields) => {
    const game = createGame({ preset: "matchThree", ...fields });
    for (const seed of range(8)) {
      const state = game.start(seed);
      expectPlayable(game, state);
      expect(
        listTiles(state.board).filter(({ tile }) => tile.color === null || tile.color >= game.level.colors),
      ).toEqual([]);
    }
  });

  it("leaves written tiles, holes and empty cells as written", () => {
    for (const seed of range(8)) {
      expect(show(createGame({ preset: "matchThree", board: "AA??/.*??/#?B." }).start(seed).board)).toMatch(
        /^AA[B-G][A-G]\/\.\*[A-G]{2}\/#[A-G]B\.$/,
      );
    }
  });

  it("colors the special pieces that are laid on ? cells", () => {
    const { board } = createGame({ preset: "saga", ...size(4, 3), layers: layersOf("-dot/..../....") }).start(1);
    expect(range(4).map((col) => typeof tileAt(board, at(col, 0)).color)).toEqual([
      "number",
      "number",
      "object",
      "number",
    ]);
  });

  it("is the same for one seed, as a number or as text, and differs for another", () => {
    const game = createGame({ preset: "matchThree" });
    expect(game.start(7)).toEqual(game.start("7"));
    expect(show(game.start(7).board)).not.toBe(show(game.start(77).board));
  });

  it("draws colors as often as their weights say", () => {
    const text = show(createGame({ preset: "sameGame", ...size(100), colors: 3, weights: [3, 0, 1] }).start(1).board);
    expect(text).not.toContain("B");
    expect(text.split("A").length / 10_000).toBeCloseTo(0.75, 1);
  });

  it.each([size(3, 1), { board: "ABC?D" }, { colors: 1, refill: false, ...size(3) }])(
    "is unplayable where none exists: %j",
    (fields) => {
      expect(thrownBy(() => createGame({ preset: "matchThree", ...fields }).start(1)).code).toBe("unplayable");
    },
  );
});

describe("a board with no legal move", () => {
  const STUCK = "ABCD/CDAB/ABCD/CDAB";

  it("starts ended, or shuffled, as the level says", () => {
    expect(endOf(scene({ preset: "matchThree", board: STUCK }, { boosters: {} }))).toBe("over: stuck");
    for (const seed of range(8)) {
      const { game, state } = scene({ preset: "matchThree", board: STUCK, whenStuck: "shuffle" }, { seed });
      expectPlayable(game, state);
      expect([...show(state.board)].sort()).toEqual([...STUCK].sort());
    }
  });

  it("is shuffled after the move that left it so, at no cost", () => {
    const { game, play } = scene({
      preset: "matchThree",
      board: "AABA/CDCE/EFGC",
      refill: false,
      whenStuck: "shuffle",
    });
    const turn = play(swapOf(at(2, 0), at(3, 0)));
    expect(turn.events.slice(-2)).toMatchObject([{ type: "moved", cause: "shuffle", wave: 1 }, { type: "shuffled" }]);
    expect(turn.state).toMatchObject({ score: 300, movesPlayed: 1 });
    expectPlayable(game, turn.state);
  });

  it("is shuffled to a rare arrangement, if that is the only playable one", () => {
    const board = drawRows(5, 5, (col, row) =>
      col === row && col % 2 === 0 ? "Z" : String.fromCharCode(65 + row * 5 + col),
    );
    for (const seed of range(8)) {
      const { game, state } = scene({ preset: "matchThree", board, colors: 26, whenStuck: "shuffle" }, { seed });
      expectPlayable(game, state);
    }
  });

  it("ends the game unchanged where no shuffle helps", () => {
    const turn = scene({ preset: "sameGame", board: "AABCD", whenStuck: "shuffle" }).play(tap(0, 0));
    expect([endOf(turn), show(turn.state.board)]).toEqual(["over: stuck", "BCD.."]);
  });
});

it("a shuffle moves plain, uncovered tiles only", () => {
  const { state, play } = scene({ preset: "saga", ...size(6, 4), layers: layersOf("-lcnts/....../....../......") });
  const moved = eventsOf(play(booster("shuffle")), "moved");
  expect(moved.length).toBeGreaterThan(state.board.width);
  expect(moved.filter(({ from, to }) => from.row === 0 || to.row === 0)).toEqual([]);
});
