import { createGame, listTiles, tileAt } from "tilefall";
import { defineGame, matchThree, pace } from "tilefall/lean";
import { describe, expect, it } from "vitest";
import { PACE, paced, playOn, swap, toRest } from "../support/pace.js";
import { endOf } from "../support/scene.js";
import {
  at,
  booster,
  cells,
  drop,
  eventsOf,
  hammer,
  resign,
  rotate,
  shift,
  show,
  tap,
  throughJson,
  thrown,
  thrownBy,
  tick,
} from "../support/words.js";

/** LEFT clears the bottom left three cells, and RIGHT the bottom right three. Neither leads to more. */
const BOARD = ["CDCDEDCDC", "DCDCFCDCD", "EFAEDEBFE", "AAFCECFBB"];
const [LEFT, RIGHT] = [swap("22 23"), swap("62 63")];
/** It clears nothing, however often it is made. */
const IDLE = swap("40 41");
const FREED = PACE.move + PACE.clear;
const FALLS = FREED + PACE.hover;
const LANDS = FALLS + PACE.fall;

const ticksOf = (turn, type) => [...new Set(eventsOf(turn, type).map((event) => event.tick))];
const path = (text) => ({ type: "path", cells: cells(text) });
const edit = (state, change) => ({ ...state, cascades: [{ ...state.cascades[0], ...change }] });
const fuseOf = ({ board }) => ({ tile: tileAt(board, at(0, 0)), cell: 32, center: 32, partnerCell: -1 });
const wavesOf = (turn) => eventsOf(turn, "matched").map(({ wave }) => wave);

describe("a cascade", () => {
  it("clears in the call of its move, falls after move, clear and hover, and rests when its pieces land", () => {
    const turn = paced(BOARD).rested(5, LEFT);
    expect([ticksOf(turn, "removed"), ticksOf(turn, "moved"), turn.state.ticks]).toEqual([
      [5],
      [5, 5 + FALLS],
      5 + LANDS,
    ]);
  });

  it("is in flight for the root of its longest way", () => {
    const { state } = paced(["CD", "DC", "AC", "AD", "BA"]).rested(swap("04 14"));
    expect(state.ticks).toBe(FALLS + Math.ceil(PACE.fall * Math.sqrt(3)));
  });

  it("counts a refill's way from where it waits", () => {
    const { state } = paced(["AC", "AD", "BA", "CD"], {}, { refill: true, colors: 26 }).rested(swap("02 12"));
    expect(state.ticks).toBe(FALLS + Math.ceil(PACE.fall * Math.sqrt(3)));
  });

  it.each([
    [{ "03": "stripedRow" }, 1],
    [{ "03": "stripedRow", "43": "stripedColumn", "53": "stripedColumn" }, 2],
    [{ "03": "stripedRow", "43": "stripedColumn", "40": "stripedRow" }, 3],
  ])("holds its cells longer for each generation of blasts", (tiles, generations) => {
    expect(ticksOf(paced(BOARD, tiles).rested(LEFT), "moved")[1]).toBe(FALLS + generations * PACE.blast);
  });

  it("takes no move's time in its later waves", () => {
    const chain = paced(["E....", "CBB..", "AAFB.", "CDACE"]).rested(swap("22 23"));
    expect([wavesOf(chain), ticksOf(chain, "matched")]).toEqual([
      [1, 2],
      [0, LANDS],
    ]);
    expect(chain.state.ticks).toBe(LANDS + PACE.clear + PACE.hover);
  });

  it("holds the cells of a move that clears nothing for move", () => {
    const { answer, rested } = paced(BOARD);
    expect([answer(IDLE, PACE.move - 1, IDLE), answer(IDLE, PACE.move, IDLE)]).toEqual(["busy", undefined]);
    expect(rested(IDLE).state.ticks).toBe(PACE.move);
  });

  it("is over in the call of its move where every time is 0", () => {
    const { state } = paced(BOARD, {}, { pace: { move: 0, clear: 0, blast: 0, hover: 0, fall: 0 } }).after(LEFT);
    expect([state.isMoving, show(state.board).slice(0, 3)]).toEqual([false, "..."]);
  });

  it("keeps nothing in the state once it is over", () => {
    const { after, rested } = paced(BOARD);
    expect(Object.keys(rested(LEFT).state)).toEqual(Object.keys(after().state));
  });
});

