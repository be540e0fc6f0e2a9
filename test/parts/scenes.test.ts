import { createGame, findMatches, formatBoard, tileAt, warningDetails } from "tilefall";
import { playGame, simulate, solve } from "tilefall/bots";
import { createDuel } from "tilefall/duel";
import * as lean from "tilefall/lean";
import { describe, expect, it } from "vitest";
import { expectSoundInHurry, expectWaitingIsTurnBased, paced, swap } from "../support/pace.js";
import { endOf, kindsOn, layersAt, playAll, removedIn, scene, tiled } from "../support/scene.js";
import {
  at,
  booster,
  eventsOf,
  hammer,
  rotate,
  shift,
  show,
  tap,
  throughJson,
  thrown,
  thrownBy,
} from "../support/words.js";

const rows = (row, height, goals?, width = 4) => ({ at: at(0, row), width, height, ...(goals && { goals }) });

// The swap 21-20 makes a line of A in the first scene.
const BOARD = "AABC/CDAB/BCDA/DBCD";
const LINE = swap("21 20");
const goals = [
  { color: 0, count: 3 },
  { color: 3, count: 3 },
];
const TWO = { goals, scenes: [rows(0, 2, [0]), rows(2, 2)] };

/** The first scene never ends. */
const first = (area, fields = {}) => ({ scenes: [area], ...fields });

const TALL = {
  preset: "rockets",
  board: { width: 6, height: 9 },
  moves: 40,
  goals: [
    { color: 0, count: 8 },
    { color: 1, count: 60 },
  ],
  scenes: [rows(0, 6, [0], 6), rows(3, 6, undefined, 6)],
};

