import { describe, expect, it } from "vitest";
import { range } from "../support/chance.js";
import { saga, scene } from "../support/scene.js";
import { at, drop, eventsOf, hammer, pointsOf, resign, sum, swapOf, tap } from "../support/words.js";

const swaps = (board, fields = {}, options = {}) =>
  scene({ preset: "matchThree", board, refill: false, ...fields }, options);

/** Matches three A in the bottom row, and then three B fall into line. */
const CHAIN = [".BB./AABA", swapOf(at(2, 1), at(3, 1))];

describe("perTile", () => {
  it.each([
    ["a row of 3", "AAB/CDA", at(2, 0), [100, 100, 100]],
    ["a row of 4", "AABA/CDAC", at(2, 0), [150, 150, 150, 150]],
    ["a row of 5", "AABAA/CDACD", at(2, 0), [200, 200, 200, 200, 200]],
  ])("pays each tile of %s in an event of its own", (_, board, cell, points) => {
    const turn = swaps(board).play(swapOf(cell, at(2, 1)));
    expect(pointsOf(turn)).toEqual(points);
    expect(eventsOf(turn, "scored").map(({ at, total }) => [at.col, total])).toEqual(
      points.map((each, col) => [col, each * (col + 1)]),
    );
  });

  it.each([
    [500, "3 and 3", "**A*/**A*/AABA", at(2, 2), at(3, 2)],
    [800, "a row of 4 and a column of 3", "**A*/**A*/AABA/**A*", at(2, 2), at(2, 3)],
    [750, "a row of 3 and a column of 4", "**A*/**A*/AABA/**A*", at(2, 2), at(3, 2)],
  ])("pays %d for a cross of %s, where the shared tile scores at the row's rate", (points, _, board, from, to) => {
    expect(swaps(board).play(swapOf(from, to)).state.score).toBe(points);
  });

  it("has no multiplier for a cascade", () => {
    const turn = swaps(CHAIN[0]).play(CHAIN[1]);
    expect([sum(pointsOf(turn, 1)), sum(pointsOf(turn, 2))]).toEqual([300, 300]);
  });
});

describe("collapse", () => {
  const finish = (board, target) => scene({ preset: "collapse", board, target }).play(tap(0, 0));

  it.each([
    [2, 2],
    [6, 6],
    [7, 12],
    [8, 13],
    [9, 15],
    [10, 17],
    [30, 50],
  ])("pays a group of %d with %d", (size, points) => {
    expect(pointsOf(finish(`${"A".repeat(size)}BB`, 999))).toEqual([points]);
  });

  it.each([...[500, 250, 200, 150, 100, 50, 0].entries()])(
    "adds for %d tiles left a bonus of %d to a won game",
    (left, bonus) => {
      const turn = finish(`AA${"BCBCBC".slice(0, left)}`, 2);
      expect(turn.state).toMatchObject({ status: "won", score: 2 + bonus });
      expect(eventsOf(turn, "scored").slice(1)).toMatchObject(
        bonus ? [{ points: bonus, at: null, cause: "bonus" }] : [],
      );
    },
  );

  it("does not count the bonus toward the target", () => {
    expect(finish("AAB", 3).state).toMatchObject({ status: "lost", score: 2 });
  });
});

describe("multiplied", () => {
  const fields = { scoring: "multiplied", clears: "one" };

  it("pays 10 × n × k for the k-th match of a move, the longest first", () => {
    const turn = swaps("BBAB/AABC", fields).play(swapOf(at(2, 0), at(2, 1)));
    expect([pointsOf(turn, 1), pointsOf(turn, 2)]).toEqual([[40], [60]]);
  });

  it("counts from 1 again in the next move", () => {
    const turn = swaps("AABA#CCDC", fields).play(swapOf(at(2, 0), at(3, 0)), swapOf(at(7, 0), at(8, 0)));
    expect(pointsOf(turn)).toEqual([30]);
  });

  it("breaks a tie between lines by a chance that the preview knows", () => {
    const move = swapOf(at(2, 0), at(2, 1));
    const rows = range(12).map((seed) => {
      const { game, state, play } = swaps("BBA/AAB/???", fields, { seed });
      const [{ cells }] = eventsOf(play(move), "matched", 1);
      expect(game.preview(state, move)).toEqual(cells);
      return cells[0].row;
    });
    expect(new Set(rows)).toEqual(new Set([0, 1]));
  });
});

describe("squares", () => {
  const dropOn = (well, fields = {}) =>
    scene({ preset: "quadDrop", board: `..../..../${well}`, pieces: ["AA/AA"], ...fields }).play(drop(0)).state.score;

  it("pays 40 for each square, so 80 for 2×3 and 160 for 3×3", () => {
    expect([dropOn("..../...."), dropOn("..A./..A."), dropOn("..A./..A./AAA.")]).toEqual([40, 80, 160]);
  });

  it("pays 10 a tile for a line or a group", () => {
    expect([dropOn("..../..A.", { match: { line: 3 } }), dropOn("..../..A.", { match: { group: 4 } })]).toEqual([
      30, 50,
    ]);
  });

  it("pays for one of two overlapping squares where a wave clears one match", () => {
    expect(dropOn("..A./..A.", { clears: "one" })).toBe(40);
  });
});

describe("sameGame", () => {
  it.each([
    ["AAB", 0],
    ["AAAB", 1],
    ["AAAAAAAB", 25],
    ["AAAA", 1004],
  ])("pays (n − 2)², and 1,000 for a cleared board: %s gives %d", (board, score) => {
    expect(scene({ preset: "sameGame", board }).play(tap(0, 0)).state.score).toBe(score);
  });
});

describe("waves", () => {
  it("pays 20 a piece times the wave's number, in one event for each match", () => {
    expect(pointsOf(saga(CHAIN[0]).play(CHAIN[1]))).toEqual([60, 120]);
  });

  it("pays 100 for each hit on a blocker, whether or not it breaks", () => {
    expect(pointsOf(saga("AABA/CDEF", ["jJ../Ic.."]).play(swapOf(at(2, 0), at(3, 0))))).toEqual([60 + 4 * 100]);
  });

  it("pays once for each piece of a cross", () => {
    expect(saga("**A*/**A*/AABA").play(swapOf(at(2, 2), at(3, 2))).state.score).toBe(100);
  });

  it("has one event for each blast, which counts the special piece itself", () => {
    expect(pointsOf(saga("ABCD/BCDE", ["-..|/...."]).play(hammer(0, 0)))).toEqual([60, 40]);
  });

  it("adds 500 for each move left at a win, and nothing at a loss", () => {
    const { play } = saga("AABA/CDEF", [], { moves: 4, goals: [{ color: 0 }] });
    expect(pointsOf(play(swapOf(at(2, 0), at(3, 0))))).toEqual([60, 1500]);
    expect(play(resign).state.score).toBe(0);
  });
});
