import { tileAt } from "tilefall";
import { describe, expect, it } from "vitest";
import { range } from "../support/chance.js";
import { endOf, kindsIn, kindsOn, legend, removedIn, saga } from "../support/scene.js";
import { at, booster, eventsOf, hammer, show, swapOf } from "../support/words.js";

/** `match` clears the first three cells of the top row, and `idle` matches nothing. */
const BOARD = "AABA#EF/CDEC#CD";
const match = swapOf(at(3, 0), at(2, 0));
const idle = swapOf(at(5, 0), at(6, 0));
const marked = (top, bottom = "....", fields = {}) => saga(BOARD, [`${top}.../${bottom}...`], fields);

describe("a tile of a layer", () => {
  it.each([
    ["j", "floor", { color: null, hits: 1 }],
    ["l", "cover", { color: null, hits: 1 }],
    ["i", "piece", { color: null, hits: 1, fixed: true }],
    ["C", "piece", { color: null, hits: 2 }],
    ["h", "piece", { color: null, hits: 1, fixed: true }],
    ["s", "piece", { color: null, fixed: true }],
    ["t", "piece", { color: 2, data: { moves: 2 } }],
    ["n", "piece", { color: null }],
    ["e", "fixture", { color: null }],
    ["p", "fixture", { color: null }],
  ])("knows its own layer and fields: %s", (mark, layer, fields) => {
    expect(tileAt(marked("....", `${mark}...`).state.board, at(0, 1), layer)).toStrictEqual({
      id: expect.any(Number),
      kind: legend[mark].kind,
      ...fields,
    });
  });
});

describe("jelly", () => {
  it("loses a hit when the piece on it is cleared, and none to a match beside it", () => {
    expect(kindsOn(marked("jJ.j", "j...").play(match))).toEqual(["jelly 1,0", "jelly 3,0", "jelly 0,1"]);
  });

  it("loses a hit to a blast, whatever is on it", () => {
    expect(kindsOn(saga("A.BCDE", ["-.sl..", "jjjj.."]).play(hammer(0, 0)))).toEqual(["stone 2,0"]);
  });

  it("loses one hit a wave, however many matches and blasts reach it", () => {
    expect(
      kindsOn(
        saga("**A*/**A*/AABA", ["..../..../-...", "..../..../..J."], { specials: [] }).play(swapOf(at(3, 2), at(2, 2))),
      ),
    ).toEqual(["jelly 2,2"]);
  });

  it("is safe from a match that only takes the lock above it", () => {
    expect(kindsOn(saga("AABA", ["l...", "j..."]).play(match))).toEqual(["jelly 0,0"]);
  });
});

describe("a lock", () => {
  it("lets its piece match, and goes in its place", () => {
    const turn = marked("l...").play(match);
    expect([removedIn(turn), kindsOn(turn)]).toEqual([".xx..../.......", []]);
  });

  it("is safe from a match beside it", () => {
    expect(kindsOn(marked("....", "l...").play(match))).toEqual(["lock 0,1"]);
  });

  it("saves its piece from a second blast of the same wave", () => {
    expect(show(saga("ABCD", ["-l-."]).play(hammer(0, 0)).state.board)).toBe(".B..");
  });

  it("holds its piece up until it is gone", () => {
    const { play } = saga("AC/BD/CE", ["l./../.."]);
    expect(show(play(hammer(0, 1)).state.board)).toBe("AC/.D/CE");
    expect(show(play(hammer(0, 1), hammer(0, 0)).state.board)).toBe(".C/AD/CE");
  });
});

describe("icing and crates", () => {
  it("lose a hit to a match beside them, but not to one at a corner", () => {
    expect(kindsOn(marked("....", "IcCi").play(match))).toEqual(["icing 0,1", "crate 2,1", "icing 3,1"]);
  });

  it("lose one hit a wave, to a match and a blast together", () => {
    const turn = marked("|...", "I...").play(match);
    expect(eventsOf(turn, "changed")).toMatchObject([{ before: { hits: 2 }, tile: { hits: 1 } }]);
    expect(kindsOn(turn)).toEqual(["icing 0,1"]);
  });

  it("lose a hit to a blast, but not to one beside them", () => {
    expect(kindsOn(saga("ABC/DEF", ["-IC/ic."]).play(hammer(0, 0)))).toEqual([
      "icing 1,0",
      "crate 2,0",
      "icing 0,1",
      "crate 1,1",
    ]);
  });

  it("differ in that a crate swaps and falls", () => {
    const { play, reject } = saga("ABC/DEF", ["ic./..."]);
    expect(kindsOn(play(hammer(0, 1), hammer(1, 1)))).toEqual(["icing 0,0", "crate 1,1"]);
    expect([reject(swapOf(at(0, 0), at(0, 1))), reject(swapOf(at(1, 0), at(2, 0)))]).toEqual(["blocked", undefined]);
  });
});

