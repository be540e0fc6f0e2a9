import { describe, expect, it } from "vitest";
import { drawRows, range } from "../support/chance.js";
import { blast, kindsIn, kindsOn, mapOf, removedIn, saga } from "../support/scene.js";
import { at, eventsOf, hammer, swapOf, tap } from "../support/words.js";

/** Five colors, with no match and none that one swap could make. A is at the x of `EVERY_A`. */
const BOARD = "ABCDEAB/CDEABCD/EABCDEA/BCDEABC/DEABCDE/ABCDEAB/CDEABCD";
const EVERY_A = "x....x./...x.../.x....x/....x../..x..../x....x./...x...";
const EVERYTHING = drawRows(7, 7, () => "x").join("/");
const ROW = "......./......./......./xxxxxxx/......./......./.......";
const COLUMN = "...x.../...x.../...x.../...x.../...x.../...x.../...x...";
const CROSS = "...x.../...x.../...x.../xxxxxxx/...x.../...x.../...x...";
const WIDE_CROSS = "..xxx../..xxx../xxxxxxx/xxxxxxx/xxxxxxx/..xxx../..xxx..";
const THREE = "......./......./..xxx../..xxx../..xxx../......./.......";
const FIVE = "......./.xxxxx./.xxxxx./.xxxxx./.xxxxx./.xxxxx./.......";

/** A layer with one mark in the center, on an E, and maybe another to its right, on an A. */
const centered = (center, right = ".") => [`......./......./......./...${center}${right}../......./......./.......`];
const combine = (center, right, fields = {}) =>
  saga(BOARD, centered(center, right), { mustMatch: true, ...fields }).play(swapOf(at(4, 3), at(3, 3)));
const blastsIn = (turn, wave = 1) =>
  eventsOf(turn, "triggered", wave).map(({ cells }) => mapOf(turn.state.board, cells));

describe("a special piece that is hit", () => {
  it.each([
    ["-", ROW],
    ["|", COLUMN],
    [">", ROW],
    ["^", COLUMN],
    ["b", THREE],
  ])("clears its line or its area: %s", (mark, area) => {
    const turn = saga(BOARD, centered(mark)).play(hammer(3, 3));
    expect([removedIn(turn), blastsIn(turn)]).toEqual([area, [area]]);
  });

  it("blasts across holes, stones and empty cells", () => {
    expect(removedIn(saga("A#B.CDE", ["-...s.."]).play(hammer(0, 0)))).toBe("x.x..xx");
  });

  it("sets off those that it hits, each once and in the same wave, and each names its source", () => {
    const turn = saga("ABC/DEF/BCA", ["-.|/.../|.-"]).play(hammer(0, 0));
    const shots = eventsOf(turn, "triggered");
    expect(kindsIn(turn, "triggered", 1)).toEqual([
      "stripedRow 0,0",
      "stripedColumn 2,0",
      "stripedRow 2,2",
      "stripedColumn 0,2",
    ]);
    expect(shots.slice(1).map(({ source }) => turn.events[source])).toEqual(shots.slice(0, -1));
    expect(removedIn(turn)).toBe("xxx/x.x/xxx");
  });

  it("does not fire through its lock", () => {
    expect(kindsOn(saga("ABC", ["-..", "l.."]).play(hammer(0, 0)))).toEqual(["stripedRow 0,0"]);
  });
});

describe("a colored special piece", () => {
  it("fires when it is matched", () => {
    expect(removedIn(saga("CDEF/AABA", ["..../|..."]).play(swapOf(at(3, 1), at(2, 1))))).toBe("x.../xxx.");
  });

  it.each([..."-|wf"])("does not fire by a swap with a plain tile: %s", (mark) => {
    expect(saga("AABA/CDEF", [`..../${mark}...`], { mustMatch: true }).reject(swapOf(at(0, 1), at(1, 1)))).toBe(
      "no-match",
    );
  });
});

describe("a wrapped piece", () => {
  it("clears 3×3, falls, and fires again in the next wave", () => {
    const turn = saga(BOARD, centered("w")).play(hammer(3, 3));
    expect(removedIn(turn, 1)).toBe("......./......./..xxx../..x.x../..xxx../......./.......");
    expect(blastsIn(turn, 2)).toEqual(["......./......./......./..xxx../..xxx../..xxx../......."]);
    expect(kindsIn(turn, "removed", 2)).toEqual(["wrapped 3,4"]);
  });

  it("fires twice, and no more, when another blast hits it too", () => {
    const turn = saga("AB/CD", ["ww/.."]).play(hammer(0, 0));
    expect(eventsOf(turn, "triggered").map(({ wave }) => wave)).toEqual([1, 1, 2, 2]);
  });
});

describe("a color bomb", () => {
  it("clears the color that it is swapped with, which is always legal", () => {
    const { game, state, play } = saga(BOARD, centered("o"), { mustMatch: true });
    expect(
      game.legalMoves(state).filter(({ from, to }) => [from, to].some(({ col, row }) => col === 3 && row === 3)),
    ).toHaveLength(4);
    expect(removedIn(play(swapOf(at(3, 3), at(4, 3))))).toBe(EVERY_A.replace("....x..", "...xx.."));
  });

  it("clears the most common color when a blast hits it", () => {
    expect(removedIn(saga("AB.../CDCDC", ["-o.../....."]).play(hammer(0, 0)))).toBe("xx.../x.x.x");
  });

  it("joins no match, and does not fire with a piece that has no color", () => {
    const { reject } = saga("AAAB/CDEF", ["oo../c..."], { mustMatch: true });
    expect(reject(swapOf(at(0, 0), at(0, 1)))).toBe("no-match");
  });
});