describe("while the board moves", () => {
  it("takes a move on pieces that are about to fall, and none on those in flight", () => {
    const { answer } = paced(BOARD);
    expect(answer(LEFT, FALLS - 1, swap("01 11"))).toBeUndefined();
    expect([answer(LEFT, FALLS, swap("01 11")), answer(LEFT, FALLS, swap("21 31"))]).toEqual(["busy", "busy"]);
    expect([answer(LEFT, FALLS, swap("31 41")), answer(LEFT, LANDS, swap("01 11"))]).toEqual([undefined, undefined]);
  });

  it("lets a piece be slid into a cleared cell once that only hovers", () => {
    const { answer } = paced(["A.AAB.C"], {}, { input: "slide" });
    const moves = (wait) => [swap("00 10"), wait, swap("40 30")];
    expect([answer(...moves(FREED - 1)), answer(...moves(FREED))]).toEqual(["busy", undefined]);
  });

  it.each([
    ["shift", shift("column", 2, 1), shift("row", 3, 1), shift("column", 4, 1)],
    ["rotate", rotate(2, 2, "ccw"), rotate(1, 2, "cw"), rotate(4, 0, "cw")],
    ["path", path("22 23"), path("43 33 23"), path("43 33 32")],
  ])("refuses a %s that takes in a cell in use, and no other", (input, first, through, beside) => {
    const { answer } = paced(BOARD, {}, { input });
    expect([answer(first, through), answer(first, beside)]).toEqual(["busy", undefined]);
  });

  it.each([
    ["swap", LEFT],
    ["shift", shift("column", 2, 1)],
    ["rotate", rotate(2, 2, "ccw")],
  ])("refuses a tap on a cell in use, and fires a special piece elsewhere, beside the input %s", (input, first) => {
    const { answer } = paced(BOARD, { "80": "rocketColumn" }, { input, tapSpecials: true });
    expect([answer(first, tap(0, 3)), answer(first, tap(8, 0))]).toEqual(["busy", undefined]);
  });

  it("lets no piece in flight join a match, which belongs to the cascade that lands it", () => {
    // The E of column 2 is on its way down when a swap brings a second one into its row.
    const { after, rested } = paced(["CDE...", "AAFECE", "CDACDC"]);
    const moves = [swap("21 22"), FALLS, swap("41 51")];
    expect(wavesOf(after(...moves))).toEqual([1]);
    expect([wavesOf(rested(...moves)), ticksOf(rested(...moves), "matched")]).toEqual([
      [1, 2],
      [0, LANDS],
    ]);
  });

  it("leaves a piece in flight out of a group that is tapped, and lists the rest of it", () => {
    const tapped = paced(["B...", "A...", "ABBC"], {}, { input: "tap", match: { group: 2 }, specials: [] });
    const { state } = tapped.after(tap(0, 2), FALLS);
    expect(show(state.board)).toBe("..../..../BBBC");
    expect([tapped.game.legalMoves(state), tapped.game.preview(state, tap(1, 2))]).toEqual([
      [tap(1, 2)],
      cells("12 22"),
    ]);
    expect(tapped.answer(tap(0, 2), FALLS, tap(0, 2))).toBe("busy");
  });

  it("hits a piece in flight with a blast", () => {
    const turn = paced(BOARD, { "83": "stripedRow" }).after(LEFT, FALLS, RIGHT);
    expect(show(turn.state.board).split("/")[3]).toBe(".........");
  });

  it("lets nothing fall into a cell that another cascade holds, and makes up for that later", () => {
    const { after, rested } = paced(["EF..", "CCDC", "AAFC", "DEAD"]);
    const moves = [swap("22 23"), 20, swap("21 31")];
    expect(show(after(...moves, FALLS - 20).state.board)).toBe("EF../...D/...C/DEFD");
    expect(show(rested(...moves).state.board)).toBe("..../...D/EF.C/DEFD");
  });

  it("lets what a move that cleared nothing has held up fall once that is over", () => {
    const { after, rested } = paced(BOARD);
    const moves = [LEFT, FALLS - 1, swap("01 11")];
    expect(show(after(...moves, 1).state.board)).toMatch(/^CD.{7}\/CD.{7}\/\.\./);
    expect(show(rested(...moves).state.board)).toMatch(/^\.{3}.{6}\/CD.{7}\/CD/);
  });

  it("lets nothing slide in beneath a cell in use", () => {
    const { after } = paced(["EF.F", "CCDC", "AAFE", "DEAD"], {}, { slide: true });
    const { events } = after(swap("22 23"), 20, swap("21 31"), FALLS - 20);
    expect(events.filter(({ tick, type }) => tick === FALLS && type === "moved")).toEqual([]);
  });

  it("leaves a wrapped piece's second blast to its own cascade", () => {
    const turn = paced(BOARD, { "03": "wrapped" }).rested(LEFT, 1, RIGHT);
    const blasts = eventsOf(turn, "triggered");
    expect(blasts.map(({ wave, tick }) => [wave, tick > FALLS + PACE.blast])).toEqual([
      [1, false],
      [2, true],
    ]);
  });

  it("closes no column across a still one", () => {
    const level = { input: "tap", match: { group: 2 }, specials: [], compress: true };
    const { after, rested } = paced(["ABCD", "ABCD"], {}, level);
    expect(show(after(tap(0, 0), 5, tap(2, 0), FALLS - 5).state.board)).toBe("B..D/B..D");
    expect(show(rested(tap(0, 0), 5, tap(2, 0)).state.board)).toBe("BD../BD..");
  });

  it("lists only what can be played now, whatever was asked before", () => {
    const game = createGame({ preset: "dragMatch", pace: PACE });
    const start = game.start(3);
    const { state } = playOn(game, start, game.hint(start), FALLS);
    const fresh = createGame(game.level);
    expect(fresh.legalMoves(state).length).toBeLessThan(game.legalMoves(toRest(game, state).state).length);
    expect(fresh.legalMoves(start)).toEqual(game.legalMoves(start));
    for (const move of game.legalMoves(state)) expect(game.play(state, move).ok).toBe(true);
  });

  it("lists a swap within a match that waits for its wave", () => {
    const game = createGame({ preset: "matchThree", clears: "one", pace: true });
    const { state } = game.play(game.start(14), swap("43 53"));
    expect(game.play(state, swap("41 42")).ok).toBe(true);
    expect(game.legalMoves(state)).toContainEqual(swap("41 42"));
  });

  it("keeps boosters and custom moves waiting, and plays on to rest before it resigns", () => {
    const mechanics = [{ name: "own", moves: { wave: { make: (context) => context.score(1) } } }];
    const { answer, after, rested } = paced(BOARD, {}, {}, { mechanics });
    const waiting = [hammer(8, 0), booster("shuffle"), { type: "custom", name: "wave" }];
    expect(waiting.map((move) => answer(LEFT, move))).toEqual(["busy", "busy", "busy"]);
    expect(after(LEFT, resign).state).toEqual(after(LEFT, LANDS, resign).state);
    expect(endOf(rested(LEFT, resign))).toBe("over: resigned");
  });
});

