import { createGame, listTiles } from "tilefall";
import { describe, expect, it } from "vitest";
import { conveyor } from "../pinned/mechanics/conveyor.js";
import { honey } from "../pinned/mechanics/honey.js";
import { transcript } from "../pinned/player.js";
import { chanceOf, drawRows } from "../support/chance.js";
import { endOf, kindsIn, kindsOn, mapOf, removedIn, tiled } from "../support/scene.js";
import { at, eventsOf, hammer, pointsOf, show, swapOf, tap, thrownBy } from "../support/words.js";

// The swap clears three A, from (0, 2) to (2, 2).
const BOARD = "CDEFC/EFADE/AABFC/CDECD/EFCEF";
const match = swapOf(at(2, 1), at(2, 2));
const idle = swapOf(at(4, 0), at(4, 1));
const leftOf = ({ state }) => state.goals.map(({ left }) => left);
const refusal = (...args) => thrownBy(() => tiled(BOARD, ...args)).message;

describe("colorBox", () => {
  const box = (color, hits = 1) => ({ kind: "colorBox", hits, data: { color } });

  it("loses a hit to a match of its color beside it, and none to another", () => {
    expect(kindsOn(tiled(BOARD, { "03": box(0, 2), "13": box(1, 2) }).play(match))).toEqual([
      "colorBox 0,3",
      "colorBox(2) 1,3",
    ]);
  });

  it("is still hit by its own color after another color has matched beside it in that wave", () => {
    const { play } = tiled("AABC/D*AE/BBCF/EFBD", { "11": box(1) }, {}, { mechanics: [sweeper] });
    expect(kindsOn(play({ type: "custom", name: "both" }))).toEqual([]);
  });
  const both = (context) => [0, 1].forEach((color) => context.place(at(2, 2 * color), { kind: "plain", color }));
  const sweeper = { name: "sweeper", moves: { both: { make: both } } };

  it("breaks for any blast", () => {
    expect(kindsOn(tiled(BOARD, { "03": box(3) }).play(hammer(0, 3)))).toEqual([]);
  });

  it("needs one of the level's colors", () => {
    expect(refusal({ "03": box(6) })).toContain("colorBox: data.color must be a whole number from 0 to 5, but is 6");
    expect(refusal({ "03": { kind: "colorBox" } })).toContain("colorBox: data.color is missing");
  });
});

describe("mailbox", () => {
  const level = { goals: [{ kind: "mailbox", count: 2 }] };

  it("counts one for each wave that hits it, scores nothing and stays", () => {
    const { play } = tiled(BOARD, { "13": { kind: "mailbox", size: { width: 2, height: 1 } } }, level);
    const turn = play(match);
    expect([leftOf(turn), pointsOf(turn), kindsOn(turn)]).toEqual([[1], [60], ["mailbox 1,3"]]);
    expect(endOf(play(match, hammer(2, 3)))).toBe("won: goals");
  });

  it("draws a propeller while its goal is open", () => {
    const turn = tiled(BOARD, { "44": "mailbox", "00": "propeller" }, level).play(hammer(0, 0));
    expect(eventsOf(turn, "triggered")[0].cells).toEqual([at(4, 4)]);
  });

  it("needs a count in its goal", () => {
    expect(refusal({ "13": "mailbox" }, { goals: [{ kind: "mailbox" }] })).toBe("goals[0]: mailbox needs a count");
  });
});

