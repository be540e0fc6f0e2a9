import { createGame, levelWarnings, warningDetails, scriptBoosters } from "tilefall";
import { duelMove, movesForWinRate, playDuel, playGame, solve } from "tilefall/bots";
import { createDuel } from "tilefall/duel";
import { generatePuzzle } from "tilefall/generate";
import { boosters, defineGame, matchThree, script as scriptPart } from "tilefall/lean";
import { decodeReplay, encodeReplay, record, verify } from "tilefall/replay";
import { checkGame } from "tilefall/testing";
import { describe, expect, it } from "vitest";
import firstSteps from "../../examples/levels/19-first-steps.json";
import { range } from "../support/chance.js";
import { endOf, kindsOn, layersAt, playAll, scene } from "../support/scene.js";
import {
  at,
  booster,
  cells,
  drop,
  hammer,
  resign,
  rotate,
  shift,
  swapOf,
  tap,
  thrown,
  thrownBy,
  throughJson,
  tick,
} from "../support/words.js";

const board = "CDEFCDEFC/EFCDEFCDE/CDAFCDBFC/AACDEFCBB";
const left = swapOf(at(2, 2), at(2, 3));
const right = swapOf(at(6, 2), at(6, 3));
const script = [left, hammer(4, 0), right];
const level = { preset: "matchThree", board, refill: false, script };
const held = { boosters: { hammer: 2, shuffle: 1 } };

describe("a script", () => {
  const { game, state, play, reject } = scene(level, held);

  it("gives its next move as the hint and the only legal move, until it is over", () => {
    const states = [state, play(left).state, play(left, script[1]).state];
    expect(states.map((each) => each.script)).toEqual([0, 1, 2]);
    expect(states.map(({ rng, ...seen }) => [game.legalMoves(seen), game.hint(seen)])).toEqual(
      script.map((move) => [[move], move]),
    );
    expect(play(...script).state).not.toHaveProperty("script");
  });

  it("refuses any other move, and previews none", () => {
    const others = [right, hammer(4, 0), booster("shuffle"), swapOf(at(0, 0), at(1, 0))];
    expect(others.map((move) => game.play(state, move))).toEqual(
      others.map(() => ({ ok: false, reason: "scripted", state, events: [] })),
    );
    expect([reject(tap(0, 0)), game.preview(state, right), game.preview(state, left).length]).toEqual([
      "bad-move",
      [],
      3,
    ]);
  });

  it("changes nothing else", () => {
    const free = scene({ ...level, script: [] }, held);
    expect(free.state).not.toHaveProperty("script");
    const { state: last, events } = play(...script);
    expect(free.play(...script)).toMatchObject({ state: last, events });
  });

  it("lets the player resign, which ends it", () => {
    expect([endOf(play(resign)), "script" in play(resign).state]).toEqual(["over: resigned", false]);
  });

  it("is saved with its place, which restore checks", () => {
    const saved = throughJson(play(left).state);
    expect(game.hint(game.restore(saved))).toEqual(script[1]);
    for (const place of [0, 3, -1, "1"]) {
      expect(() => game.restore({ ...saved, script: place })).toThrow(thrown("bad-state", /script/));
    }
    expect(() => createGame({ ...level, script: [] }).restore(saved)).toThrow(thrown("bad-state", /script/));
  });

  it("travels in a link, and verify holds a player to it", () => {
    const replay = decodeReplay(encodeReplay(record(game, 1, script, held)));
    expect([replay.level.script, verify(game, 1, replay, held).ok]).toEqual([script, true]);
    expect(verify(game, 1, { ...replay, moves: [right] }, held)).toMatchObject({ reason: "illegal-move" });
  });
});

