import { createGame, levelWarnings, listTiles } from "tilefall";
import { defineGame, matchThree, mechanics as ownRules } from "tilefall/lean";
import { createHistory, decodeReplay, encodeReplay, play, record, undo, verify } from "tilefall/replay";
import { describe, expect, it } from "vitest";
import { endOf, kindsIn, kindsOn, layersAt, tiled } from "../support/scene.js";
import { at, eventsOf, hammer, show, swapOf, throughJson, thrownBy } from "../support/words.js";

// The swap clears three A, from (0, 2) to (2, 2).
const BOARD = "CDEFC/EFADE/AABFC/CDECD/EFCEF";
const match = swapOf(at(2, 1), at(2, 2));
const idle = swapOf(at(4, 0), at(4, 1));
const refusal = (...args) => thrownBy(() => tiled(BOARD, ...args)).message;

describe("a level's own kinds", () => {
  it("have their own defaults, which a legend overrides", () => {
    const kinds = { cake: { like: "icing", hits: 3 } };
    expect(kindsOn(tiled(BOARD, { "04": "cake", "44": { kind: "cake", hits: 2 } }, { kinds }))).toEqual([
      "cake(3) 0,4",
      "cake(2) 4,4",
    ]);
  });

  it("leave by exits, which may be the level's own too", () => {
    const kinds = { acorn: { like: "ingredient" }, basket: { like: "exit" } };
    const { game, play } = tiled(BOARD, { "03": "acorn", "04": "basket" }, { kinds, goals: [{ kind: "acorn" }] });
    expect([endOf(play(hammer(0, 4))), levelWarnings(game)]).toEqual(["won: goals", []]);
  });

  it("spread as themselves, each unless one of its own was broken", () => {
    const kinds = { fudge: { like: "chocolate" }, honey: { like: "jam" } };
    const turn = tiled(BOARD, { "03": "chocolate", "44": "fudge", "02": "honey" }, { kinds }).play(match);
    expect(kindsIn(turn, "spawned")).toEqual(["honey 1,2", "honey 2,2"]);
    expect(kindsIn(turn, "changed")).toEqual([expect.stringMatching(/^fudge/)]);
  });

  it("may be like a mechanic's kind, and take the name of a built-in that 0.1.0 lacked", () => {
    const coins = { name: "coins", kinds: { coin: { layer: "piece", brittle: true, maxHits: 3 } } };
    const kinds = { wild: { like: "coin", hits: 2 } };
    expect(kindsOn(tiled(BOARD, { "03": "wild" }, { kinds }, { mechanics: [coins] }).play(match))).toEqual([
      "wild 0,3",
    ]);
  });

  it("play the same in whatever order they are written", () => {
    const like = { like: "chocolate" };
    const spread = (kinds) => tiled(BOARD, { "04": "dark", "24": "milk" }, { kinds }).play(idle, idle).events;
    expect(spread({ milk: like, dark: like })).toEqual(spread({ dark: like, milk: like }));
  });

  it("take their turn when the kind that they are like does", () => {
    const movesOn = (kind) => {
      const tiles = { "04": { kind: "generator", data: { makes: { kind } } } };
      const { board } = tiled(BOARD, tiles, { kinds: { fuse: { like: "countdown" } } }).play(idle).state;
      return listTiles(board).find(({ tile }) => tile.kind === kind).tile.data.moves;
    };
    expect(["countdown", "fuse"].map(movesOn)).toEqual([10, 10]);
  });

  it("may make themselves", () => {
    const kinds = { weed: { like: "generator", data: { makes: { kind: "weed" } } } };
    expect(kindsOn(tiled(BOARD, { "04": "weed" }, { kinds }).play(idle))).toHaveLength(2);
  });

  it.each([
    [{ cake: { like: "icin" } }, 'kinds.cake.like: unknown kind "icin". Did you mean "icing"?'],
    [{ a: { like: "crate" }, b: { like: "a" } }, "kinds.b.like: a is the level's own. Name the kind that it is like"],
    [{ jelly: { like: "crate" } }, 'kinds.jelly: the name "jelly" is taken. Choose another'],
    [{ cake: { like: "icing", hits: 6 } }, "kinds.cake: hits must be a whole number from 1 to 5, but is 6"],
    [{ tnt: { like: "bomb", data: { radius: 0 } } }, "kinds.tnt: radius must be a whole number from 1 to 8, but is 0"],
    [{ gem: { like: "plain" } }, "kinds.gem.like: a plain piece is only a color. Name another kind, or add a color"],
  ])("are refused as %j", (kinds, message) => {
    expect(refusal({}, { kinds })).toBe(message);
  });
});

