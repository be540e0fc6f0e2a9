import { createGame, presetNames } from "tilefall";
import { botMove, botNames } from "tilefall/bots";
import { defineGame, matchThree } from "tilefall/lean";
import { describe, expect, it } from "vitest";
import firstSteps from "../../examples/levels/19-first-steps.json";
import { expectSoundAdvice } from "../support/advice.js";
import { TWO_BOARDS } from "../support/scenes.js";
import { booster, resign, tap, thrown } from "../support/words.js";

const greedy = { bot: "greedy", seed: 1 };
const quick = ["random", "greedy"];
const twoGroups = createGame({ preset: "sameGame", board: "AAAABB", moves: 1, goals: [{ color: 1, count: 2 }] });
const dealt = twoGroups.start(1);

describe("botMove", () => {
  it.each(["greedy", "lookahead", "expert"])("has %s play for the goal, where hint plays for points", (bot) => {
    const moves = [botMove(twoGroups, dealt, { bot, seed: 1 }), twoGroups.hint(dealt)];
    expect(moves.map((move) => twoGroups.play(dealt, move).state.status)).toEqual(["won", "lost"]);
  });

  it("draws from its seed, and takes a skill", () => {
    const game = createGame({ preset: "saga" });
    const movesOf = (options) => [1, 2, 3, 4].map((seed) => botMove(game, game.start(1), { ...options, seed }));
    const random = movesOf({ bot: "random" });
    expect(new Set(random.map((move) => JSON.stringify(move))).size).toBeGreaterThan(1);
    expect(movesOf({ bot: "casual", skill: 0 })).toEqual(random);
  });

  it.each(presetNames)("can be played in %s", (preset) => {
    expect(expectSoundAdvice(createGame({ preset }), 1, { steps: 4, bots: quick })).toHaveLength(5);
  });

  it("can be played in a lean game", () => {
    expect(expectSoundAdvice(defineGame(matchThree), 1, { steps: 5, boosters: {} })).toHaveLength(6);
  });

  it("can be played from scene to scene", () => {
    const states = expectSoundAdvice(createGame(TWO_BOARDS), 1, { steps: 5 });
    expect(states.at(-1).scene).toBe(1);
  });

  it("can be played while tiles move", () => {
    const states = expectSoundAdvice(createGame({ preset: "matchThree", pace: true }), 2, { steps: 12 });
    expect(states.some(({ isMoving }) => isMoving)).toBe(true);
  });

  it("follows a script, to its booster", () => {
    const game = createGame(firstSteps);
    let state = game.start(1, { boosters: { hammer: 1 } });
    for (const move of game.level.script) {
      expect(botMove(game, state, { bot: "random", seed: 1 })).toEqual(move);
      ({ state } = game.play(state, move));
    }
  });

  it("gives nothing while the script's move has to wait for rest", () => {
    const game = createGame({ ...firstSteps, pace: true, script: [firstSteps.script[0], booster("shuffle")] });
    const { state } = game.play(game.start(1, { boosters: { shuffle: 1 } }), firstSteps.script[0]);
    expect([state.script, botMove(game, state, greedy)]).toEqual([1, undefined]);
  });

  it("gives nothing once the game has ended, and asks no function", () => {
    const { state } = twoGroups.play(dealt, resign);
    for (const bot of [...botNames, expect.unreachable]) {
      expect(botMove(twoGroups, state, { bot, seed: 1 })).toBeUndefined();
    }
  });

  it.each([
    [{}, dealt, greedy, "bad-argument", /^game/],
    [twoGroups, null, greedy, "bad-argument", /^state/],
    [createGame({ preset: "saga" }), dealt, greedy, "bad-state", /^state/],
    [twoGroups, dealt, undefined, "bad-argument", /^options/],
    [twoGroups, dealt, { ...greedy, bot: "gredy" }, "bad-argument", /Did you mean "greedy"/],
    [twoGroups, dealt, { bot: "greedy" }, "bad-argument", /seed/],
    [twoGroups, dealt, { ...greedy, skill: 2 }, "bad-argument", /^skill/],
    [{ ...twoGroups, legalMoves: () => [] }, dealt, greedy, "bad-argument", /legalMoves of its own/],
  ])("refuses a wrong call: %#", (game, state, options, code, message) => {
    expect(() => botMove(game, state, options)).toThrow(thrown(code, message));
  });
});

describe("botMove in a pause", () => {
  const countdown = { rows: "..t/.../...", legend: { t: { kind: "countdown", data: { moves: 1 } } } };
  const level = { preset: "saga", board: "ABC/CAB/ABC", mustMatch: false, target: 1e6 };
  const swap = { type: "swap", from: { col: 0, row: 2 }, to: { col: 1, row: 2 } };
  const pick = {
    name: "tools",
    boosters: { pick: { cells: 1, rescues: true, use: (context) => context.addMoves(1) } },
  };

  it.each([
    ["outOfMoves", { moves: 1 }, "extraMoves"],
    ["outOfMoves", { moves: 1 }, "pick"],
    ["lastChance", { layers: [countdown] }, "defuse"],
  ])("gives the rescue for %s: %j, %s", (status, fields, name) => {
    const game = createGame({ ...level, ...fields }, [pick]);
    const { state } = game.play(game.start(1, { boosters: { hammer: 0, shuffle: 1, [name]: 1 } }), swap);
    const move = botMove(game, state, greedy);
    expect([state.status, move.name, game.play(state, move).state.status]).toEqual([status, name, "playing"]);
  });

  it("gives nothing, and does not resign, when the rescue would be refused", () => {
    const sealed = { cells: 0, rescues: true, check: () => "blocked", use: (context) => context.addMoves(1) };
    const game = createGame({ ...level, moves: 1 }, [{ name: "tools", boosters: { sealed } }]);
    const { state } = game.play(game.start(1, { boosters: { sealed: 1 } }), swap);
    expect([state.status, botMove(game, state, greedy)]).toEqual(["outOfMoves", undefined]);
  });
});

describe("botMove with a function", () => {
  const ask = (bot) => botMove(twoGroups, dealt, { bot, seed: 1 });

  it("shows it a frozen copy with no generator", () => {
    const seen = [];
    expect(ask((state) => (seen.push(state), tap(4, 0)))).toEqual(tap(4, 0));
    expect([seen[0].rng, Object.isFrozen(seen[0].goals), Object.isFrozen(dealt)]).toEqual([undefined, true, false]);
  });

  it("lets it give nothing, but no move that would be rejected", () => {
    expect(ask(() => undefined)).toBeUndefined();
    expect(() => ask(() => tap(9, 9))).toThrow(thrown("illegal-move", /off-board/));
    expect(() => ask(async () => tap(4, 0))).toThrow(thrown("illegal-move", /cannot be async/));
    expect(() => ask(() => JSON.parse("{"))).toThrow(thrown("bad-bot", /the bot threw/));
  });
});