describe("at rest", () => {
  const diary = {
    name: "diary",
    state: [],
    afterMove: (context) => void (context.state = [...context.state, [context.movesPlayed, context.removed("crate")]]),
  };

  it("runs the hooks of each move in order, with its own counts", () => {
    const { after, rested } = paced(BOARD, { "53": "crate" }, {}, { mechanics: [diary] });
    const moves = [LEFT, 1, RIGHT, 1, IDLE];
    expect(after(...moves, LANDS - 2).state.mechanics.diary).toEqual([]);
    expect(rested(...moves).state.mechanics.diary).toEqual([
      [1, 0],
      [2, 1],
      [3, 0],
    ]);
  });

  it("gives the waves of a hook their time, and the next move's hooks wait for those", () => {
    const hammering = { name: "hammering", afterMove: (context) => context.hit([at(context.movesPlayed + 3, 0)]) };
    const turn = paced(BOARD, {}, {}, { mechanics: [hammering] }).rested(LEFT, RIGHT);
    expect(ticksOf(turn, "removed")).toEqual([0, LANDS, LANDS + PACE.clear + PACE.hover]);
  });

  it("ends the game for what an earlier move's hook has asked", () => {
    const strict = { name: "strict", afterMove: (context) => context.movesPlayed === 1 && context.lose() };
    expect(endOf(paced(BOARD, {}, {}, { mechanics: [strict] }).rested(LEFT, RIGHT))).toBe("lost: strict");
  });

  it("takes no further move once a wave's hook has lost, but one before an end-of-move hook has, and that may win", () => {
    const lose = (context) => context.movesPlayed === 1 && context.lose();
    const withHook = (hook) =>
      paced(BOARD, {}, { goals: [{ color: 1, count: 3 }] }, { mechanics: [{ name: "strict", [hook]: lose }] });
    expect(withHook("onWave").answer(LEFT, RIGHT)).toBe("busy");
    expect(endOf(withHook("afterMove").rested(LEFT, RIGHT))).toBe("won: goals");
  });

  it("plays the finale in the call that comes to rest", () => {
    const turn = paced(BOARD, {}, { moves: 3, goals: [{ color: 0, count: 3 }], finale: ["bomb"] }).rested(LEFT);
    expect([endOf(turn), ticksOf(turn, "triggered"), turn.state.ticks]).toEqual(["won: goals", [LANDS], LANDS]);
  });

  it("goes on from a last chance in time, once a shuffle has been bought", () => {
    const game = createGame({ preset: "matchThree", moves: 1, target: 1e6, pace: PACE });
    const start = game.start(1, { boosters: { extraMoves: 1 } });
    const { state } = toRest(game, game.play(start, game.hint(start)).state);
    expect([state.status, game.play(state, tick(1)).reason]).toEqual(["outOfMoves", "game-over"]);
    expect(game.play(state, booster("extraMoves")).state).toMatchObject({
      status: "playing",
      movesLeft: 5,
      isMoving: false,
    });

    const board = ["ABCF", "CFAA", "DDED"];
    const stuck = paced(board, {}, { mustMatch: true, target: 1e6 }, { boosters: { shuffle: 1 } });
    const paused = stuck.rested(swap("22 32")).state;
    const rescued = stuck.game.play(paused, booster("shuffle")).state;
    expect([paused.status, rescued.status, rescued.isMoving]).toEqual(["lastChance", "playing", true]);
    expect(stuck.game.restore(throughJson(rescued))).toEqual(rescued);
  });
});