describe("a spawner", () => {
  /** The refills of a column from which a hammer takes one piece at a time. */
  function refills(data, count, fields = {}) {
    const level = { input: "tap", match: { group: 9 }, specials: [], refill: true, ...fields };
    const { game, state } = tiled("AB/BA/CD", { "00": { kind: "spawner", data }, "12": "bomb" }, level);
    let last = { ...state, boosters: { hammer: count } };
    return Array.from({ length: count }, () => {
      const turn = game.play(game.restore(throughJson(last)), hammer(0, 2));
      last = turn.state;
      const [{ tile }] = eventsOf(turn, "spawned");
      return tile.kind === "plain" ? "ABCDEF"[tile.color] : `(${tile.kind}${tile.color ?? ""})`;
    }).join("");
  }
  const weights = [0, 0, 0, 0, 0, 1];

  it.each([
    [{ script: "abc", weights }, "ABCFF"],
    [{ kinds: ["crate"], every: 2, weights }, "F(crate)F(crate)F"],
    [{ kinds: ["crate"], first: 1, every: 3, chance: 0, weights }, "(crate)FF(crate)F"],
    [{ kinds: ["crate"], first: 2, script: "ABC", weights }, "A(crate)CFF"],
    [{ kinds: ["countdown"], first: 2, script: "AB", weights }, "A(countdown1)FFF"],
    [{ kinds: ["crate"], every: 2, most: 1, weights }, "F(crate)FFF(crate)"],
  ])("with %j brings %s", (data, expected) => {
    expect(refills(data, expected.replace(/\(.*?\)/g, "x").length)).toBe(expected);
  });

  it("keeps a count of its own, and none where nothing needs it", () => {
    const spawner = (data) => ({ kind: "spawner", data });
    const tiles = { "00 10 30": spawner({ script: "BB" }), "20": spawner({ kinds: [] }) };
    const turn = tiled(BOARD, tiles, { refill: true }).play(match);
    expect(eventsOf(turn, "changed", 1).map(({ at, tile }) => [at.col, tile.data.made])).toEqual([
      [0, 1],
      [1, 1],
    ]);
  });

  it.each([
    [{ script: "AG" }, "data.script must be letters from A to F"],
    [{ weights: [1, 2] }, "data.weights must be 6 numbers, one for each color, and not all 0"],
    [{ every: 0 }, "data.every must be a whole number from 1"],
    [{ kinds: [{ kind: "fish", color: 6 }] }, "color must be a whole number from 0 to 5"],
  ])("is refused with %j", (data, message) => {
    expect(refusal({ "00": { kind: "spawner", data } })).toContain(message);
  });
});

describe("a goal for a color that the level never draws", () => {
  const fields = { colors: 7, weights: [1, 1, 1, 1, 1, 1, 0], refill: true, goals: [{ color: 6, count: 3 }] };

  it.each([
    ["spawner", { weights: [1, 0, 0, 0, 0, 0, 1] }],
    ["spawner", { script: "gAgAg" }],
    ["spawner", { kinds: [{ kind: "fish", color: 6 }] }],
    ["generator", { makes: { kind: "plain", color: 6 } }],
  ])("is supplied by a %s with %j", (kind, data) => {
    expect(levelWarnings(tiled(BOARD, { "00": { kind, data } }, { ...fields, slide: true }).game)).toEqual([]);
  });

  it("is refused where nothing brings it", () => {
    expect(refusal({ "00": { kind: "spawner", data: { script: "AB" } } }, fields)).toContain(
      "nothing supplies color 6",
    );
  });
});