describe("generator", () => {
  const makes = (spec, every?) => ({ kind: "generator", data: { makes: spec, every } });

  it("turns one plain neighbor into its tile after every so many moves", () => {
    const { play } = tiled(BOARD, { "04": makes({ kind: "icing", hits: 2 }, 2), "03": "lock" });
    expect(kindsOn(play(idle))).toEqual(["lock 0,3", "generator 0,4"]);
    expect(kindsOn(play(idle, idle))).toEqual(["lock 0,3", "generator 0,4", "icing(2) 1,4"]);
    expect(kindsOn(play(idle, idle, idle, idle))).toEqual(kindsOn(play(idle, idle)));
  });

  it("takes nothing toward a goal, and supplies one", () => {
    const goals = [
      { color: 5, count: 9 },
      { kind: "crate", count: 9 },
    ];
    expect(leftOf(tiled(BOARD, { "04": makes({ kind: "crate" }), "03": "stone" }, { goals }).play(idle))).toEqual([
      9, 9,
    ]);
  });

  it("takes nothing toward a color goal by making a special piece, though a user's mechanic does", () => {
    const fields = { goals: [{ color: 5, count: 9 }] };
    const turn = tiled(BOARD, { "04": makes({ kind: "bomb" }), "03": "stone" }, fields).play(idle);
    expect([kindsOn(turn).at(-1), leftOf(turn)]).toEqual(["bomb 1,4", [9]]);
    const arm = { name: "arm", afterMove: (context) => context.change(at(1, 4), { kind: "bomb" }) };
    expect(leftOf(tiled(BOARD, {}, fields, { mechanics: [arm] }).play(idle))).toEqual([8]);
  });

  it("puts a tile of another layer on cells that lack one", () => {
    const { play } = tiled(BOARD, { "04": makes({ kind: "jelly" }) });
    expect(kindsOn(play(idle, idle, idle))).toEqual(["jelly 0,3", "generator 0,4", "jelly 1,4"]);
  });

  it("reaches all around a big one", () => {
    const big = { ...makes({ kind: "stone" }), size: { width: 2, height: 2 } };
    const turn = tiled(BOARD, { "03": big }).play(idle, idle, idle, idle, idle);
    expect(kindsOn(turn)).toEqual(["stone 0,2", "stone 1,2", "generator 0,3", "stone 2,3", "stone 2,4"]);
  });

  it("refuses what it cannot make", () => {
    expect(refusal({ "04": "generator" })).toContain("generator: data.makes is missing");
    expect(refusal({ "04": makes({ kind: "crat" }) })).toContain('data.makes: unknown kind "crat". Did you mean');
    expect(refusal({ "04": makes({ kind: "crate", size: {} }) })).toContain('data.makes: unknown field "size"');
    for (const extra of [{ hits: 2 }, { data: null }]) {
      expect(refusal({ "04": makes({ kind: "plain", ...extra }) })).toContain("a plain piece has only a color");
    }
    const kinds = { pie: { like: "icing", size: { width: 2, height: 2 } } };
    expect(refusal({ "04": makes({ kind: "pie" }) }, { kinds })).toContain("pie must have no size here");
  });
});

describe("jam", () => {
  const jamOf = ({ state: { board } }) =>
    mapOf(
      board,
      listTiles(board)
        .filter(({ layer, tile }) => layer === "floor" && tile.kind !== "jelly")
        .map((placed) => placed.at),
    );

  it("spreads under a match that lies on it, where the floor is free", () => {
    const turn = tiled(BOARD, { "02": "jam", "22": { kind: "jelly", hits: 2 } }, { goals: [{ kind: "jam" }] }).play(
      match,
    );
    expect([jamOf(turn), turn.state.goals]).toEqual([
      "...../...../xx.../...../.....",
      [{ kind: "jam", count: 24, left: 23 }],
    ]);
  });

  it("spreads along a blast that starts on it, and along no other", () => {
    const fired = (cell) => jamOf(tiled(BOARD, { "04": "rocketRow", [cell]: ["jam"] }).play(hammer(0, 4)));
    expect(fired("14")).toBe("...../...../...../...../.x...");
    expect(jamOf(tiled(BOARD, { "04": ["rocketRow", "jam"] }).play(hammer(0, 4)))).toMatch(/\/xxxxx$/);
  });

  it("counts the cells that it reaches toward a goal with a count", () => {
    expect(endOf(tiled(BOARD, { "02": "jam" }, { goals: [{ kind: "jam", count: 2 }] }).play(match))).toBe("won: goals");
  });
});

