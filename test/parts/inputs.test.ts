import { describe, expect, it } from "vitest";
import { layersOf, removedIn, scene } from "../support/scene.js";
import { at, eventsOf, rotate, shift, show, swapOf, tap } from "../support/words.js";

const movesOf = ({ game, state }) => game.legalMoves(state);

describe("a swap", () => {
  const { play, ...rest } = scene({ preset: "matchThree", board: "AABA/CDCD", refill: false, moves: 5 });

  it("is listed once for its pair, is accepted either way round, and counts as a move", () => {
    expect(movesOf(rest)).toEqual([swapOf(at(2, 0), at(3, 0))]);
    const { state } = play(swapOf(at(3, 0), at(2, 0)));
    expect(state).toEqual(play(swapOf(at(2, 0), at(3, 0))).state);
    expect([show(state.board), state.movesPlayed, state.movesLeft]).toEqual(["...B/CDCD", 1, 4]);
  });
});

describe("a tap", () => {
  const taps = scene({ preset: "sameGame", board: "BAC#/AAC./BDDE" });

  it("is listed once for each group", () => {
    expect(movesOf(taps)).toEqual([tap(1, 0), tap(2, 0), tap(1, 2)]);
  });

  it("clears only the group under it, and what falls together stays", () => {
    expect(show(taps.play(tap(0, 1)).state.board)).toBe("..C#/B.C./BDDE");
  });

  it("closes columns after the fall", () => {
    const turn = scene({ preset: "sameGame", board: "ABC/AAD" }).play(tap(0, 0));
    expect(show(turn.state.board)).toBe(".C./BD.");
    const moved = eventsOf(turn, "moved");
    expect(moved.map(({ cause }) => cause)).toEqual(["fall", "compress", "compress", "compress"]);
    expect(moved[1].step).toBeGreaterThan(moved[0].step);
  });

  it.each([
    ["no-match", tap(0, 0)],
    ["blocked", tap(3, 0)],
    ["blocked", tap(3, 1)],
    ["off-board", tap(4, 0)],
  ])("is %s at %j", (reason, move) => {
    expect(taps.reject(move)).toBe(reason);
  });

  it("clears every match under it where the rule has lines", () => {
    const { play } = scene({ preset: "sameGame", board: "AAA/ABA/ACB", match: { line: 3 } });
    expect(removedIn(play(tap(0, 0)))).toBe("xxx/x../x..");
    expect(removedIn(play(tap(1, 0)))).toBe("xxx/.../...");
  });
});

describe("a shift", () => {
  const level = { preset: "dragMatch", board: "BCA/ADE/AEF", refill: false, whenStuck: "end" };
  const drag = scene(level);
  const free = (fields) => scene({ ...level, match: {}, mustMatch: false, ...fields });

  it("wraps, by any number of cells either way", () => {
    for (const by of [1, -2, 7]) expect(show(drag.play(shift("row", 0, by)).state.board)).toBe(".BC/.DE/.EF");
    expect(movesOf(drag)).toEqual([shift("row", 0, 1)]);
  });

  it("goes back when it matches nothing", () => {
    const { reason, events } = drag.game.play(drag.state, shift("row", 0, -1));
    expect([reason, ...events.map(({ cause }) => cause)].join(" ")).toBe(
      "no-match shift shift shift revert revert revert",
    );
  });

  it.each([
    ["bad-move", "row", 0, 0],
    ["bad-move", "column", 0, -6],
    ["bad-move", "col", 0, 1],
    ["off-board", "row", 3, 3],
    ["off-board", "column", -1, 1],
  ])("is %s for %s %d by %d", (reason, ...move) => {
    expect(drag.reject(shift(...move))).toBe(reason);
  });

  it("always stands with mustMatch off, and only drags with an empty rule", () => {
    expect(movesOf(free({}))).toHaveLength(6 * 2);
    expect(free({}).play(shift("row", 0, 1)).state).toMatchObject({ score: 0, movesPlayed: 1, status: "playing" });
  });

  it("jumps holes, which make a lap shorter", () => {
    const holed = free({ board: "A#BC" });
    expect(show(holed.play(shift("row", 0, 1)).state.board)).toBe("C#AB");
    expect(holed.reject(shift("row", 0, 3))).toBe("bad-move");
    expect(movesOf(holed)).toEqual([shift("row", 0, 1), shift("row", 0, 2)]);
  });

  it.each(["l", "s"])("is blocked in the row and the column of a pinned piece (%s)", (pin) => {
    expect(movesOf(free({ board: "AB/CD", layers: layersOf(`${pin}./..`) }))).toEqual([
      shift("row", 1, 1),
      shift("column", 1, 1),
    ]);
  });

  it("clears groups of any shape under a group rule, but none around the edge", () => {
    const groups = scene({ ...level, board: "BCA/AAD/EFE", match: { group: 3 } });
    expect(removedIn(groups.play(shift("row", 0, 1)))).toBe("x../xx./...");
    expect(groups.reject(shift("row", 2, 1))).toBe("no-match");
  });
});

describe("a rotation", () => {
  const level = { preset: "twist", board: "AABC/DEAF", refill: false, whenStuck: "end" };
  const twist = scene(level);

  it("turns the 2×2 whose top left is given, and must match", () => {
    expect(show(twist.play(rotate(2, 0, "cw")).state.board)).toBe("...B/DEFC");
    expect(twist.reject(rotate(2, 0, "ccw"))).toBe("no-match");
    expect(movesOf(twist)).toEqual([rotate(2, 0, "cw")]);
  });

  it("is off-board where any of its cells is", () => {
    expect([rotate(3, 0, "cw"), rotate(0, 1, "cw"), rotate(-1, 0, "cw")].map(twist.reject)).toEqual(
      new Array(3).fill("off-board"),
    );
  });

  it.each([{ board: "AABC/#EAF" }, { layers: layersOf("..../l...") }, { layers: layersOf("..../s...") }])(
    "is blocked by %j",
    (fields) => {
      expect(scene({ ...level, ...fields }).reject(rotate(0, 0, "cw"))).toBe("blocked");
    },
  );
});