describe("inlets", () => {
  const shape = (inlets) =>
    show(tiled("AB/CD/EF", {}, { refill: true, inlets }).play(hammer(0, 2), hammer(1, 2)).state.board);

  it("are the only cells at which refills enter", () => {
    expect(shape([at(1, 0)])).toMatch(/^\.\w\/AB\/CD$/);
    expect(shape([])).toBe("../AB/CD");
  });

  it("may lie lower down, where they feed what the pieces above cannot", () => {
    const { play } = tiled("AB/CD/EF", {}, { refill: true, inlets: [at(0, 1)] });
    expect(show(play(hammer(0, 2), hammer(0, 2)).state.board)).toMatch(/^\.B\/\wD\/AF$/);
  });

  it("must be cells of the board", () => {
    expect(refusal({}, { inlets: [at(5, 0)] })).toBe("inlets[0] is a hole or off the board. Name a cell of the board");
  });
});

describe("gaps that no refill reaches", () => {
  /** Plays on from each state as it was returned, and from a save of it, which must come to the same. */
  function boardAfter(level, moves) {
    const [game, other] = [createGame(level), createGame(level)];
    const last = moves.reduce(
      (state, move) => {
        const turn = game.play(state, move);
        expect(turn).toEqual(other.play(other.restore(throughJson(state)), move));
        return turn.state;
      },
      game.start(1, { boosters: { hammer: 9 } }),
    );
    return show(last.board);
  }

  it.each([{ inlets: [at(1, 0)] }, { walls: [{ from: at(0, 0), to: at(0, 1) }] }])(
    "take a piece that is shifted over them, with %j",
    (fields) => {
      const level = { preset: "dragMatch", board: "AB/CD/EF/BA", colors: 6, mustMatch: false, ...fields };
      const moves = [hammer(0, 3), hammer(0, 3), hammer(0, 3), { type: "shift", axis: "row", index: 1, by: 1 }];
      expect(boardAfter(level, moves)).toMatch(/^..\/\..\/..\/\w\w$/);
    },
  );
});

describe("stars", () => {
  it("count the scores reached, from the start", () => {
    const { state, play, game } = tiled(BOARD, {}, { stars: [0, 60, 61] });
    expect([state.stars, play(match).state.stars, "stars" in tiled(BOARD).state]).toEqual([1, 2, false]);
    expect(thrownBy(() => game.restore({ ...state, stars: 3 })).message).toBe("stars do not fit the score");
  });

  it("must rise", () => {
    expect(refusal({}, { stars: [5, 5] })).toBe("stars[1] must be higher than the score before it");
  });
});

describe("the finale", () => {
  const level = (moves) => ({ moves, goals: [{ color: 0, count: 3 }], finale: ["rocketRow", "bomb"], stars: [1600] });

  it("turns each unused move into a piece that fires, and then pays the same bonus", () => {
    const turn = tiled(BOARD, {}, level(4)).play(match);
    expect(eventsOf(turn, "changed").map(({ cause }) => cause)).toEqual(["finale", "finale", "finale"]);
    expect([eventsOf(turn, "triggered").length, kindsOn(turn), turn.state.movesLeft]).toEqual([3, [], 3]);
    expect(turn.events.slice(-3)).toMatchObject([{ points: 1500 }, { type: "star" }, { type: "ended", status: "won" }]);
    expect(turn.state.stars).toBe(1);
  });

  it("stops when the plain, uncovered pieces run out", () => {
    expect(eventsOf(tiled(BOARD, { "44": "lock" }, level(1e9)).play(match), "triggered")).toHaveLength(21);
  });

  it("takes only special kinds", () => {
    expect(refusal({}, { finale: ["crate"] })).toBe("finale[0]: crate is no special piece");
  });
});