describe("hurrying dodges nothing", () => {
  const quitter = { name: "quitter", onMatch: (context) => context.end() };

  it.each([
    ["the game would be won", { goals: [{ color: 0, count: 3 }] }, {}, []],
    ["the moves are spent", { moves: 1 }, {}, []],
    ["the time is spent", { time: 2 }, {}, []],
    ["a countdown has no more moves", {}, { "40": { kind: "countdown", data: { moves: 1 } } }, []],
    ["a hook has ended it", {}, {}, [quitter]],
  ])("since every move is busy once %s", (_, fields, tiles, mechanics) => {
    const { game, after, answer } = paced(BOARD, tiles, fields, { mechanics });
    const { state } = after(LEFT, 2);
    expect([answer(LEFT, 2, RIGHT), game.legalMoves(state), game.hint(state), game.preview(state, RIGHT)]).toEqual([
      "busy",
      [],
      undefined,
      [],
    ]);
    expect(game.restore(throughJson(state))).toEqual(state);
  });

  it("since a row that would top the stack out is waited for", () => {
    const level = { input: "slide", specials: [], rise: { every: 1 } };
    const stack = (top) => paced([top, "B.....", "DB...A", "CDCDCD"], {}, level);
    expect(["B.....", "......"].map((top) => stack(top).answer(swap("52 42"), swap("02 12")))).toEqual([
      "busy",
      undefined,
    ]);
  });

  it("but a countdown is not charged for the moves before it entered", () => {
    const spawner = { kind: "spawner", data: { kinds: [{ kind: "countdown", data: { moves: 3 } }], first: 1 } };
    const { state } = paced(BOARD, { "00": spawner }, { refill: true, colors: 26 }).rested(LEFT, RIGHT, IDLE);
    const countdowns = listTiles(state.board).filter(({ tile }) => tile.kind === "countdown");
    expect([state.status, countdowns.map(({ tile }) => tile.data)]).toEqual(["playing", [{ moves: 2 }]]);
  });

  it("since only 8 moves may await their hooks", () => {
    const { answer } = paced(BOARD, {}, { pace: { ...PACE, move: 1, clear: 100 } });
    const idling = (count) => Array.from({ length: count }, () => [IDLE, 1]).flat();
    expect([answer(LEFT, ...idling(6), IDLE), answer(LEFT, ...idling(7), IDLE)]).toEqual([undefined, "busy"]);
  });

  it("and a state stays small under a hook that never lets the board rest", () => {
    const restless = { name: "restless", onTick: (context) => context.hit([context.cells()[context.draw(64)]]) };
    const game = createGame({ preset: "matchThree", pace: true, time: 300 }, [restless]);
    let [state, largest] = [game.start(1), 0];
    while (state.status === "playing" && state.ticks < 1000) {
      state = game.restore(throughJson(game.play(state, game.hint(state) ?? tick(1)).state));
      ({ state } = game.play(state, tick(1)));
      largest = Math.max(largest, JSON.stringify(state).length);
    }
    expect([state.reason, largest < 10_000]).toEqual(["out-of-time", true]);
  });
});