describe("the ways to make a scripted move", () => {
  const link = (places) => ({ type: "link", cells: cells(places) });
  const path = (places) => ({ type: "path", cells: cells(places) });
  const freeSwap = (from, to) => booster("freeSwap", { at: from, to });
  const custom = (data) => ({ type: "custom", name: "wave", data });
  const choose = (places) => ({ type: "input", cells: cells(places) });
  const own = {
    name: "own",
    moves: { wave: { make: (context) => context.score(1) } },
    inputs: {
      poke: {
        moves: (view) => view.cells().map((cell) => ({ cells: [cell] })),
        make: (context, move) => context.hit(move.cells),
      },
    },
  };
  const loose = { board, mustMatch: false };
  const groups = { board: "AABA/AABB/CCCA" };
  const striped = { ...groups, layers: layersAt(groups.board, { "00": "stripedRow" }) };

  it.each([
    ["swap", "matchThree", { board }, left, swapOf(left.to, left.from), right],
    [
      "slide",
      "panels",
      { ...loose, colors: 6, rise: null },
      swapOf(at(0, 0), at(1, 0)),
      swapOf(at(1, 0), at(0, 0)),
      swapOf(at(1, 0), at(2, 0)),
    ],
    ["tap", "sameGame", groups, tap(1, 0), tap(0, 1), tap(2, 0)],
    ["tap on a special piece", "sameGame", striped, tap(0, 0), tap(0, 0), tap(1, 0)],
    ["shift", "dragMatch", loose, shift("row", 0, 2), shift("row", 0, -7), shift("row", 0, -2)],
    ["rotation", "twist", loose, rotate(0, 0, "cw"), rotate(0, 0, "cw"), rotate(0, 0, "ccw")],
    ["link", "link", groups, link("00 10 11 01"), link("01 11 10 00"), link("00 10 11 01 00")],
    ["path", "orbs", loose, path("00 10 11"), path("00 10 11"), path("11 10 00")],
    ["drop", "pairs", {}, { type: "drop" }, drop(2, 4), drop(2, 2)],
    ["steer", "pairs", {}, { type: "steer", by: 1 }, { type: "steer", by: 1 }, { type: "steer", by: -1 }],
    ["spin", "pairs", {}, { type: "spin", direction: "cw" }, { type: "spin", direction: "cw" }, drop(2, 1)],
    [
      "free swap",
      "saga",
      { board },
      freeSwap(at(0, 0), at(1, 0)),
      freeSwap(at(1, 0), at(0, 0)),
      freeSwap(at(0, 0), at(0, 1)),
    ],
    ["hammer", "saga", {}, hammer(0, 0), booster("hammer", { at: at(0, 0), to: at(5, 5) }), hammer(1, 0)],
    ["custom move", "saga", {}, custom({ a: 1, b: 2 }), custom({ b: 2, a: 1 }), custom({ a: 1 })],
    ["move of a mechanic's input", "saga", { input: "poke" }, choose("00"), choose("00"), choose("10")],
  ])("a %s", (_, preset, fields, move, same, other) => {
    const { game, state, play, reject } = scene({ preset, ...fields, script: [move] }, { mechanics: [own] });
    expect([game.legalMoves(state), reject(other), play(same).state.script]).toEqual([[move], "scripted", undefined]);
    checkGame(game, { runs: 2, seed: 1, maxMoves: 6 });
  });
});

