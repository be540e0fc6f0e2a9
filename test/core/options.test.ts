import { createGame, createRng, gravity, parseBoard, place, refill } from "tilefall";
import { duelMove, movesForWinRate, playDuel, playGame, simulate, solve } from "tilefall/bots";
import { createController } from "tilefall/controller";
import { createDuel, recordDuel, verifyDuel } from "tilefall/duel";
import { generateLevel } from "tilefall/generate";
import { extendLink } from "tilefall/gestures";
import { simulateParallel } from "tilefall/node";
import { simulateOnQueue, startWorker } from "tilefall/queue";
import { createHistory, record, verify } from "tilefall/replay";
import { arbBoard, arbPlaythrough, checkGame } from "tilefall/testing";
import { buildTimeline, pointBurst } from "tilefall/timeline";
import { describe, expect, it } from "vitest";
import { checkSpelling } from "../../src/core/options.js";
import { at, thrown } from "../support/words.js";

describe("checkSpelling", () => {
  const known = { requireEnded: true, move: true, moves: true };

  it.each([
    "REQUIREENDED",
    "requireended",
    "requireEnde",
    "requireEnd",
    "requiredEnded",
    "requreEnded",
    "requireEndad",
    "requireEndeds",
    "equireEnded",
  ])("refuses %s, and names the option that was meant", (key) => {
    const message = `options: unknown field "${key}". Did you mean "requireEnded"?`;
    expect(() => checkSpelling({ [key]: true }, known)).toThrow(thrown("bad-argument", message.replace("?", "\\?")));
  });

  it.each(["move", "moves", "requireEn", "requireEndedAt", "quireEnded", "requireEnxxd", "constructor", ""])(
    "lets %j pass",
    (key) => {
      const options = { [key]: true };
      expect(checkSpelling(options, known)).toBe(options);
    },
  );

  it("does not check what has a format", () => {
    const stored = { format: 1, requireEnd: true };
    expect(checkSpelling(stored, known)).toBe(stored);
  });
});

describe("a misspelled option", () => {
  const level = { preset: "saga", moves: 3 };
  const game = createGame(level);
  const state = game.start(1);
  const duel = createDuel(game, { boards: "shared" });
  const board = parseBoard("A.");
  const run = { bot: "random", seed: 1, games: 1 };
  const bots = ["random", "random"];
  const brief = { preset: "saga", width: 6, height: 6, kinds: [] };

  it.each([
    ["start", "boosters", (wrong) => game.start(1, wrong)],
    ["gravity", "throughHoles", (wrong) => gravity(board, wrong)],
    ["refill", "weights", (wrong) => refill(board, createRng(1), { colors: 2, ...wrong })],
    ["place", "hits", (wrong) => place(board, at(0, 0), { kind: "crate", color: null, ...wrong })],
    ["extendLink", "diagonal", (wrong) => extendLink(board, [], at(0, 0), wrong)],
    ["record", "specials", (wrong) => record(game, 1, [], wrong)],
    ["createHistory", "moves", (wrong) => createHistory(game, 1, wrong)],
    ["createDuel", "boards", (wrong) => createDuel(game, wrong)],
    ["a duel's start", "specials", (wrong) => duel.start(1, wrong)],
    ["recordDuel", "maxMoves", (wrong) => recordDuel(duel, 1, [], wrong)],
    ["buildTimeline", "speed", (wrong) => buildTimeline(board, [], wrong)],
    ["a timeline's durations", "swap", (wrong) => buildTimeline(board, [], { durations: wrong })],
    ["pointBurst", "easing", (wrong) => pointBurst({ text: "", x: 0, y: 0 }, 0, wrong)],
    ["createController", "onTurn", (wrong) => createController(game, state, { tileSize: 1, ...wrong })],
    ["playGame", "maxMoves", (wrong) => playGame(game, { ...run, ...wrong })],
    ["simulate", "games", (wrong) => simulate(game, { ...run, ...wrong })],
    ["movesForWinRate", "mechanics", (wrong) => movesForWinRate(game, 0.5, { ...run, ...wrong })],
    ["solve", "maxMoves", (wrong) => solve(game, state, { nodes: 1, ...wrong })],
    ["duelMove", "skill", (wrong) => duelMove(duel, duel.start(1), 0, { ...run, ...wrong })],
    ["playDuel", "maxMoves", (wrong) => playDuel(duel, { bots, seed: 1, ...wrong })],
    ["a side of playDuel", "skill", (wrong) => playDuel(duel, { bots: ["random", { ...run, ...wrong }], seed: 1 })],
    ["generateLevel", "skill", (wrong) => generateLevel(brief, { seed: 1, winRate: 0.5, ...wrong })],
    ["a brief", "kinds", (wrong) => generateLevel({ ...brief, ...wrong }, { seed: 1, winRate: 0.5 })],
    ["checkGame", "runs", (wrong) => checkGame(game, wrong)],
    ["arbPlaythrough", "maxMoves", (wrong) => arbPlaythrough(game, wrong)],
    ["arbBoard", "holes", (wrong) => arbBoard(wrong)],
    ["simulateParallel", "threads", (wrong) => simulateParallel(level, { ...run, ...wrong })],
    ["simulateOnQueue", "waitMs", (wrong) => simulateOnQueue(level, { ...run, ...wrong })],
    ["startWorker", "onError", (wrong) => startWorker(wrong)],
  ])("is refused by %s", async (_, name, call) => {
    const key = name.slice(0, -1);
    await expect(async () => call({ [key]: 1 })).rejects.toThrow(thrown("bad-argument", `"${key}".*"${name}"`));
  });

  it("is the game-error of verify and verifyDuel", () => {
    const verdict = { ok: false, reason: "game-error", error: thrown("bad-argument", '"requireEnded"') };
    expect(verify(game, 1, record(game, 1, []), { requireEnd: true })).toEqual(verdict);
    expect(verifyDuel(duel, 1, recordDuel(duel, 1, []), { requireEnd: true })).toEqual(verdict);
  });

  it("is not found in one object that serves several functions", () => {
    const options = { ...run, skill: 1, maxMoves: 2, boosters: { hammer: 1 }, requireEnded: false, threads: 1 };
    const played = playGame(game, options);
    const replay = record(game, 1, played.moves, options);
    expect(verify(game, 1, replay, options)).toEqual({ ok: true, state: played.state });
    expect(createHistory(game, 1, replay).state).toEqual(game.start(1, options));
    expect(simulate(game, options).totalMoves).toBe(2);
  });
});
