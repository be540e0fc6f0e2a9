import fc from "fast-check";
import { createGame, neighbors, tileAt } from "tilefall";
import { describe, expect, it } from "vitest";
import { kindsOn, layersOf, removedIn, scene } from "../support/scene.js";
import { at, cells, eventsOf, thrownBy } from "../support/words.js";

const link = (text) => ({ type: "link", cells: cells(text) });
const dots = (board, fields = {}, maps = []) =>
  scene({ preset: "link", board, refill: false, whenStuck: "end", layers: layersOf(...maps), ...fields });

describe("a link", () => {
  const { play, reject } = dots("AABC/AADA/BCAD");

  it("clears only its own tiles, as one match, and nothing cascades", () => {
    const turn = play(link("11 10 00"));
    expect(removedIn(turn)).toBe("xx../.x../....");
    expect(eventsOf(turn, "matched")).toMatchObject([{ shape: "group", color: 0, cells: cells("00 10 11") }]);
  });

  it("clears its whole color if it closes a loop, with a tail or without", () => {
    expect(removedIn(play(link("00 10 11 01 00")))).toBe("xx../xx.x/..x.");
    expect(removedIn(dots("AAAB/BAAB/BBBA").play(link("00 10 20 21 11 10")))).toBe("xxx./.xx./...x");
  });

  it.each([
    ["00", "no-match"],
    ["10 20", "no-match"],
    ["11 22", "not-adjacent"],
    ["00 00", "bad-move"],
    ["00 10 00", "bad-move"],
    ["01 00 10 00", "bad-move"],
    ["00 10 11 01 00 10", "bad-move"],
    ["31 41", "off-board"],
    ["00 10 11 21 00", "not-adjacent"],
  ])("through %s is %s", (text, reason) => expect(reject(link(text))).toBe(reason));

  it("is a bad move with no cells, too many, or anything else among them", () => {
    const long = Array.from({ length: 1001 }, (_, col) => at(col, 0));
    for (const list of [[], long, new Array(2), [at(0, 0), null], "00", { length: 2 }, new Array(2 ** 31)]) {
      expect(reject({ type: "link", cells: list })).toBe("bad-move");
    }
  });

  it("needs match.group tiles, and the one that closes a loop does not count twice", () => {
    const five = dots("AAA/AAB", { match: { group: 5 } });
    expect([link("00 10 11 01 00"), link("20 10 11 01 00")].map(five.reject)).toEqual(["no-match", undefined]);
  });

  it("is blocked by a hole, a gap, a blocker and a wall", () => {
    const walls = [{ from: at(0, 1), to: at(1, 1) }];
    const { reject } = dots("A#A./AAAA", { walls }, ["..../...i"]);
    expect(["00 10", "20 30", "21 31", "01 11"].map(link).map(reject)).toEqual(Array(4).fill("blocked"));
  });

  it("runs through a locked tile and opens it", () => {
    const turn = dots("AAA/BBC", {}, [".l./..."]).play(link("00 10 20"));
    expect([removedIn(turn), kindsOn(turn)]).toEqual(["x.x/...", []]);
  });

  it("runs through wild tiles, but of one color, and needs a colored tile", () => {
    const { game, state, play, reject } = dots("AAAB/AACA", {
      layers: [{ rows: ".ww./....", legend: { w: { kind: "wild" } } }],
    });
    expect(["10 20", "00 10 20 30", "10 20 30"].map(link).map(reject)).toEqual(["no-match", "no-match", undefined]);
    expect(removedIn(play(link("10 11 01 00 10")))).toBe("xx../xx.x");
    expect(game.legalMoves(state).map((move) => game.preview(state, move).length)).toEqual([5, 3, 3, 5]);
  });

  it("takes corners under diagonal, if one way around is free", () => {
    const wall = (text) => ({ from: cells(text)[0], to: cells(text)[1] });
    const reasonWith = (...walls) =>
      dots("ABB/BAB", { match: { group: 2, diagonal: true }, walls: walls.map(wall) }).reject(link("00 11"));
    expect([reasonWith("00 10"), reasonWith("00 10", "01 11")]).toEqual([undefined, "blocked"]);
  });

  it("closes a loop around three hexes", () => {
    expect(removedIn(dots("AAB/ABC/CBA", { tiling: "hex" }).play(link("00 10 01 00")))).toBe("xx./x../..x");
  });

  it("fires the special pieces in it, and leaves a new one at its end", () => {
    expect(removedIn(dots("AABC/BCDB", {}, [".-../...."]).play(link("00 10")))).toBe("xxxx/....");
    const specials = [{ figure: "group", size: 3, kind: "bomb" }];
    expect(kindsOn(dots("BBC/AAA", { specials }).play(link("21 11 01")))).toEqual(["bomb 0,1"]);
  });

  it("needs a match.group of at most 10", () => {
    for (const match of [{ line: 3 }, { group: 11 }]) {
      expect(thrownBy(() => createGame({ preset: "link", match })).message).toMatch(/match\.group.*input/);
    }
  });
});

describe("the links that are listed", () => {
  /** The most cells of any link, by trying them all. */
  function longestLink(board) {
    const colorAt = (cell) => tileAt(board, cell).color;
    const from = (trail) =>
      neighbors(board, trail.at(-1))
        .filter(
          (next) => colorAt(next) === colorAt(trail[0]) && !trail.some((c) => c.col === next.col && c.row === next.row),
        )
        .reduce((most, next) => Math.max(most, from([...trail, next])), trail.length);
    return Math.max(...Array.from({ length: 12 }, (_, n) => from([at(n % 4, n >> 2)])));
  }

  it("are the longest of each group, and a loop of each color that has one", () => {
    const { game, state } = dots("AABCC/AABDC/DBBDC/AAEEE/AAEDE");
    const listed = game.legalMoves(state).map((move) => `${move.cells.length}:${game.preview(state, move).length}`);
    expect(listed).toEqual(["4:4", "4:4", "4:4", "2:2", "4:4", "5:5", "5:8"]);
    expect(game.preview(state, game.hint(state))).toHaveLength(8);
  });

  it("are none only if no link is legal", () => {
    const signs = fc.array(fc.constantFrom("A", "A", "B", "C"), { minLength: 12, maxLength: 12 });
    const property = fc.property(
      signs,
      fc.integer({ min: 2, max: 8 }),
      fc.constantFrom("square", "hex"),
      (list, group, tiling) => {
        const { game, state, reject } = dots(list.join("").match(/.{4}/g), { match: { group }, tiling });
        const moves = game.legalMoves(state);
        expect(moves.length > 0).toBe(longestLink(state.board) >= group);
        expect(moves.map(reject).filter(Boolean)).toEqual([]);
      },
    );
    fc.assert(property, { seed: 1, numRuns: 60 });
  });

  it("stay within the limit on a huge group", () => {
    const { game, state, reject } = dots({ width: 40, height: 40 }, { colors: 1 });
    expect(game.legalMoves(state).map((move) => [move.cells.length, reject(move)])).toEqual([
      [999, undefined],
      [5, undefined],
    ]);
  });
});