describe("a script whose next move cannot be played", () => {
  it("is dropped at the start, for verify too", () => {
    const { game, state, reject } = scene({ ...level, script: [swapOf(at(0, 0), at(1, 0)), left] });
    expect(["script" in state, reject(right)]).toEqual([false, undefined]);
    expect(verify(game, 1, record(game, 1, [right])).ok).toBe(true);
  });

  it("is dropped whole where the player does not hold its booster", () => {
    const { game, play } = scene(level, { boosters: {} });
    expect(play(left).state).not.toHaveProperty("script");
    expect(game.legalMoves(play(left).state)).toContainEqual(right);
  });

  it("is dropped by an ending", () => {
    const { game, play } = scene({ ...level, moves: 1 }, held);
    const { state } = play(left);
    expect([state.status, "script" in state, game.legalMoves(state)]).toEqual(["over", false, []]);
  });

  it.each([{}, { pace: true }])("has a warning, for a player who holds its boosters, in a level with %j", (fields) => {
    const warningsOf = (...moves) => warningDetails(createGame({ ...level, ...fields, script: moves }));
    expect(warningsOf(left, hammer(4, 0), hammer(4, 1), right)).toEqual([]);
    expect(warningsOf(left, hammer(0, 0), right)).toMatchObject([{ path: ["script", 1], code: "script-dropped" }]);
    expect(levelWarnings(createGame({ ...level, ...fields, moves: 1 }))).toEqual([
      "script[1] cannot be played with seed 0 (game-over), so the script is dropped there",
    ]);
  });

  describe("in a pause", () => {
    const layers = layersAt(board, { "40": { kind: "countdown", data: { moves: 1 } } });
    const paused = (...moves) => scene({ ...level, layers, script: moves }, { boosters: { defuse: 1 } });

    it("is dropped, so that the player can be rescued", () => {
      const turn = paused(left, right).play(left, booster("defuse"));
      expect([turn.before.status, "script" in turn.before, endOf(turn)]).toEqual(["lastChance", false, "playing"]);
    });

    it("goes on if that move is the rescue", () => {
      const { game, play } = paused(left, booster("defuse"), right);
      const state = game.restore(throughJson(play(left).state));
      expect([state.status, game.hint(state)]).toEqual(["lastChance", booster("defuse")]);
      expect(game.legalMoves(play(left, booster("defuse")).state)).toEqual([right]);
      checkGame(game, { runs: 5, seed: 1 });
    });
  });
});

describe("a script in real time", () => {
  it("waits while its next move is busy", () => {
    const { game, play } = scene({ ...level, pace: true }, held);
    const { state } = play(left, tick(1));
    expect([state.script, game.legalMoves(state), game.hint(state)]).toEqual([1, [], undefined]);
    expect([script[1], right].map((move) => game.play(state, move).reason)).toEqual(["busy", "scripted"]);
    expect(game.hint(play(left, tick(600)).state)).toEqual(script[1]);
  });

  it("takes a move that need not wait", () => {
    const { game, play } = scene({ ...level, pace: true, script: [left, right] });
    expect([game.legalMoves(play(left).state), play(left, right).state.movesPlayed]).toEqual([[right], 2]);
  });

  it("is dropped by a long tick as by short ones", () => {
    const flicker = {
      name: "flicker",
      tickEvery: 10,
      onTick: (context, ticks) => context.change(at(2, 2), { color: ticks % 20 === 0 ? 0 : 1 }),
    };
    const { play } = scene(level, { mechanics: [flicker] });
    expect([play(tick(9)).state.script, play(tick(20)).state.script]).toEqual([0, undefined]);
  });

  it("outlasts a piece that lands by the clock", () => {
    const { game, play } = scene({ preset: "pairs", clock: { fallTicks: 1, sweepTicks: 0 }, script: [drop(0)] });
    const state = game.restore(throughJson(play(tick(16)).state));
    expect([state.movesPlayed, game.hint(state)]).toEqual([1, drop(0)]);
  });
});

describe.each([{}, { pace: true }])("in a level with %j, a script is followed", (fields) => {
  const game = createGame({
    ...level,
    refill: true,
    moves: 5,
    target: 900,
    script: [right, hammer(0, 0), left],
    ...fields,
  });
  const opening = (moves) => moves.filter(({ type }) => type !== "tick").slice(0, 3);

  it.each(["random", "greedy", "lookahead", "expert", "casual", (state, _, own) => own.hint(state) ?? tick(600)])(
    "by the bot %s",
    (bot) => {
      const { moves, state } = playGame(game, { bot, seed: 1, ...held });
      expect([opening(moves), record(game, 1, moves, held).score]).toEqual([game.level.script, state.score]);
    },
  );

  it("by the solver, within its limit of moves", () => {
    const start = game.start(1, held);
    const { moves, score } = solve(game, start, { nodes: 200 });
    expect([opening(moves), playAll(game, start, moves).state.score]).toEqual([game.level.script, score]);
    expect(opening(solve(game, start, { nodes: 200, maxMoves: 1 }).moves)).toEqual([right]);
  });

  it("in the search for a move limit", () => {
    const hard = createGame({ ...game.level, target: 1, script: [swapOf(at(0, 0), at(1, 0))], mustMatch: false });
    expect(movesForWinRate(hard, 1, { bot: "greedy", games: 3, seed: 1 })).toBe(2);
  });

  it("by both players of a shared board, in turn", () => {
    const duel = createDuel(createGame({ ...game.level, script: [right, left] }), { boards: "shared" });
    const { moves } = playDuel(duel, { bots: ["random", "expert"], seed: 1 });
    expect(moves.filter(({ move }) => move.type !== "tick").slice(0, 2)).toEqual([
      { player: 0, move: right },
      { player: 1, move: left },
    ]);
  });

  it("with every promise kept", () => checkGame(game, { runs: 10, seed: 1 }));
});

