import { createGame } from "tilefall";
import { playGame, simulate } from "tilefall/bots";
import { expect, it } from "vitest";

const level = { preset: "blast", board: { width: 6, height: 6 }, colors: 4, goals: [{ color: 0, count: 40 }] };

it("needs fewer moves than lookahead", () => {
  const [lookahead, expert] = ["lookahead", "expert"].map((bot) =>
    simulate(createGame(level), { bot, games: 10, seed: 1 }),
  );
  expect(expert.winRate).toBe(1);
  expect(expert.totalMoves).toBeLessThan(lookahead.totalMoves);
});

it("plays the same moves under every move limit", () => {
  const [short, long] = [3, 30].map((moves) =>
    playGame(createGame({ ...level, moves }), { bot: "expert", seed: 1, maxMoves: 3 }),
  );
  expect(short.moves.slice(0, 3)).toEqual(long.moves);
});

it("takes a win although more ingredients keep coming", () => {
  const rows = ["s.s.s", ".....", ".....", ".....", "eeeee"];
  const legend = { e: { kind: "exit" }, s: { kind: "spawner", data: { kinds: ["ingredient"], every: 2, most: 3 } } };
  const goals = [{ kind: "ingredient", count: 2 }];
  const game = createGame({
    ...level,
    board: { width: 5, height: 5 },
    colors: 3,
    moves: 15,
    goals,
    layers: [{ rows, legend }],
  });
  expect(simulate(game, { bot: "expert", games: 4, seed: 1 }).winRate).toBe(1);
});

it("does not put off a clearing where pieces slide", () => {
  const [greedy, expert] = ["greedy", "expert"].map(
    (bot) =>
      simulate(createGame({ preset: "panels", pace: true, rise: { ticks: 360 } }), {
        bot,
        games: 10,
        seed: 1,
        maxMoves: 12,
      }).meanScore,
  );
  expect(expert).toBeGreaterThan(greedy);
});