describe("outside the present scene", () => {
  it.each([
    ["swap", swap("01 02")],
    ["slide", swap("02 12")],
    ["tap", tap(0, 2)],
    ["rotate", rotate(0, 1, "cw")],
    ["shift", shift("row", 2, 1)],
    ["link", { type: "link", cells: [at(2, 1), at(2, 2)] }],
    ["path", { type: "path", cells: [at(0, 1), at(0, 2)] }],
    ["swap", hammer(0, 2)],
    ["swap", booster("freeSwap", { at: at(0, 1), to: at(0, 2) })],
  ])("a move of %s is off-board: %j", (input, move) => {
    // Taps and links need a pair, or the game is stuck at once.
    const board = /tap|link/.test(input) ? "ABCD/ACDB/BDAC/CABD" : "DBAC/ACDB/BDAC/CABD";
    expect(tiled(board, {}, { ...TWO, input, specials: [], match: { group: 2 } }).reject(move)).toBe("off-board");
  });

  it("a hole is off-board too, and one inside is blocked", () => {
    const { reject } = tiled("AAB#/CDAB/BCDA/DBC#", {}, TWO);
    expect([reject(hammer(3, 3)), reject(hammer(3, 0))]).toEqual(["off-board", "blocked"]);
  });

  it("a mechanic's input is offered no move", () => {
    const moves = () => [at(0, 0), at(0, 3)].map((cell) => ({ cells: [cell] }));
    const crush = { name: "crush", inputs: { crush: { moves, make: (context, { cells }) => context.hit(cells) } } };
    const { game, state } = tiled(BOARD, {}, { ...TWO, input: "crush" }, { mechanics: [crush] });
    expect(game.legalMoves(state)).toEqual([{ type: "input", cells: [at(0, 0)] }]);
  });

  it("no piece completes a match", () => {
    const answer = (fields) => tiled("BAAC/ACDA/ABCD/CDBA", {}, { ...fields, mustMatch: true }).reject(swap("10 00"));
    expect([answer(TWO), answer({})]).toEqual(["no-match", undefined]);
  });

  it("no blast hits, and no match breaks what lies beside it", () => {
    const blasted = tiled(BOARD, { "00": "stripedColumn" }, first(rows(0, 2))).play(hammer(0, 0));
    expect(removedIn(blasted)).toBe("x.../x.../..../....");
    const beside = tiled("CDAB/AABC/BCDA/DBCD", { 12: "icing" }, first(rows(0, 2))).play(LINE);
    expect(kindsOn(beside)).toEqual(["icing 1,2"]);
  });

  it("nothing falls in or out, or is shuffled", () => {
    const { play } = tiled("ABCD/CDAB/BCDA/.BC.", {}, first(rows(1, 2)));
    expect(show(play(hammer(0, 2)).state.board)).toBe("ABCD/.DAB/CCDA/.BC.");
    expect(show(play(booster("shuffle")).state.board)).toMatch(/^ABCD\/\w{4}\/\w{4}\/\.BC\.$/);
  });

  it("countdowns wait, and chocolate neither spreads nor is spread to", () => {
    const tiles = { "03": { kind: "countdown", data: { moves: 1 } }, 32: "chocolate" };
    const turn = tiled(BOARD, tiles, first(rows(0, 2))).play(swap("00 01"));
    expect([endOf(turn), ...kindsOn(turn)]).toEqual(["playing", "chocolate 3,2", "countdown 0,3"]);
  });

  it("a mechanic sees nothing, but for its goals", () => {
    const seen = [];
    const spy = {
      name: "spy",
      afterMove: (context) => seen.push(context.cells().length, context.tileAt(at(0, 0)), context.above(at(0, 2))),
      goals: { cells: { progress: (view) => view.cells().length } },
    };
    const fields = first(rows(2, 2), {
      goals: [{ name: "cells", count: 20 }],
      walls: [{ from: at(2, 0), to: at(3, 0) }],
    });
    const { state } = tiled(BOARD, {}, fields, { mechanics: [spy] }).play(swap("02 03"));
    expect([...seen, state.goals[0].left]).toEqual([8, undefined, undefined, 4]);
  });

  it("tiles count toward a goal", () => {
    const options = { specials: ["bomb"] };
    const { game } = tiled(BOARD, { "00 33": "jelly" }, first(rows(0, 2), { goals: [{ kind: "jelly" }] }));
    const state = game.start(1, options);
    expect(state.goals[0].count).toBe(2);
    expect(kindsOn({ state }).join()).toMatch(/bomb \d,[01]/);
  });
});