describe("a fish", () => {
  it("hits one cell elsewhere", () => {
    const targets = range(5).map((col) => {
      const turn = saga("ABCDE", [drawRows(5, 1, (place) => (place === col ? "f" : "."))]).play(hammer(col, 0));
      return removedIn(turn).replaceAll(".", "");
    });
    expect(targets).toEqual(new Array(5).fill("xx"));
  });

  it.each([
    [{ kind: "jelly" }, "x.x..."],
    [{ kind: "crate" }, "x...x."],
    [{ color: 5 }, "x....x"],
  ])("prefers what the goal %j needs", (goal, removed) => {
    expect(removedIn(saga("ABCDEF", ["fsj.c."], { goals: [goal] }).play(hammer(0, 0)))).toBe(removed);
  });
});

describe("two special pieces that are swapped combine, centered where the moved one lands", () => {
  it.each([
    ["-", "-", CROSS],
    ["|", "|", CROSS],
    ["-", "|", CROSS],
    ["-", "w", WIDE_CROSS],
    ["w", "|", WIDE_CROSS],
    ["o", "o", EVERYTHING],
  ])("%s with %s", (center, right, area) => {
    const turn = combine(center, right);
    expect([removedIn(turn), eventsOf(turn, "triggered").length]).toEqual([area, 1]);
  });

  it("two wrapped pieces clear 5×5, twice", () => {
    const turn = combine("w", "w");
    expect([blastsIn(turn, 1), blastsIn(turn, 2)]).toEqual([
      [FIVE],
      ["......./......./......./.xxxxx./.xxxxx./.xxxxx./.xxxxx."],
    ]);
    expect(kindsOn(turn).filter((name) => name.startsWith("wrapped"))).toEqual([]);
  });

  it.each([
    ["-", "stripedRow"],
    ["w", "wrapped"],
    ["f", "fish"],
  ])("a color bomb makes every tile of its partner's color a %s, and all fire", (mark, kind) => {
    const turn = combine("o", mark);
    const fired = eventsOf(turn, "triggered", 1).filter(({ tile }) => tile.kind === kind);
    expect(
      mapOf(
        turn.state.board,
        fired.map((shot) => shot.at),
      ),
    ).toBe(EVERY_A.replace("....x..", "...x..."));
    expect(fired).toHaveLength(10);
  });

  it("two color bombs hit every cell once", () => {
    const turn = saga("ABCDEF", ["ooIJls"]).play(swapOf(at(0, 0), at(1, 0)));
    expect([kindsOn(turn), removedIn(turn)]).toEqual([["icing 2,0", "jelly 3,0", "stone 5,0"], "xx.x.."]);
  });

  it.each([
    ["f", "|"],
    ["|", "f"],
  ])("a fish carries its partner to its target: %s with %s", (center, right) => {
    const jelly = "j....../......./......./......./......./......./.......";
    const turn = saga(BOARD, [...centered(center, right), jelly], { goals: [{ kind: "jelly" }] }).play(
      swapOf(at(4, 3), at(3, 3)),
    );
    expect(removedIn(turn)).toBe("x....../x....../x....../x..xx../x....../x....../x......");
  });

  it("two fish have three targets", () => {
    expect(removedIn(combine("f", "f")).replace(/[^x]/g, "")).toHaveLength(2 + 3);
  });
});

describe("in blast", () => {
  const tapped = (center, right?) => blast(BOARD, centered(center, right)).play(tap(3, 3));

  it.each([
    [">", ROW],
    ["^", COLUMN],
    ["b", THREE],
    ["d", "....x../..x..../x....x./...x.../.x....x/....x../..x...."],
  ])("a tap fires %s", (mark, area) => {
    expect(removedIn(tapped(mark))).toBe(area);
  });

  it.each([
    [">", ">", CROSS],
    ["^", "b", WIDE_CROSS],
    ["b", ">", WIDE_CROSS],
    ["b", "b", FIVE],
    ["d", "d", EVERYTHING],
  ])("a tap on %s combines it with the %s that it touches", (center, right, area) => {
    expect(removedIn(tapped(center, right))).toBe(area);
  });

  it.each([
    ["d", "^", 8],
    ["^", "d", 9],
  ])("%s with %s makes a rocket of each tile of the disco's color", (center, right, others) => {
    const rockets = eventsOf(tapped(center, right), "triggered").filter(({ tile }) => tile.kind === "rocketColumn");
    expect(rockets).toHaveLength(others + 1);
  });

  it("tiles that a disco turns into rockets count toward a goal of their color", () => {
    expect(
      blast("ABCD/BCDB/ABAB", ["d>../..../...."], { goals: [{ color: 0, count: 3 }] }).play(tap(0, 0)).state.goals[0]
        .left,
    ).toBe(0);
  });

  it("special pieces join no group, and are always a legal move", () => {
    const { game, state, reject } = blast("AAB", [".d."]);
    expect([reject(tap(0, 0)), game.legalMoves(state)]).toEqual(["no-match", [tap(1, 0)]]);
  });

  it("a group damages the blockers beside it, once", () => {
    expect(kindsOn(blast("AAB/ACD", [".../.Ic"]).play(tap(0, 0)))).toEqual(["icing 1,1", "crate 2,1"]);
  });
});
