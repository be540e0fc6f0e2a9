import { createGame } from "tilefall";
import { playGame, simulate, solve } from "tilefall/bots";
import { generatePuzzle } from "tilefall/generate";
import { verify } from "tilefall/replay";
import { expect, it } from "vitest";
import { playOn } from "../support/pace.js";
import { thrown, tick } from "../support/words.js";

const level = { preset: "rockets", board: { width: 6, height: 6 }, moves: 6, goals: [{ color: 0, count: 15 }] };

it.each([
  ["random", level],
  ["greedy", level],
  ["casual", level],
  ["lookahead", level],
  ["random", { preset: "matchThree", board: { width: 4, height: 4 }, moves: 30 }],
  ["greedy", { preset: "pairs", moves: 20, clock: { fallTicks: 20, sweepTicks: 0 } }],
])("%s reports on a paced level as on the turn-based one", (bot, fields) => {
  const game = createGame({ ...fields, pace: true });
  const options = { bot, games: bot === "lookahead" ? 2 : 8, seed: 1 };
  const { samples, ...report } = simulate(game, options);
  expect(simulate(createGame(fields), options)).toMatchObject(report);
  for (const sample of samples) expect(verify(game, sample.seed, sample).ok).toBe(true);
});

it("thinks for a second between moves where time runs out", () => {
  const { state } = playGame(createGame({ preset: "saga", pace: true, time: 1200 }), { bot: "greedy", seed: 1 });
  expect(state.reason).toBe("out-of-time");
  expect(state.movesPlayed).toBeGreaterThan(4);
  expect(state.movesPlayed).toBeLessThan(1200 / 60);
});

it("shows a user's bot only boards at rest, and stops one that only waits", () => {
  const game = createGame({ ...level, pace: true });
  const seen = [];
  playGame(game, { bot: (state) => (seen.push(state.isMoving), game.hint(state)), seed: 1 });
  expect(new Set(seen)).toEqual(new Set([false]));
  expect(() => playGame(game, { bot: () => tick(1), seed: 1 })).toThrow(thrown("bad-bot", /none a board move/));
});

it("solves a paced level from any state, with the waits between its moves", () => {
  const [game, plain] = [createGame({ ...level, pace: true }), createGame(level)];
  const first = game.hint(game.start(1));
  const { state } = game.play(game.start(1), first);
  const { moves, score } = solve(game, state, { nodes: 500 });
  expect(playOn(game, state, ...moves).state).toMatchObject({ score, isMoving: false });
  expect(moves.filter(({ type }) => type !== "tick")).toEqual(
    solve(plain, plain.play(plain.start(1), first).state, { nodes: 500 }).moves,
  );
  const timed = createGame({ ...level, time: 100 });
  expect(() => solve(timed, timed.start(1), { nodes: 1 })).toThrow(thrown("bad-argument", /turn-based/));
});

it("makes a paced puzzle, with the waits between its moves", () => {
  const puzzle = generatePuzzle({ preset: "sameGame", board: { width: 5, height: 5 }, pace: true }, 1);
  const game = createGame(puzzle.level);
  expect(playOn(game, game.start(0), ...puzzle.moves).state.reason).toBe("cleared");
});