describe("the options of start", () => {
  const purse = { name: "purse", state: 0, checkState: (coins) => (coins >= 0 ? undefined : "must be a count") };
  const seer = { name: "seer", onStart: (context) => context.score(Number(context.state)) };
  const game = createGame({ preset: "saga", goals: [{ color: 0, count: 99 }], meta: { episode: 1 } }, [purse, seer]);
  const options = { specials: ["colorBomb", "wrapped", "wrapped"], mechanics: { purse: 5, seer: 7 } };
  const start = game.start(1, options);

  it("put special pieces in place of plain ones, and give mechanics their first state", () => {
    const kinds = listTiles(start.board).map(({ tile }) => tile.kind);
    expect(kinds.filter((kind) => kind !== "plain").sort()).toEqual(options.specials);
    expect(start).toMatchObject({ score: 7, mechanics: { purse: 5 }, goals: [{ left: 99 }] });
    expect(game.start(1, { specials: [], mechanics: {} })).toEqual(game.start(1));
  });

  it("do not put a piece where it spoils the only move", () => {
    const tight = createGame({ preset: "twist", board: { width: 3, height: 3 }, colors: 5, whenStuck: "end" });
    const statuses = Array.from({ length: 30 }, (_, seed) => tight.start(seed, { specials: ["bomb"] }).status);
    expect(new Set(statuses)).toEqual(new Set(["playing"]));
  });

  it("go through replays, links and histories, and verify takes the server's own", () => {
    const move = game.hint(start);
    const replay = decodeReplay(encodeReplay(record(game, 1, [move], options)));
    expect(replay).toMatchObject(options);
    expect([verify(game, 1, replay, options).ok, verify(game, 1, replay).ok]).toEqual([true, false]);
    expect(undo(game, throughJson(play(game, createHistory(game, 1, replay), move).history)).state).toEqual(start);
  });

  it("leave meta out of the question", () => {
    const other = createGame({ ...game.level, meta: "other" }, [purse, seer]);
    expect(verify(other, 1, record(game, 1, [])).ok).toBe(true);
    expect(other.start(1)).toEqual(game.start(1));
  });

  it.each([
    [{ specials: ["bom"] }, 'specials[0]: unknown kind "bom". Did you mean "bomb"?'],
    [{ specials: ["jelly"] }, "specials[0]: jelly is not a piece that falls"],
    [{ specials: "bomb" }, 'specials must be a list, but is "bomb"'],
    [{ specials: Array(82).fill("bomb") }, "specials[81]: the board has no plain piece left for bomb"],
    [{ mechanics: { pursee: 1 } }, 'mechanics: unknown field "pursee". Did you mean "purse"?'],
    [{ mechanics: { purse: -1 } }, "mechanics.purse: must be a count"],
  ])("are refused as %j", (wrong, message) => {
    expect(thrownBy(() => game.start(1, wrong))).toMatchObject({ code: "bad-argument", message });
  });
});

describe("a mechanic's special piece", () => {
  const dot = (family, more = {}) => ({ layer: "piece", family, fire: (_, { at }) => ({ cells: [at], ...more }) });
  const kinds = {
    line: dot("line"),
    area: dot("area"),
    swimmer: dot("fish"),
    color: dot("color"),
    loner: dot("area", { absorbs: false }),
  };
  const mechanics = [{ name: "dots", kinds }];
  const fired = (a, b) =>
    eventsOf(tiled(BOARD, { "22": a, "23": b }, {}, { mechanics }).play(swapOf(at(2, 2), at(2, 3))), "triggered", 1);

  it.each([
    ["line", "rocketRow", "rocketRow"],
    ["area", "bomb", "rocketRow"],
    ["area", "bomb", "wrapped"],
    ["swimmer", "propeller", "bomb"],
    ["color", "colorBomb", "rocketRow"],
  ])("of the family of %s combines as a %s does with a %s, whichever is moved", (own, model, other) => {
    const cellsOf = (events) => events.map(({ cells }) => cells);
    expect(cellsOf(fired(own, other))).toEqual(cellsOf(fired(model, other)));
    expect(cellsOf(fired(other, own))).toEqual(cellsOf(fired(other, model)));
  });

  it("keeps to its own answer if that speaks of the partner", () => {
    expect(fired("loner", "rocketRow").map(({ cells }) => cells.length)).toEqual([1, 5]);
  });

  it("is named with its partner in the event", () => {
    expect(fired("rocketRow", "area")).toMatchObject([{ tile: { kind: "area" }, partner: { kind: "rocketRow" } }]);
    expect(fired("bomb", "plain")[0]).not.toHaveProperty("partner");
  });

  it("needs its family's piece in a lean game", () => {
    expect(thrownBy(() => defineGame(matchThree, {}, [ownRules, ...mechanics])).message).toContain("import { bomb }");
  });
});

