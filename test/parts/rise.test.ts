import { createGame, findMatches, listTiles } from "tilefall";
import { describe, expect, it } from "vitest";
import { endOf, kindsOn, layersOf, scene } from "../support/scene.js";
import { at, drop, eventsOf, hammer, show, swapOf, tap, thrownBy } from "../support/words.js";

const slide = (col, row, by = 1) => swapOf(at(col, row), at(col + by, row));
const panels = (board, fields = {}, maps = [], options = {}) =>
  scene({ preset: "panels", board, layers: layersOf(...maps), rise: null, ...fields }, options);
const every = (count) => ({ rise: { every: count } });

describe("a slide", () => {
  it("moves a piece into a gap from either side, and what it held up falls", () => {
    const { play } = panels("B../A.C");
    for (const move of [slide(0, 1), slide(1, 1, -1)]) expect(show(play(move).state.board)).toBe(".../BAC");
  });

  it("lets pieces fall before matches are sought", () => {
    expect(show(panels("A.AA/B.CB").play(slide(0, 0)).state.board)).toBe("..AA/BACB");
    expect(show(panels("A.../B.AA").play(slide(0, 0)).state.board)).toBe("..../B...");
  });

  it("goes only sideways, and not between gaps, through a wall, or with a pinned piece or a hole", () => {
    const { reject } = panels("..AB#/ABCAB", { walls: [{ from: at(3, 1), to: at(4, 1) }] }, ["...../.l..."]);
    expect([swapOf(at(2, 0), at(2, 1)), slide(0, 1, 2), slide(0, 0, 0)].map(reject)).toEqual(
      Array(3).fill("not-adjacent"),
    );
    expect([slide(0, 0), slide(0, 1), slide(3, 0), slide(3, 1)].map(reject)).toEqual(Array(4).fill("blocked"));
    expect(reject(slide(4, 1))).toBe("off-board");
  });

  it("is judged after the fall under mustMatch", () => {
    expect(panels("A.../B.AA", { mustMatch: true }).reject(slide(0, 0))).toBeUndefined();
    const { game, state, reject } = panels("A.AA/B.CB/CCAC", { mustMatch: true });
    expect(reject(slide(0, 0))).toBe("no-match");
    expect(game.legalMoves(state)).toEqual([slide(2, 2)]);
  });

  it("fires a special piece under tapSpecials only by a swap with another piece", () => {
    const { play } = panels("A.BC", { tapSpecials: true }, ["..b."]);
    expect([slide(1, 0), slide(2, 0)].map((move) => eventsOf(play(move), "triggered").length)).toEqual([0, 1]);
  });

  it("leaves a special piece where its own came down", () => {
    const specials = [{ figure: "line", size: 4, kind: "bomb" }];
    expect(kindsOn(panels(".A.../AA.AC", { specials }).play(slide(1, 0)))).toEqual(["bomb 2,1"]);
  });
});