describe("onTick", () => {
  it("runs on time while the board moves, and begins no cascade if it leaves the board alone", () => {
    const counter = { name: "counter", tickEvery: 4, onTick: (context) => context.score(1) };
    const turn = paced(BOARD, {}, {}, { mechanics: [counter] }).rested(LEFT);
    const own = eventsOf(turn, "scored").filter(({ cause }) => cause === "counter");
    expect([own.map((event) => event.tick), turn.state.ticks]).toEqual([[4, 8, 12, 16, 20, 24, 28, 32], LANDS]);
  });

  it("ends the game at the next rest", () => {
    const whistle = { name: "whistle", tickEvery: 4, onTick: (context) => context.end() };
    const { answer, rested } = paced(BOARD, {}, {}, { mechanics: [whistle] });
    expect([answer(LEFT, 4, RIGHT), endOf(rested(LEFT)), rested(LEFT).state.ticks]).toEqual([
      "busy",
      "over: whistle",
      LANDS,
    ]);
  });
});

describe("a falling piece", () => {
  const well = [...Array(12).fill("......"), "AB....", "AB....", "AB...C"];
  const game = createGame({
    preset: "pairs",
    board: well,
    pieces: ["B/A"],
    clock: { fallTicks: 30, sweepTicks: 0 },
    pace: PACE,
  });

  it("enters at rest, and the clock waits for it", () => {
    const { state } = playOn(game, game.start(0), 7, drop(0), 1);
    const moves = [drop(0), { type: "steer", by: 1 }, { type: "spin", direction: "cw" }];
    expect([state.piece, ...moves.map((move) => game.play(state, move).reason)]).toEqual([
      undefined,
      "busy",
      "busy",
      "busy",
    ]);
    expect(toRest(game, state).state).toMatchObject({ score: 360, piece: { row: 0 }, clock: { fallIn: 30 } });
  });

  it("enters move ticks after one that the clock has landed", () => {
    const plain = createGame({ ...game.level, pieces: ["C/D"] });
    const { events, state } = playOn(plain, plain.start(0), 500);
    const [entered] = eventsOf({ events }, "queued");
    expect([state.movesPlayed, (entered.tick - PACE.move) % 30]).toEqual([1, 0]);
  });

  it("can be saved while half a capsule is alone", () => {
    const bottle = createGame({
      preset: "capsules",
      board: [...Array(4).fill("....."), "AAA.."],
      layers: [],
      goals: [],
      pieces: ["AB"],
      pace: PACE,
    });
    const { state } = bottle.play(bottle.start(0), drop(3));
    expect([listTiles(state.board).length, tileAt(state.board, at(4, 4)).data]).toEqual([1, { bond: "left" }]);
    expect(bottle.restore(throughJson(state))).toEqual(state);
  });
});