describe("onHit", () => {
  it("is told the cause, and the color of a match", () => {
    const onHit = (context, _, hit) => context.emit("hit", hit);
    const mechanics = [{ name: "bells", kinds: { bell: { layer: "piece", brittle: true, onHit } } }];
    const { play } = tiled(BOARD, { "03": "bell", "43": "rocketRow" }, {}, { mechanics });
    expect([match, hammer(0, 3), hammer(4, 3)].map((move) => eventsOf(play(move), "custom")[0].data)).toEqual([
      { cause: "match", color: 0 },
      { cause: "booster", color: null },
      { cause: "blast", color: null },
    ]);
  });
});

describe("levelWarnings", () => {
  const board = "?????/?????/?????/?????/?????";
  const walled = { "03 14": "stone" };
  const warnings = (tiles, fields) =>
    levelWarnings(createGame({ preset: "matchThree", board, slide: true, layers: layersAt(board, tiles), ...fields }));

  it.each([
    [{}, { inlets: [], refill: false }, "inlets do nothing while refill is false"],
    [{}, { finale: ["bomb"], moves: null }, "finale does nothing without a move limit"],
    [
      { ...walled, "04": { kind: "generator", data: { makes: { kind: "crate" } } } },
      {},
      "has no cell beside it to work on",
    ],
    [{ ...walled, "04": "mailbox" }, { goals: [{ kind: "mailbox", count: 1 }] }, "no cell beside it on which a match"],
    [
      { "04": ["stone", "jelly", "buried"] },
      { goals: [{ kind: "buried" }] },
      "lies under a floor that no match can reach",
    ],
    [{ "04": "stone", "00": "jam" }, { goals: [{ kind: "jam" }] }, "jam can never spread to column 0, row 4"],
    [{ "00": "jam" }, { goals: [{ kind: "jam", count: 25 }] }, "asks for 25 of jam, and there can be at most 24"],
    [
      { "04": { kind: "colorBox", data: { color: 0 } } },
      { colors: 4, weights: [0, 1, 1, 1], goals: [{ kind: "colorBox" }] },
      "breaks only for a color that the level never deals",
    ],
  ])("finds the flaw in %j with %j", (tiles, fields, text) => {
    expect(warnings(tiles, fields)).toEqual([expect.stringContaining(text)]);
  });

  it("does not take a user's generator for the built-in one", () => {
    const level = {
      preset: "matchThree",
      board,
      slide: true,
      layers: layersAt(board, { ...walled, "04": "generator" }),
    };
    const mechanic = { name: "power", kinds: { generator: { layer: "piece", fixed: true } } };
    expect(levelWarnings(createGame(level, [mechanic]))).toEqual([]);
  });

  it("counts only the picked tiles toward a goal", () => {
    const layers = layersAt(board, { "00 10 20": "jelly" }).map((layer) => ({ ...layer, pick: 2 }));
    const goalsOf = (count) => warnings({}, { layers, goals: [{ kind: "jelly", count }] });
    expect([2, 3, 4].map((count) => goalsOf(count).length)).toEqual([0, 1, 1]);
  });

  it("lets a blast reach what no match can", () => {
    const specials = [{ figure: "line", size: 4, kind: "bomb" }];
    expect(warnings({ ...walled, "04": "mailbox" }, { specials, goals: [{ kind: "mailbox", count: 99 }] })).toEqual([]);
  });
});
