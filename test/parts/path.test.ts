import { createGame, findMatches, parseBoard } from "tilefall";
import { describe, expect, it } from "vitest";
import { chanceOf, drawRows } from "../support/chance.js";
import { kindsOn, layersOf, mapOf, removedIn, scene } from "../support/scene.js";
import { at, cells, eventsOf, hammer, pointsOf, shift, show, tap } from "../support/words.js";

const path = (text) => ({ type: "path", cells: cells(text) });
const orbs = (board, fields = {}, maps = []) =>
  scene({ preset: "orbs", board, refill: false, whenStuck: "end", layers: layersOf(...maps), ...fields });

/** Whether any path fills a row of four with one color, by trying them all. */
function canFillRow(rows) {
  const start = rows.join("/");
  const seen = new Set(Array.from(start, (_, hand) => `${start} ${hand}`));
  for (const position of seen) {
    const [board, hand] = [position.split(" ")[0], Number(position.split(" ")[1])];
    if (/AAAA|BBBB/.test(board)) return true;
    for (const to of [hand - 5, hand - 1, hand + 1, hand + 5]) {
      if (![hand, to].every((place) => /[AB*]/.test(board[place] ?? ""))) continue;
      const signs = Array.from(board);
      [signs[hand], signs[to]] = [signs[to], signs[hand]];
      seen.add(`${signs.join("")} ${to}`);
    }
  }
  return false;
}

describe("a path", () => {
  it("carries its piece, which trades places with each in turn, a step at a time", () => {
    const turn = orbs("ABC/DEF").play(path("00 10 11 21"));
    expect(show(turn.state.board)).toBe("BEC/DFA");
    expect(eventsOf(turn, "moved").map(({ step, cause }) => `${cause} ${step}`)).toEqual(
      [0, 0, 1, 1, 2, 2].map((step) => `path ${step}`),
    );
  });

  it("may cross itself, and matches nothing on its way", () => {
    expect(show(orbs("AABAC").play(path("30 20 10 20 30")).state.board)).toBe("AABAC");
  });

  it.each([
    ["00", "bad-move"],
    ["00 00", "not-adjacent"],
    ["00 11", "not-adjacent"],
    ["31 41 21", "off-board"],
    ["00 10", "blocked"],
    ["21 20", "blocked"],
    ["30 31", "blocked"],
    ["01 11", "blocked"],
  ])("through %s is %s", (text, reason) => {
    const walls = [{ from: at(0, 1), to: at(1, 1) }];
    const match = { line: 3, diagonal: true };
    expect(orbs("A#B./CDEF", { walls, match }, ["..l./...."]).reject(path(text))).toBe(reason);
  });

  it("has at most 1,000 cells", () => {
    const toAndFro = (length) => ({ type: "path", cells: Array.from({ length }, (_, n) => at(n % 2, 0)) });
    expect([1000, 1001].map(toAndFro).map(orbs("ABC").reject)).toEqual([undefined, "bad-move"]);
  });

  it("must end in a match under mustMatch, and is listed only so", () => {
    const { game, state, reject } = orbs("ABCD/EFBA/ACDE", { mustMatch: true });
    expect(reject(path("00 10"))).toBe("no-match");
    const moves = game.legalMoves(state);
    expect(new Set(moves.map((move) => game.preview(state, move).length))).toEqual(new Set([3]));
    expect(orbs("AB/CA", { mustMatch: true }).state.reason).toBe("stuck");
  });

  it("is stuck, shuffle or not, once no color has enough tiles, wild ones included", () => {
    const [board, fields] = ["ABCD/EFAB/CDEF", { mustMatch: true, whenStuck: "shuffle" }];
    const layers = [{ rows: "..../..../...w", legend: { w: { kind: "wild" } } }];
    expect(orbs(board, fields).state.reason).toBe("stuck");
    expect(orbs(board, { ...fields, layers }).state.status).toBe("playing");
  });

  it("is stuck where a color has enough tiles, but no shuffle gives them room", () => {
    expect(orbs("ABA/BAB/ABC", { mustMatch: true, whenStuck: "shuffle", match: { line: 4 } }).state.reason).toBe(
      "stuck",
    );
  });

  it.each([
    ["a line", { line: 3 }, "00 90 59"],
    ["a long line", { line: 4 }, "00 90 09 99"],
    ["a square", { square: 2 }, "00 90 09 99"],
    ["a group", { group: 4 }, "00 90 09 99"],
  ])("is not stuck while tiles from far apart can be brought into %s", (_, match, places) => {
    const board = mapOf({ width: 10, height: 10 }, cells(places)).replaceAll(".", "*").replaceAll("x", "A");
    const { game, state, reject } = orbs(board, { mustMatch: true, match });
    expect(game.legalMoves(state).map(reject)).toEqual([undefined]);
  });

  it("is stuck on a small board only if no path at all makes a match", () => {
    const chance = chanceOf(1);
    const outcomes = Array.from({ length: 150 }, () => drawRows(4, 3, () => "AAABB##**"[chance.below(9)]))
      .filter((rows) => /[AB]/.test(rows.join()) && findMatches(parseBoard(rows), { line: 4 }).length === 0)
      .map((rows) => {
        const { state } = orbs(rows, { mustMatch: true, match: { line: 4 } });
        expect(state.status === "playing", rows.join("/")).toBe(canFillRow(rows));
        return state.status === "playing";
      });
    expect(new Set(outcomes).size).toBe(2);
  });

  it("counts a wild tile that it has moved", () => {
    const layers = [{ rows: "...w", legend: { w: { kind: "wild" } } }];
    const { reject } = orbs("AABC", { mustMatch: true, layers });
    expect([path("30 20"), path("10 20")].map(reject)).toEqual([undefined, "no-match"]);
  });

  it("is listed once from every piece that can go anywhere", () => {
    const { game, state, reject } = orbs("A#BC/#DEF", {}, ["...l/...."]);
    const moves = game.legalMoves(state);
    expect(moves.map(({ cells }) => cells[0])).toEqual(cells("20 11 21 31"));
    expect(moves.map(reject).filter(Boolean)).toEqual([]);
  });

  it("is hinted with five matches or more on most boards", () => {
    const game = createGame({ preset: "orbs" });
    const counts = Array.from({ length: 30 }, (_, seed) => {
      const state = game.start(seed);
      return eventsOf(game.play(state, game.hint(state)), "matched", 1).length;
    });
    expect(counts.filter((count) => count >= 5).length).toBeGreaterThan(20);
  });
});