describe("what is refused", () => {
  it.each([
    [{ pace: "fast" }, /^pace must be true or false or an object/],
    [{ pace: { fall: -1 } }, /^pace.fall must be a whole number from 0 to 600/],
    [{ pace: { clear: 1.5 } }, /^pace.clear must/],
    [{ pace: { hovers: 1 } }, /^pace: unknown field "hovers". Did you mean "hover"/],
    [{ preset: "sweep", pace: true }, /^pace does not go with a sweep line.*clock.sweepTicks/],
  ])("%j", (fields, message) => {
    expect(() => createGame({ preset: "matchThree", ...fields })).toThrow(thrown("bad-level", message));
  });

  it("a lean game that has not imported it, unless it is off", () => {
    expect(() => defineGame(matchThree, { pace: true })).toThrow(thrown("bad-level", /import \{ pace \}/));
    expect(defineGame(matchThree, { pace: false }).start(1).isMoving).toBeUndefined();
    expect(defineGame(matchThree, { pace: true }, [pace]).start(1).isMoving).toBe(false);
  });

  it("the state of a game with another pace or none", () => {
    const [plain, timed] = [createGame({ preset: "matchThree" }), createGame({ preset: "matchThree", pace: true })];
    for (const [game, other] of [
      [plain, timed],
      [timed, plain],
    ]) {
      expect(thrownBy(() => game.restore(other.start(1))).code).toBe("bad-state");
      expect(thrownBy(() => game.play(other.start(1), resign)).code).toBe("bad-state");
    }
  });

  it.each([
    ["has lost its cascades", ({ cascades, ...rest }) => rest],
    ["says that it is at rest", (state) => ({ ...state, isMoving: false })],
    ["has ended", (state) => ({ ...state, status: "over", reason: "resigned" })],
    ["is overdue", (state) => ({ ...state, ticks: 500 })],
    ["would wait for ever", (state) => edit(state, { wait: { ...state.cascades[0].wait, dueAt: 1e9 } })],
    ["waits for nothing", (state) => edit(state, { wait: undefined })],
    ["holds a cell that is not there", (state) => edit(state, { wait: { ...state.cascades[0].wait, held: [1e5] } })],
    ["is in no phase of a turn", (state) => edit(state, { turn: { phase: "win" } })],
    ["fires a plain piece", (state) => edit(state, { pending: [{ effect: fuseOf(state) }] })],
  ])("a save in mid-cascade that %s", (_, damage) => {
    const { game, after } = paced(BOARD);
    expect(thrownBy(() => game.restore(throughJson(damage(after(LEFT, 3).state)))).code).toBe("bad-state");
  });
});
