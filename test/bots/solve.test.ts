import { createGame, presetNames } from "tilefall";
import { playGame, solve } from "tilefall/bots";
import { describe, expect, it } from "vitest";

function follow(game, state, moves) {
  return moves.reduce((before, move) => {
    const turn = game.play(before, move);
    expect(turn.ok).toBe(true);
    return turn.state;
  }, state);
}

/** The best final score, by trying everything. */
function bestScore(game, state) {
  const scores = game.legalMoves(state).map((move) => bestScore(game, game.play(state, move).state));
  return Math.max(state.score, ...scores);
}

describe("solve", () => {
  it.each(presetNames.filter((preset) => !createGame({ preset }).level.clock))(
    "scores what it claims in %s, the same each time",
    (preset) => {
      const game = createGame({ preset });
      const options = { nodes: 1500, maxMoves: 6 };
      const found = solve(game, game.start(1), options);
      expect(follow(game, game.start(1), found.moves)).toMatchObject({ score: found.score, movesPlayed: 6 });
      expect(solve(game, game.start(1), options)).toEqual(found);
    },
  );

  it.each([0, 1, 2, 3, 4, 5])("finds the best score of small board %i", (seed) => {
    const game = createGame({ preset: "sameGame", board: { width: 4, height: 4 }, colors: 3 });
    expect(solve(game, game.start(seed), { nodes: 100_000 }).score).toBe(bestScore(game, game.start(seed)));
  });

  it("clears boards of 8×8 in a few thousand moves tried", () => {
    const game = createGame({ preset: "sameGame", board: { width: 8, height: 8 }, colors: 3 });
    const ends = [0, 1, 2, 3, 4].map((seed) =>
      follow(game, game.start(seed), solve(game, game.start(seed), { nodes: 5000 }).moves),
    );
    expect(ends.map(({ reason }) => reason)).toEqual(Array(5).fill("cleared"));
  });

  it("hoards a color and keeps improving on a full board", () => {
    const game = createGame({ preset: "sameGame" });
    const [short, long] = [8000, 80_000].map((nodes) => solve(game, game.start(1), { nodes }));
    expect(follow(game, game.start(1), long.moves).score).toBe(long.score);
    expect(long.score).toBeGreaterThan(
      Math.max(short.score, 2 * playGame(game, { bot: "greedy", seed: 1 }).state.score),
    );
  });

  it("finds legal moves where a mechanic changes the board under it", () => {
    const painter = {
      name: "painter",
      afterMove(context) {
        const corner = { col: 0, row: 7 };
        if (context.tileAt(corner)) context.place(corner, { kind: "plain", color: context.movesPlayed % 3 });
      },
    };
    const game = createGame({ preset: "sameGame", board: { width: 8, height: 8 }, colors: 4 }, [painter]);
    const { moves, score } = solve(game, game.start(1), { nodes: 30_000 });
    expect(follow(game, game.start(1), moves).score).toBe(score);
  });

  it("wins a level that the greedy bot loses", () => {
    const game = createGame({ preset: "saga", colors: 5, moves: 5, goals: [{ color: 0, count: 40 }] });
    expect(playGame(game, { bot: "greedy", seed: 1 }).state.status).toBe("lost");
    expect(follow(game, game.start(1), solve(game, game.start(1), { nodes: 3000 }).moves).status).toBe("won");
  });

  it("ends the game even with almost no budget", () => {
    const game = createGame({ preset: "sameGame" });
    expect(follow(game, game.start(1), solve(game, game.start(1), { nodes: 1 }).moves).status).not.toBe("playing");
  });

  it("goes on from the middle of a game, and has nothing to add at its end", () => {
    const game = createGame({ preset: "collapse" });
    const { state } = playGame(game, { bot: "random", seed: 1, maxMoves: 3 });
    const found = solve(game, state, { nodes: 2000 });
    const end = follow(game, state, found.moves);
    expect(end.score).toBe(found.score);
    expect(solve(game, end, { nodes: 10 })).toEqual({ moves: [], score: end.score });
  });

  it.each([[undefined], [{}], [{ ms: 1, nodes: 1 }], [{ ms: 0 }], [{ ms: NaN }], [{ nodes: 0.5 }]])(
    "refuses the options %j",
    (options) => {
      const game = createGame({ preset: "sameGame" });
      expect(() => solve(game, game.start(1), options)).toThrow(expect.objectContaining({ code: "bad-argument" }));
    },
  );

  it("refuses a game with a clock", () => {
    const game = createGame({ preset: "sweep" });
    expect(() => solve(game, game.start(1), { nodes: 10 })).toThrow(/turn-based/);
  });
});