describe("belt", () => {
  const belt = (data) => ({ kind: "belt", data });
  const row = (turn) => show(turn.state.board).split("/")[4];

  it("carries its pieces after each move, around from its end", () => {
    const turn = tiled(BOARD, { "04 14 24": belt("right") }).play(idle);
    expect(row(turn)).toBe("CEFEF");
    expect(eventsOf(turn, "moved").at(-1)).toMatchObject({
      cause: "belt",
      path: [
        [at(2, 4), at(3, 4)],
        [at(-1, 4), at(0, 4)],
      ],
    });
  });

  it("stands behind a piece that cannot move", () => {
    expect(row(tiled(BOARD, { "04 14 24": belt("right"), "24": "lock" }).play(idle))).toBe("EFCEF");
  });

  it("joins up with a level's own kind of belt", () => {
    const kinds = { track: { like: "belt" } };
    expect(row(tiled(BOARD, { "04 24": "track", "14": "belt" }, { kinds }).play(idle))).toBe("CEFEF");
  });
});

describe("belt and jam beside the mechanics that users have copied from 0.1.0", () => {
  const boardsOf = (level, mechanics, seed) => {
    const game = createGame(level, mechanics);
    return transcript(game, seed, 12).states.map(({ board, score }) =>
      JSON.stringify([board, score]).replaceAll("honey", "jam"),
    );
  };
  const levelOf = (rows, legend) => ({ preset: "saga", board: { width: 6, height: 6 }, layers: [{ rows, legend }] });

  it.each([0, 1, 2, 3, 4, 5])("play alike on random maps: %i", (seed) => {
    const { pick } = chanceOf(seed);
    const rows = drawRows(6, 6, () => pick([..."<>^v<>v.l"]));
    const ways = { "<": "left", ">": "right", "^": "up", v: "down" };
    const belts = levelOf(rows, {
      l: { kind: "lock" },
      ...Object.fromEntries(Object.entries(ways).map(([sign, data]) => [sign, { kind: "belt", data }])),
    });
    expect(boardsOf(belts, [], seed)).toEqual(boardsOf(belts, [conveyor], seed));

    const spread = (kind) =>
      levelOf(
        rows.map((row) => row.replace(/[<>v]/g, ".")),
        { "^": { kind }, l: { kind: "jelly" } },
      );
    expect(boardsOf(spread("jam"), [], seed)).toEqual(boardsOf(spread("honey"), [honey], seed));
  });
});

describe("buried", () => {
  const shell = { kind: "buried", size: { width: 2, height: 2 } };
  const goals = [{ kind: "buried" }];

  it("leaves in the wave that takes the last destructible floor off its cells", () => {
    const { play } = tiled(BOARD, { "12": shell, "12 22 23": "jelly", "13": "jam" }, { goals });
    expect(leftOf(play(match))).toEqual([1]);
    const turn = play(match, hammer(2, 3));
    expect([kindsIn(turn, "removed", 1), endOf(turn)]).toEqual([["jelly 2,3", "buried 1,2"], "won: goals"]);
  });

  it("leaves when a mechanic takes the floor away between waves", () => {
    const mechanics = [{ name: "thaw", afterMove: (context) => context.remove(at(2, 3), "floor") }];
    expect(endOf(tiled(BOARD, { "12": shell, "23": "jelly" }, { goals }, { mechanics }).play(idle))).toBe("won: goals");
  });

  it("draws a propeller to the floor over it", () => {
    const { play } = tiled(BOARD, { "33": shell, "44 04 40": "jelly", "00": "propeller" }, { goals });
    expect(endOf(play(hammer(0, 0)))).toBe("won: goals");
  });

  it("must start under one", () => {
    expect(refusal({ "12": shell, "12 13": "jam" })).toBe(
      "layers: the buried at column 1, row 2 lies open. Put a floor such as jelly on it, in a map with no pick",
    );
  });
});