it("is each player's own in a duel of two wells", () => {
  const steer = { type: "steer", by: -1 };
  const duel = createDuel(createGame({ preset: "pairs", script: [steer, drop(0)] }), { boards: "own" });
  const { state } = duel.play(duel.start(1), 0, steer);
  const chosen = [0, 1].map((player) => duelMove(duel, duel.view(state), player, { bot: "greedy", seed: 1 }));
  expect([chosen, duel.play(state, 1, drop(0)).reason]).toEqual([[drop(0), steer], "scripted"]);
});

it("goes with no generated puzzle, whose board is not known yet", () => {
  expect(() => generatePuzzle({ preset: "sameGame", script: [tap(0, 0)] }, 1)).toThrow(
    thrown("unplayable", /leave out script/),
  );
});

it("counts the boosters that a script spends", () => {
  const script = [hammer(0, 0), firstSteps.script[0], booster("shuffle"), hammer(1, 1)];
  expect([scriptBoosters({ script }), scriptBoosters({})]).toEqual([{ hammer: 2, shuffle: 1 }, {}]);
});

it("holds for every seed in First Steps, since its spawners leave no refill to chance", () => {
  const game = createGame(firstSteps);
  const starts = range(20).map((seed) => game.start(seed, { boosters: { hammer: 1 } }));
  const turns = starts.map((start) => playAll(game, start, firstSteps.script));
  expect(new Set(turns.map(({ before }) => JSON.stringify(before.board))).size).toBe(1);
  expect(kindsOn({ state: turns[0].before })).toContain("stripedRow 5,4");
});

describe("a malformed script", () => {
  it.each([
    ["swap", /script\[1\] must be an object/],
    [{ type: "swop" }, /script\[1\]\.type: .*"swap"/],
    [resign, /script\[1\]: a script never holds resign back/],
    [tick(60), /script\[1\]: a script never holds tick back/],
    [{ type: "swap", from: at(0, 0) }, /script\[1\]: the swap needs to/],
    [{ ...left, to: { col: 1 } }, /script\[1\]\.to\.row is missing/],
    [tap(0, 0), /script\[1\]: this tap is no move of a level whose input is "swap"/],
    [booster("hammer"), /script\[1\]: the booster needs at/],
    [booster("hamer"), /script\[1\]: unknown booster "hamer"\. Did you mean "hammer"/],
    [{ type: "custom", name: "wave" }, /script\[1\]: no mechanic brings a custom move/],
  ])("with %j is refused at its place", (move, message) => {
    const error = thrownBy(() => createGame({ ...level, script: [left, move] }));
    expect([error, error.details[0].path.slice(0, 2)]).toEqual([thrown("bad-level", message), ["script", 1]]);
  });

  it("names the parts that a lean game lacks", () => {
    const fields = { board, script };
    expect(() => defineGame(matchThree, fields)).toThrow(thrown("bad-level", /import \{ script \}/));
    expect(() => defineGame(matchThree, fields, [scriptPart])).toThrow(thrown("bad-level", /import \{ boosters \}/));
    const game = defineGame(matchThree, fields, [scriptPart, boosters]);
    expect(game.legalMoves(game.start(1))).toEqual([left]);
  });
});
