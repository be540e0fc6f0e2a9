import { createGame } from "tilefall";
import { botMove, playGame, simulate, solve } from "tilefall/bots";
import { describe, expect, it } from "vitest";

const PLANNERS = ["lookahead", "expert"];
const THINKERS = ["greedy", ...PLANNERS];

describe("in bubbles", () => {
  const run = { bot: "greedy", games: 6, seed: "test", maxMoves: 120 };

  it("greedy clears the board", () => {
    expect(simulate(createGame({ preset: "bubbles" }), run).endings).toEqual({ cleared: 6 });
  });

  it("greedy keeps a color on the board until its goal is met", () => {
    const level = { preset: "bubbles", board: { width: 6, height: 8 }, goals: [{ color: 0, count: 15 }] };
    expect(simulate(createGame(level), run).endings).toEqual({ goals: 6 });
  });

  it.each(THINKERS)("%s clears the last bubbles, though adding more would score more", (bot) => {
    const game = createGame({ preset: "bubbles", board: ["AA.....A", ...Array(5).fill("........")] });
    expect(playGame(game, { bot, seed: 1, maxMoves: 3 }).state.reason).toBe("cleared");
  });

  it("the solver clears the board, and does not draw the game out", () => {
    const game = createGame({ preset: "bubbles", board: { width: 6, height: 8 }, colors: 3 });
    const { moves } = solve(game, game.start(1), { nodes: 600 });
    expect(moves.reduce((state, move) => game.play(state, move).state, game.start(1)).reason).toBe("cleared");
    expect(moves.length).toBeLessThan(30);
  });
});

describe("in blocks", () => {
  it("lookahead lasts 60 moves, and a game that is cut off is reported as unfinished", () => {
    const report = simulate(createGame({ preset: "blocks" }), { bot: "lookahead", games: 2, seed: 1, maxMoves: 60 });
    expect([report.totalMoves, report.endings]).toEqual([120, { unfinished: 2 }]);
  });

  it.each(PLANNERS)("%s fills one row with its whole hand, where no single piece would show the way", (bot) => {
    const game = createGame({
      preset: "blocks",
      board: { width: 9, height: 4 },
      shapes: ["XXX"],
      pieces: ["AAA", "BBB", "CCC"],
      goals: [0, 1, 2].map((color) => ({ color, count: 3 })),
    });
    expect(playGame(game, { bot, seed: 1, maxMoves: 3 }).state.status).toBe("won");
  });

  it.each(THINKERS)("%s builds toward the line through a goal's tile", (bot) => {
    const rows = [".....", ".....", "..j..", ".....", "....."];
    const game = createGame({
      preset: "blocks",
      board: { width: 5, height: 5 },
      shapes: ["X"],
      layers: [{ rows, legend: { j: { kind: "jelly" } } }],
      goals: [{ kind: "jelly" }],
    });
    expect(playGame(game, { bot, seed: 1, maxMoves: 7 }).state.status).toBe("won");
  });
});

it.each(["blocks", "bubbles"])("no bot's move in %s depends on the generator", (preset) => {
  const game = createGame({ preset });
  const { state } = playGame(game, { bot: "random", seed: 1, maxMoves: 5 });
  for (const bot of [...THINKERS, "casual"]) {
    const moves = [state, { ...state, rng: game.start(2).rng }].map((each) => botMove(game, each, { bot, seed: 1 }));
    expect(game.play(state, moves[0]).ok).toBe(true);
    expect(moves[1]).toEqual(moves[0]);
  }
});