describe("inside it", () => {
  it("refills enter at its edge, whichever way pieces fall", () => {
    const middle = { at: at(1, 1), width: 2, height: 2 };
    const entryWith = (gravity) => {
      const turn = tiled(BOARD, {}, first(middle, { refill: true, gravity })).play(hammer(1, 1));
      return eventsOf(turn, "spawned", 1).map(({ from, at }) => [from, at]);
    };
    expect(entryWith("down")).toEqual([[at(1, 0), at(1, 1)]]);
    expect(entryWith("up")).toEqual([[at(1, 3), at(1, 2)]]);
    expect(entryWith("left")).toEqual([[at(3, 1), at(2, 1)]]);
  });

  it("refills enter at the level's inlets in a scene that holds some, and at the edge of any other", () => {
    const refillsWith = (inlets) => {
      const turn = tiled(BOARD, {}, first(rows(2, 2), { refill: true, inlets })).play(hammer(0, 2));
      return eventsOf(turn, "spawned", 1).length;
    };
    expect([[at(0, 2)], [at(3, 2)], [at(3, 0)], []].map(refillsWith)).toEqual([1, 0, 1, 0]);
  });

  it("a later scene's edge is no inlet yet", () => {
    const fields = { goals, refill: true, scenes: [rows(0, 4, [0]), rows(2, 2)] };
    expect(show(tiled(BOARD, { "01": "stone" }, fields).play(hammer(0, 2)).state.board)).toMatch(/\/\.CDA\//);
  });

  it("a portal from outside brings nothing, so its exit on the edge is an inlet", () => {
    const fields = first(rows(2, 2), { refill: true, portals: [{ from: at(3, 1), to: at(0, 2) }] });
    const turn = tiled(BOARD, {}, fields).play(hammer(0, 2));
    expect([eventsOf(turn, "moved", 1), eventsOf(turn, "spawned", 1).length]).toEqual([[], 1]);
  });

  it("a shift wraps at its edge", () => {
    const { game, state, play } = tiled(BOARD, {}, first(rows(1, 2), { input: "shift" }));
    const turn = play(shift("column", 0, 1));
    expect(show(turn.state.board)).toBe("AABC/BDAB/CCDA/DBCD");
    expect(eventsOf(turn, "moved").flatMap(({ path }) => path ?? [])).toEqual([
      [at(0, 2), at(0, 3)],
      [at(0, 0), at(0, 1)],
    ]);
    expect(game.legalMoves(state).length).toBe(2 * 3 + 4 * 1);
  });

  it("a path is found along a scene of one row, however far it must go", () => {
    const row = `${"A**".repeat(10)}A${"*".repeat(40)}BB${"*".repeat(40)}B`;
    const fields = first(rows(0, 1, undefined, row.length), { mustMatch: true, refill: false, whenStuck: "end" });
    const game = createGame({ preset: "orbs", board: [row, "*".repeat(row.length)], ...fields });
    expect(game.start(1).status).toBe("playing");
  });

  it("columns close as far as its edge, whatever is pinned outside", () => {
    const fields = first({ at: at(1, 0), width: 3, height: 1 }, { compress: true });
    expect(show(tiled(".ABC/DBCA", { 21: "lock" }, fields).play(hammer(1, 0)).state.board)).toBe(".BC./DBCA");
  });
});

describe("the next scene", () => {
  it("begins once the goals are met, and cascades and settles in the same turn", () => {
    const turn = tiled(
      "AABC/CDAB/BCBA/DDD./ABAB",
      {},
      { goals: [goals[0], { color: 3, count: 4 }], scenes: [rows(0, 2, [0]), rows(2, 3)] },
    ).play(LINE);
    const told = turn.events.filter(({ type }) => type === "matched" || type === "scene");
    expect(told.map(({ type, wave, index }) => [type, wave, index])).toEqual([
      ["matched", 1, undefined],
      ["scene", 1, 1],
      ["matched", 2, undefined],
    ]);
    expect([turn.state.scene, show(turn.state.board)]).toEqual([1, "...C/CDBB/..../BCBA/ABAB"]);
  });

  it("takes no step of its own, and spends no move", () => {
    const turn = tiled(BOARD, {}, { ...TWO, moves: 5 }).play(LINE);
    const place = turn.events.findIndex(({ type }) => type === "scene");
    expect([turn.events[place].step, turn.state.movesLeft]).toEqual([turn.events[place - 1].step, 4]);
  });

  it("is passed through if its goals are met already", () => {
    const scenes = [rows(0, 2, [0]), rows(1, 2, [0]), rows(2, 2)];
    expect(eventsOf(tiled(BOARD, {}, { goals, scenes }).play(LINE), "scene").map(({ index }) => index)).toEqual([1, 2]);
  });

  it("begins after a booster, and before the first move", () => {
    const fields = { ...TWO, goals: [{ color: 0, count: 1 }, goals[1]] };
    expect(tiled(BOARD, {}, fields).play(hammer(0, 0)).state.scene).toBe(1);
    const mechanics = [{ name: "gift", onStart: (context) => context.count(0) }];
    expect(tiled(BOARD, {}, fields, { mechanics }).state.scene).toBe(1);
  });

  it("is not charged the move that led to it", () => {
    const turn = tiled(BOARD, { "03": { kind: "countdown", data: { moves: 1 } } }, TWO).play(LINE);
    expect([turn.state.scene, endOf(turn)]).toEqual([1, "playing"]);
  });

  it("waits while a countdown is about to lose the game", () => {
    const turn = tiled(BOARD, { "01": { kind: "countdown", data: { moves: 1 } } }, TWO).play(LINE);
    expect([turn.state.scene, endOf(turn)]).toEqual([0, "lost: countdown"]);
  });
});

describe("an empty scene", () => {
  const empty = (fields) => {
    const game = createGame({ preset: "sameGame", board: "AA/BB", ...fields });
    return (...moves) => playAll(game, game.start(1), moves);
  };
  const scenes = [rows(0, 1, [0], 2), rows(1, 1, undefined, 2)];

  it("is stuck if its goals are unmet", () => {
    expect(endOf(empty({ scenes, goals: [{ color: 1 }] })(tap(0, 0)))).toBe("lost: stuck");
  });

  it("is cleared only if it is the last", () => {
    const play = empty({ scenes, goals: [{ color: 0 }, { color: 1, count: 3 }] });
    expect([endOf(play(tap(0, 0))), endOf(play(tap(0, 0), tap(0, 1)))]).toEqual(["playing", "lost: cleared"]);
  });
});

describe("the deal", () => {
  it("has no match on the whole board, and a move in each scene that is a board of its own", () => {
    const scenes = [rows(0, 3, [0], 3), rows(3, 3, [0], 3), rows(6, 3, undefined, 3)];
    const game = createGame({ preset: "matchThree", board: { width: 3, height: 9 }, goals, scenes });
    for (let seed = 0; seed < 30; seed++) {
      const state = game.start(seed);
      expect([state.scene, state.status, findMatches(state.board)]).toEqual([0, "playing", []]);
      for (const scene of [0, 1, 2]) expect(game.legalMoves({ ...state, scene })).not.toEqual([]);
    }
  });

  it("colors a later scene in which no move can be made", () => {
    const scenes = [rows(0, 4, [0]), rows(4, 1, undefined, 2)];
    const { state } = scene({ preset: "saga", board: { width: 4, height: 5 }, goals, scenes });
    expect(formatBoard(state.board)).toMatch(/^[A-F\n]+$/);
  });

  it("leaves a written first scene with no move to the shuffle", () => {
    const level = { preset: "saga", board: "ABCA/BCDA/DABC/????", goals, scenes: [rows(0, 3, [0]), rows(1, 3)] };
    expect([endOf(scene(level)), endOf(scene({ ...level, whenStuck: "end" }, { boosters: {} }))]).toEqual([
      "playing",
      "lost: stuck",
    ]);
  });

  it("refuses a written match only in the first scene", () => {
    expect(() => tiled("ABCD/ABDC/ACBD/CDAB", {}, TWO)).not.toThrow();
    expect(() => tiled("AAAD/BCDC/DABD/CDAB", {}, TWO)).toThrow(thrown("bad-level", /already match/));
  });
});

describe("a state", () => {
  const game = createGame(TALL);
  const { state } = playGame(game, { bot: "greedy", seed: 1, maxMoves: 12 });

  it("restores in a later scene, and plays on beside one of the first", () => {
    const restored = game.restore(throughJson(state));
    const expected = createGame(TALL).play(restored, game.hint(restored));
    game.play(game.start(2), game.hint(game.start(2)));
    expect([restored.scene, game.play(state, game.hint(state))]).toEqual([1, expected]);
  });

  it.each([undefined, 2, -1, 0.5, "1"])("is refused with the scene %j", (scene) => {
    expect(() => game.restore(throughJson({ ...state, scene }))).toThrow(thrown("bad-state", /scene/));
    expect(() => game.hint({ ...state, scene })).toThrow(thrown("bad-state", /state must/));
  });

  it("has no scene in a level with none", () => {
    expect(createGame({ preset: "saga", scenes: [] }).start(1)).toStrictEqual(createGame({ preset: "saga" }).start(1));
  });
});

describe("with pace", () => {
  it("a player who waits gets the turn-based game, and one who hurries a sound one", () => {
    expectWaitingIsTurnBased(TALL, 1);
    expect(expectSoundInHurry(TALL, 2, { steps: 120 })).toBeGreaterThan(0);
  });

  it("moves are busy once the scene's goals are met, and the next begins at rest", () => {
    const { answer, after, rested } = paced(
      "AABCDB/CDABCD/BCDABC/DBCDAB",
      {},
      { goals, scenes: [rows(0, 2, [0], 6), rows(2, 2, undefined, 6)] },
    );
    expect([answer(LINE, swap("50 51")), after(LINE).state.scene, rested(LINE).state.scene]).toEqual(["busy", 0, 1]);
  });

  it("the hooks of every move run in the scene that it was made in", () => {
    const fields = { goals, scenes: [rows(0, 2, [0], 6), rows(2, 2, undefined, 6)] };
    const { rested } = paced(
      "AABCDB/CDABCD/BCDABC/DBCDAB",
      { "51 03": { kind: "countdown", data: { moves: 3 } }, "13": { kind: "countdown", data: { moves: 1 } } },
      fields,
    );
    const { state } = rested(swap("40 50"), LINE);
    const left = [at(5, 1), at(0, 3)].map((cell) => tileAt(state.board, cell).data.moves);
    expect([state.scene, state.status, left]).toEqual([1, "playing", [1, 3]]);
  });
});

describe("others", () => {
  it("bots and the solver play through the scenes", () => {
    const game = createGame(TALL);
    for (const bot of ["random", "greedy", "lookahead"])
      expect(playGame(game, { bot, seed: 1, maxMoves: 20 }).state.scene).toBe(1);
    const { moves, score } = solve(game, game.start(1), { nodes: 300, maxMoves: 10 });
    expect(playAll(game, game.start(1), moves).state).toMatchObject({ scene: 1, score });
  });

  it("bots bring an ingredient to the scene's exit", () => {
    const board = Array(12).fill("??????");
    const layers = layersAt(board, { "20": "ingredient", "05 15 25 35 45 55": "exit" });
    const winRate = (fields) =>
      simulate(createGame({ preset: "saga", moves: 5, goals: [{ kind: "ingredient" }], ...fields }), {
        bot: "greedy",
        games: 200,
        seed: 1,
      }).winRate;
    const alone = {
      board: board.slice(0, 6),
      layers: layers.map((layer) => ({ ...layer, rows: layer.rows.split("/").slice(0, 6) })),
    };
    expect(winRate({ board, layers, scenes: [rows(0, 6, undefined, 6)] })).toBeGreaterThan(winRate(alone) - 0.1);
  });

  it("two players share a board from scene to scene", () => {
    const game = createGame(TALL);
    const duel = createDuel(game, { boards: "shared" });
    let state = duel.start(1);
    for (let turns = 0; turns < 15; turns++) state = duel.play(state, state.turn, game.hint(state.games[0])).state;
    expect(duel.restore(throughJson(state)).games[0].scene).toBe(1);
  });

  it("a lean game needs the part, and only that", () => {
    const { preset, ...fields } = TALL;
    expect(() => lean.defineGame(lean.matchThree, fields)).toThrow(thrown("bad-level", /import \{ scenes \}/));
    const play = (game) => playGame(game, { bot: "greedy", seed: 1 });
    expect(play(lean.defineGame(lean.matchThree, fields, [lean.scenes]))).toEqual(
      play(createGame({ ...fields, preset: "matchThree" })),
    );
  });
});

describe("a level", () => {
  const level = (fields) => ({ preset: "saga", board: { width: 4, height: 4 }, goals, ...fields });
  const BIG = layersAt(BOARD, { 11: { kind: "icing", size: { width: 2, height: 2 } } });

  it.each([
    [{ scenes: [rows(0, 2, [0]), rows(3, 2)] }, ["scenes", 1], /reaches off the board/],
    [{ scenes: [{ at: at(9, 0), width: 1, height: 1 }] }, ["scenes", 0], /reaches off the board/],
    [{ scenes: [rows(0, 0)] }, ["scenes", 0, "height"], /height/],
    [{ scenes: [rows(0, 2, [0, 2]), rows(2, 2)] }, ["scenes", 0, "goals", 1], /no goals\[2\]/],
    [{ scenes: [rows(0, 2, [0]), rows(2, 2, [2])] }, ["scenes", 1, "goals", 0], /no goals\[2\]/],
    [{ scenes: [rows(0, 2), rows(2, 2)] }, ["scenes", 0, "goals"], /must list/],
    [{ scenes: [rows(0, 2, []), rows(2, 2)] }, ["scenes", 0, "goals"], /must list/],
    [{ scenes: [rows(0, 3, [0]), rows(3, 1)], board: "????/????/????/####" }, ["scenes", 1], /only holes/],
    [{ scenes: [rows(0, 2)], layers: BIG }, ["scenes", 0], /cuts a big icing/],
    [{ scenes: [rows(0, 4)], refill: false, rise: { every: 3 } }, ["scenes"], /scenes do not go with rise/],
    [
      { scenes: [rows(0, 4)], preset: "pairs", board: { width: 6, height: 14 } },
      ["scenes"],
      /scenes do not go with the input "drop"/,
    ],
  ])("is refused with %j", (fields, path, message) => {
    const { code, details } = thrownBy(() => createGame(level(fields)));
    expect([code, details]).toEqual([
      "bad-level",
      [expect.objectContaining({ path, message: expect.stringMatching(message) })],
    ]);
  });

  const TALLER = Array(9).fill("?????");
  const warningsOf = (tiles, fields) =>
    warningDetails(
      createGame({
        preset: "saga",
        slide: false,
        board: TALLER,
        layers: layersAt(TALLER, tiles),
        goals,
        scenes: [rows(0, 4, [0], 5), rows(5, 4, undefined, 5)],
        ...fields,
      }),
    ).map(({ code, path, at }) => [code, path.join("."), at]);

  it("is not warned of a wall of stones above a scene, or of a spawner on its edge", () => {
    expect(warningsOf({ "04 14 24 34 44": "stone" })).toEqual([]);
    expect(warningsOf({ "05": "spawner" })).toEqual([]);
  });

  it("is warned of a scene that its inlets do not fill, and not of one that has none", () => {
    const inlets = [0, 1, 2, 3, 4].map((col) => at(col, 0));
    expect(warningsOf({}, { inlets })).toEqual([]);
    expect(warningsOf({}, { inlets: [...inlets, at(0, 5)] })).toEqual([["unfillable", "board", at(1, 5)]]);
  });

  it("is warned of a goal that its scene cannot meet", () => {
    const withGoal = (goal) => warningsOf({ "00 17": "jelly" }, { goals: [goal, goals[1]] });
    const warning = ["goal-outside-scene", "goals.0", at(1, 7)];
    expect([{ kind: "jelly" }, { kind: "jelly", count: 2 }, { kind: "jelly", count: 1 }].map(withGoal)).toEqual([
      [warning],
      [warning],
      [],
    ]);
    expect(warningsOf({ "00 14": "jelly" }, { goals: [goals[0], { kind: "jelly" }] })).toEqual([
      ["goal-outside-scene", "goals.1", at(1, 4)],
    ]);
  });

  it("is warned of a last scene that comes after the win", () => {
    expect(warningsOf({}, { goals: [goals[0]] })).toEqual([["scene-unplayed", "scenes.1", undefined]]);
    expect(warningsOf({}, { goals: [goals[0]], target: 9000 })).toEqual([]);
  });
});