describe("rise", () => {
  it("deals the lowest five twelfths of a board that is given by its size", () => {
    const rowsDealt = (height) =>
      listTiles(createGame({ preset: "panels", board: { width: 6, height } }).start(1).board).length / 6;
    expect([2, 5, 12, 13].map(rowsDealt)).toEqual([1, 2, 5, 5]);
  });

  it("comes after every so many board moves, and not after a booster", () => {
    const { play } = panels(".../.../ABC", every(2));
    expect(show(play(slide(0, 2), hammer(2, 2)).state.board)).toBe(".../.../BA.");
    expect(show(play(slide(0, 2), slide(0, 2)).state.board)).toMatch(/^\.\.\.\/ABC\/[A-E]{3}$/);
  });

  it("lifts covers and fixed pieces, and leaves floors", () => {
    const turn = panels("..../..../ABCD", every(1), ["..../..../..lc", "..../..../j..."]).play(slide(0, 2));
    expect(kindsOn(turn)).toEqual(["lock 2,1", "crate 3,1", "jelly 0,2"]);
    expect(eventsOf(turn, "spawned")[0]).toMatchObject({ at: at(0, 2), from: at(0, 3), cause: "rise" });
  });

  it("lifts a big tile as one", () => {
    const layers = [{ rows: "..../..b./....", legend: { b: { kind: "icing", size: { width: 2, height: 2 } } } }];
    const turn = panels("..../..../AB..", { ...every(1), layers }).play(slide(0, 2));
    expect([kindsOn(turn), eventsOf(turn, "moved").filter(({ cause }) => cause === "rise").length]).toEqual([
      ["icing 2,0"],
      3,
    ]);
  });

  it("brings a row that makes no match, even with the tiles above it", () => {
    for (let seed = 0; seed < 40; seed++) {
      const turn = panels("....../....../ABCABC/BACABC", { ...every(1), colors: 3 }, [], { seed }).play(slide(0, 3));
      expect([eventsOf(turn, "matched"), findMatches(turn.state.board)]).toEqual([[], []]);
    }
  });

  it("draws the row freely in a tap game", () => {
    const turn = scene({ preset: "sameGame", board: ".../AAA", colors: 1, ...every(1) }).play(tap(0, 1));
    expect([show(turn.state.board), endOf(turn)]).toEqual([".../AAA", "playing"]);
  });

  it("ends the game by standing when a piece would leave the top", () => {
    const ending = (fields) => panels("A../BCD", { ...every(1), ...fields }).play(slide(1, 1));
    expect([{}, { target: 0 }, { target: 1 }].map(ending).map(endOf)).toEqual(
      ["over", "won", "lost"].map((status) => `${status}: topped-out`),
    );
    expect(show(ending({}).state.board)).toBe("A../BDC");
  });

  it("comes at once when no move is legal, so the board is never cleared", () => {
    const turn = panels("..../AABA", every(9)).play(slide(2, 1), hammer(3, 1));
    expect([show(turn.state.board), endOf(turn)]).toEqual([expect.stringMatching(/^\.{4}\/[A-E]{4}$/), "playing"]);
    expect(endOf(scene({ preset: "panels", board: "././A" }))).toBe("over: topped-out");
  });

  it("does not follow the move that meets the goals", () => {
    const turn = panels("...B/AABA", { ...every(1), goals: [{ color: 0, count: 3 }] }).play(slide(2, 1));
    expect([show(turn.state.board), endOf(turn)]).toEqual(["...B/...B", "won: goals"]);
  });

  it("supplies a goal for a color, which then needs a count", () => {
    expect(panels(".../BCB", { ...every(1), goals: [{ color: 0, count: 9 }] }).state.status).toBe("playing");
    expect(thrownBy(() => panels(".../ACB", { ...every(1), goals: [{ color: 0 }] })).message).toMatch("needs a count");
  });

  it("works in a well, between one piece and the next", () => {
    const level = { preset: "quadDrop", board: "..../..../..../..../....", pieces: ["AB/CA", "AB/CA"], ...every(1) };
    expect(show(scene(level).play(drop(0)).state.board)).toMatch(/^..AB\/..CA\/AB..\/CA..\/[A-C]{4}$/);
  });

  it.each([
    ["holes", { board: "..#/ABC" }],
    ["walls", { walls: [{ from: at(0, 0), to: at(1, 0) }] }],
    ["portals", { portals: [{ from: at(0, 11), to: at(1, 0) }] }],
    ["refill", { refill: true }],
    ["gravity", { gravity: "up" }],
    ["colors", { colors: 2 }],
  ])("is refused beside %s, by both names", (name, fields) => {
    const error = thrownBy(() => createGame({ preset: "panels", ...fields }));
    expect([error.code, error.message]).toEqual(["bad-level", expect.stringMatching(new RegExp(`rise.*${name}`))]);
  });
});