describe("propeller", () => {
  const hitBy = (a, b) =>
    eventsOf(tiled(BOARD, { "40": a, "41": b }).play(idle), "triggered").map(({ cells }) => cells.length);

  it.each([
    ["propeller", "propeller", [3]],
    ["propeller", "fish", [3]],
    ["rocketRow", "propeller", [1, 5]],
  ])("combines as a fish: %s and %s", (a, b, sizes) => {
    expect(hitBy(a, b)).toEqual(sizes);
  });
});

describe("a bomb's radius", () => {
  const WIDE = Array.from({ length: 9 }, (_, row) => (row % 2 ? "EFCDEFCDE" : "CDEFCDEFC"));
  const bomb = (radius) => ({ kind: "bomb", data: { radius } });
  const pair = swapOf(at(4, 3), at(4, 4));
  const sizesOf = (turn) => eventsOf(turn, "triggered").map(({ cells }) => cells.length);

  it("is its reach, and adds up with another area piece's", () => {
    expect(sizesOf(tiled(WIDE, { "44": bomb(2) }).play(hammer(4, 4)))).toEqual([25]);
    expect(sizesOf(tiled(WIDE, { "44": bomb(2), "43": "bomb" }).play(pair))).toEqual([49]);
    expect(sizesOf(tiled(WIDE, { "44": bomb(2), "43": "wrapped" }).play(pair)).slice(0, 2)).toEqual([49, 35]);
  });

  it("passes to the bombs that a color bomb makes", () => {
    const made = eventsOf(tiled(WIDE, { "44": bomb(3), "43": "colorBomb" }).play(pair), "changed");
    expect(new Set(made.map(({ tile }) => `${tile.kind} ${tile.data.radius}`))).toEqual(new Set(["bomb 3"]));
  });

  it("is from 1 to 8, and is all that the engine reads of the data", () => {
    expect(refusal({ "00": bomb(9) })).toContain("bomb: radius must be a whole number from 1 to 8, but is 9");
    const blastOf = (data) =>
      eventsOf(tiled(WIDE, { "44": { kind: "bomb", data } }).play(hammer(4, 4)), "triggered")[0].cells;
    expect([{ skin: "red" }, "red", { radius: 2 }].map((data) => blastOf(data).length)).toEqual([9, 9, 25]);
  });
});

describe("tapSpecials", () => {
  const level = { tapSpecials: true, mustMatch: true, moves: 5 };

  it("fires one piece at a tap, as a move, although another touches it", () => {
    const turn = tiled(BOARD, { "04": "rocketRow", "03": "bomb" }, level).play(tap(0, 4));
    expect([removedIn(turn), turn.state.movesLeft]).toEqual(["...../...../...../...../xxxxx", 4]);
  });

  it("fires a piece where a swap lands it, with or without a color", () => {
    const turn = tiled(BOARD, { "40": "stripedRow" }, level).play(idle);
    expect(removedIn(turn)).toBe("...../xxxxx/...../...../.....");
  });

  it("refuses other taps", () => {
    const { reject } = tiled(BOARD, { "04": ["rocketRow", "lock"] }, level);
    expect([tap(0, 0), tap(0, 4), tap(5, 0)].map(reject)).toEqual(["no-match", "blocked", "off-board"]);
  });

  it.each(["swap", "shift", "rotate"])("lists the tap beside the moves of %s", (input) => {
    const { game, state } = tiled(BOARD, { "04": "bomb" }, { ...level, input });
    expect(game.legalMoves(state).filter(({ type }) => type === "tap")).toEqual([tap(0, 4)]);
  });

  it("changes nothing in a tap game, and is refused in a drop game", () => {
    const fired = (tapSpecials) =>
      tiled(BOARD, { "04": "rocketRow", "03": "rocketRow" }, { input: "tap", tapSpecials }).play(tap(0, 4)).events;
    expect(fired(true)).toEqual(fired(false));
    expect(thrownBy(() => createGame({ preset: "quadDrop", tapSpecials: true })).message).toBe(
      'tapSpecials must be false where input is "drop"',
    );
  });
});