describe("chocolate", () => {
  it("takes over one plain neighbor after a move that destroyed none, and raises its goal", () => {
    const turn = marked("....", "h...", { goals: [{ kind: "chocolate" }] }).play(idle);
    expect(kindsIn(turn, "changed").join()).toMatch(/^chocolate (0,0|1,1)$/);
    expect(eventsOf(turn, "goal")).toMatchObject([{ left: 2 }]);
  });

  it("takes only one, however much of it there is", () => {
    expect(kindsOn(marked("h..h", "..h.").play(idle))).toHaveLength(4);
  });

  it("can take any of its neighbors", () => {
    const taken = range(12).map(
      (seed) => kindsIn(saga("AABA/CDEC/DECD", ["..../..../.h.."], {}, { seed }).play(match), "changed")[0],
    );
    expect(new Set(taken)).toEqual(new Set(["chocolate 1,1", "chocolate 0,2", "chocolate 2,2"]));
  });

  it("does not spread after a move that destroyed some, or after a booster", () => {
    expect(kindsOn(marked("....", "h..h").play(match))).toEqual(["chocolate 3,1"]);
    expect(kindsOn(marked("....", "h...").play(hammer(6, 0)))).toEqual(["chocolate 0,1"]);
  });

  it("does not take a special or locked piece", () => {
    expect(kindsIn(marked("-...", "hl..").play(idle), "changed")).toEqual([]);
  });
});

it("a stone outlasts matches and blasts", () => {
  expect(kindsOn(marked("|...", "s...").play(match))).toEqual(["stone 0,1"]);
});

describe("a countdown", () => {
  it("drops by one after each move, but not after a booster, and loses the game at 0", () => {
    const { play } = marked("....", "t...");
    expect(tileAt(play(idle, hammer(3, 0)).state.board, at(0, 1)).data).toEqual({ moves: 1 });
    expect(endOf(play(idle, idle))).toBe("lost: countdown");
  });

  it("matches by its color, and is harmless once cleared", () => {
    expect(endOf(marked("t...").play(idle, match))).toBe("playing");
  });

  it("does not lose a game that was just won", () => {
    expect(endOf(marked("....", "t...", { goals: [{ color: 0 }] }).play(idle, match))).toBe("won: goals");
    expect(endOf(marked("....", "t...", { target: 60, moves: 2 }).play(idle, match))).toBe("won: out-of-moves");
  });
});

describe("an ingredient", () => {
  const goals = [{ kind: "ingredient" }];

  it("cannot be destroyed", () => {
    expect(kindsOn(marked("|...", "n...").play(match))).toEqual(["ingredient 0,1"]);
  });

  it("leaves, and counts, when it falls onto an exit", () => {
    const turn = saga("ABC/DEF", ["n../e.."], { goals }).play(hammer(0, 1));
    expect([kindsIn(turn, "removed"), endOf(turn)]).toEqual([["ingredient 0,1"], "won: goals"]);
  });

  it("leaves when it is swapped onto one", () => {
    expect(endOf(marked("....", "ne..", { goals }).play(swapOf(at(0, 1), at(1, 1))))).toBe("won: goals");
  });

  it("makes room for the next one", () => {
    expect(endOf(saga("AB/CD/EF", ["n./n./e."], { goals }).play(hammer(0, 2)))).toBe("won: goals");
  });
});

describe("a booster", () => {
  it.each([
    hammer(0, 0),
    booster("freeSwap", { at: at(0, 0), to: at(0, 1) }),
    booster("shuffle"),
    booster("extraMoves"),
  ])("is used up, and costs no move: %j", (move) => {
    const { game, play } = saga(BOARD, [], { moves: 3 }, { boosters: { [move.name]: 1 } });
    const { state } = play(move);
    expect(state).toMatchObject({
      movesPlayed: 0,
      movesLeft: move.name === "extraMoves" ? 8 : 3,
      boosters: { [move.name]: 0 },
    });
    expect(game.play(state, move).reason).toBe("none-left");
  });

  it("hammer makes one hit", () => {
    const turn = marked("I...").play(hammer(0, 0));
    expect([kindsOn(turn), eventsOf(turn, "changed")[0].cause]).toEqual([["icing 0,0"], "booster"]);
  });

  it.each(["s", "n"])("hammer is not spent on what cannot be destroyed (%s)", (mark) => {
    expect(marked(`${mark}...`).reject(hammer(0, 0))).toBe("blocked");
  });

  it("freeSwap stands with a match or without", () => {
    const { play } = marked("....", "....", { mustMatch: true });
    expect(show(play(booster("freeSwap", { at: idle.from, to: idle.to })).state.board)).toBe("AABA#FE/CDEC#CD");
    expect(removedIn(play(booster("freeSwap", { at: match.from, to: match.to })))).toBe("xxx..../.......");
  });

  it("extraMoves is no move in a game with no move limit", () => {
    expect(saga(BOARD, [], {}, { boosters: { extraMoves: 1 } }).reject(booster("extraMoves"))).toBe("bad-move");
  });
});