describe("merge", () => {
  const merged = (rows, rule = {}, terrain = {}) =>
    findMatches(parseBoard(rows, terrain), { line: 3, merge: true, ...rule }).map(
      ({ shape, cells }) => `${shape} ${cells.length}`,
    );

  it("joins lines of one color that cross or share an edge", () => {
    expect(merged("AAA/BAC/CAB")).toEqual(["group 5"]);
    expect(merged("AAABC/CBAAA")).toEqual(["group 6"]);
    expect(merged("AAAB/BBAB/CAAA", { line: 3 })).toEqual(["group 7"]);
  });

  it("leaves lines apart that meet at a corner, or through a tile that is in neither", () => {
    expect(merged("AAABCB/BCBAAA", { diagonal: true })).toEqual(["line 3", "line 3"]);
    expect(merged("AAABC/BCAAB/CBCAA/BCBCA/CBCBA")).toEqual(["line 3", "line 3"]);
    expect(merged("AAA/BBB")).toEqual(["line 3", "line 3"]);
  });

  it("joins diagonals that cross, and leaves squares alone", () => {
    expect(merged("ABA/CAD/AEA", { diagonal: true })).toEqual(["group 5"]);
    expect(merged("AAA/AAA", { square: 2 })).toEqual(["group 6", "square 4", "square 4"]);
  });

  it("is done after specials are judged", () => {
    const specials = [
      { figure: "cross", kind: "wrapped" },
      { figure: "group", size: 6, kind: "bomb" },
      { figure: "row", size: 3, kind: "stripedRow" },
    ];
    expect(kindsOn(orbs("ABC/ACB/DAA/AEF", { specials }).play(path("03 02")))).toEqual(["wrapped 0,2"]);
    const turn = orbs("BAA/CAA/ADD/AEE", { specials, input: "shift" }).play(shift("column", 0, 2));
    expect(eventsOf(turn, "matched")).toMatchObject([{ shape: "group", cells: cells("00 10 20 01 11 21") }]);
    expect(eventsOf(turn, "spawned").map(({ tile, source }) => [tile.kind, turn.events[source].type])).toEqual(
      Array(2).fill(["stripedRow", "matched"]),
    );
  });

  it("lets a tap clear all the lines that its own is joined to", () => {
    const { play } = scene({ preset: "sameGame", board: "AAABC/CBAAA", match: { line: 3, merge: true } });
    expect(removedIn(play(tap(0, 0)))).toBe("xxx../..xxx");
  });
});

describe("the scoring rule orbs", () => {
  it("pays 100(n + 1) a match, and at rest a quarter of their sum for each past the first", () => {
    expect(pointsOf(orbs("AABACD").play(path("20 30")))).toEqual([400]);
    expect(pointsOf(orbs("AABABBCD").play(path("20 30")))).toEqual([400, 400, 200]);
  });

  it("counts the matches of every wave, of a booster too, and begins anew with each move", () => {
    expect(pointsOf(orbs("A..../A..../C..../ABDEF").play(hammer(0, 2)))).toEqual([100, 400]);
    const { play } = orbs("A....../BBCB.../CAADDED");
    expect(pointsOf(play(path("21 31")))).toEqual([400]);
    expect(pointsOf(orbs("D....../D....../AABA.../DCEFFCF").play(path("22 32")))).toEqual([400, 400, 200]);
    expect(pointsOf(play(path("21 31"), path("52 62")))).toEqual([400]);
  });
});
