import { createGame, presetNames, tileAt } from "tilefall";
import { botNames, playGame, simulate } from "tilefall/bots";
import { verify } from "tilefall/replay";
import { describe, expect, it } from "vitest";

const level = {
  preset: "saga",
  colors: 5,
  moves: 8,
  goals: [
    { color: 0, count: 25 },
    { color: 1, count: 5 },
  ],
};
const sum = (numbers) => numbers.reduce((total, each) => total + each, 0);

/** The games of a run, played again through the public `play`, with their events. */
function replayRun(game, { games, seed, ...options }) {
  return Array.from({ length: games }, (_, index) => {
    let state = game.start(`${seed}/${index}`);
    const turns = playGame(game, { ...options, seed: `${seed}/${index}` }).moves.map((move) => {
      const turn = game.play(state, move);
      state = turn.state;
      return turn.events;
    });
    return { state, turns };
  });
}

describe.each(botNames)("the %s bot", (bot) => {
  it.each(presetNames)("plays %s, with a report that is JSON and samples that verify", (preset) => {
    const game = createGame({ preset });
    const maxMoves = ["random", "greedy"].includes(bot) ? 6 : bot === "expert" ? 1 : 3;
    const report = simulate(game, { bot, games: 2, seed: 1, maxMoves });
    expect(JSON.parse(JSON.stringify(report))).toStrictEqual(report);
    expect(report.totalMoves).toBeGreaterThan(maxMoves);
    const scores = report.samples.map((sample) => verify(game, sample.seed, sample).state.score);
    expect(sum(scores) / 2).toBe(report.meanScore);
  });
});

describe("a report", () => {
  const game = createGame(level);
  const options = { bot: "random", games: 100, seed: "report" };
  const report = simulate(game, options);
  const played = replayRun(game, options);
  const states = played.map(({ state }) => state);
  const turns = played.flatMap((each) => each.turns);
  const lost = states.filter(({ status }) => status === "lost");

  it("counts wins, moves, points and endings", () => {
    expect(lost.length).toBeGreaterThan(0);
    expect(report).toMatchObject({
      games: 100,
      wins: 100 - lost.length,
      winRate: (100 - lost.length) / 100,
      totalMoves: turns.length,
      meanScore: sum(states.map(({ score }) => score)) / 100,
      endings: { goals: 100 - lost.length, "out-of-moves": lost.length },
    });
  });

  it("says what the lost games left of each goal", () => {
    const left = [0, 1].map((goal) => lost.map(({ goals }) => goals[goal].left));
    expect(report.goalsLeft).toEqual(
      left.map((each, color) => ({
        color,
        meanLeft: sum(each) / lost.length,
        unmetRate: each.filter(Boolean).length / lost.length,
      })),
    );
  });

  it("counts the waves of each move", () => {
    const waves = turns.map((events) => events.at(-1).wave);
    expect(report.cascades).toHaveLength(Math.max(...waves) + 1);
    expect(report.cascades).toEqual(report.cascades.map((_, n) => waves.filter((each) => each === n).length));
  });

  it("has percentiles that are exact under 10,000, and keep four digits above", () => {
    const odd = { name: "odd", afterMove: (context) => context.score(context.draw(3000) - 400) };
    const wide = createGame({ preset: "matchThree", moves: 6 }, [odd]);
    const scores = replayRun(wide, options).map(({ state }) => state.score);
    scores.sort((a, b) => a - b);
    expect([scores[10] < 10_000, scores[90] > 10_000]).toEqual([true, true]);
    const inner = scores.slice(0, 99).map((score) => (score < 10_000 ? score : score - (score % 10)));
    expect(simulate(wide, options).scorePercentiles).toEqual([scores[0], ...inner, scores[99]]);
  });

  it("has the best win and the worst loss as samples", () => {
    const scoresOf = (wanted) => states.filter(({ status }) => status === wanted).map(({ score }) => score);
    expect(report.samples).toMatchObject([
      { status: "won", score: Math.max(...scoresOf("won")) },
      { status: "lost", score: Math.min(...scoresOf("lost")) },
    ]);
  });

  it("maps where pieces were cleared and counts shuffles, on a board with a hole", () => {
    const small = createGame({ preset: "matchThree", board: "#???/????/????/????", colors: 5, whenStuck: "shuffle" });
    const run = { ...options, games: 300, maxMoves: 4 };
    const games = replayRun(small, run);
    const events = games.flatMap(({ turns }) => turns.flat());
    const cleared = (col, row) =>
      events.filter(({ type, at }) => type === "removed" && at.col === col && at.row === row);
    const { board } = small.start(0);
    const { heat, shuffles, shuffleRate } = simulate(small, run);
    expect(heat).toEqual(
      [0, 1, 2, 3].map((row) =>
        [0, 1, 2, 3].map((col) => (tileAt(board, { col, row }) ? cleared(col, row).length / 300 : null)),
      ),
    );
    const counts = games.map(
      ({ turns }) => turns.filter((turn) => turn.some(({ cause }) => cause === "shuffle")).length,
    );
    expect(sum(counts)).toBeGreaterThan(0);
    expect([shuffles, shuffleRate]).toEqual([sum(counts), counts.filter(Boolean).length / 300]);
  });

  it("stays the same size, however many games", () => {
    const size = (games) =>
      JSON.stringify(simulate(createGame({ preset: "twist", moves: 1 }), { ...options, games })).length;
    expect(size(3000)).toBeLessThan(1.5 * size(300));
  });
});

describe("simulate", () => {
  const game = createGame({ preset: "dragMatch" });
  const options = { bot: "random", games: 3, seed: 1, maxMoves: 5 };

  it("stops an endless game at maxMoves, and claims a target that it has reached by then", () => {
    expect(simulate(game, options)).toMatchObject({ totalMoves: 15, wins: 0, endings: { unfinished: 3 } });
    const reached = simulate(createGame({ preset: "dragMatch", target: 100 }), options);
    expect(reached).toMatchObject({ wins: 3, endings: { resigned: 3 } });
  });

  it("takes the longest seeds, and tells them apart", () => {
    const [a, b] = ["a", "b"].map((last) => simulate(game, { ...options, seed: "x".repeat(999) + last }));
    expect(a.heat).not.toEqual(b.heat);
    expect(verify(game, a.samples[0].seed, a.samples[0]).ok).toBe(true);
  });

  it("refuses to report on a mechanic that plays differently each time", () => {
    let calls = 0;
    const moody = createGame({ preset: "twist" }, [{ name: "moody", afterMove: (context) => context.score(calls++) }]);
    expect(() => simulate(moody, options)).toThrow(expect.objectContaining({ code: "bad-mechanic" }));
  });

  it.each([3, 60])("refuses to report on a mechanic that changes which moves are legal, in %i games", (games) => {
    let calls = 0;
    const afterMove = (context) => {
      if (calls++ % 4 === 0) context.shuffle();
    };
    const moody = createGame({ preset: "matchThree" }, [{ name: "moody", afterMove }]);
    expect(() => simulate(moody, { ...options, games, maxMoves: 25 })).toThrow(
      expect.objectContaining({ code: "bad-mechanic" }),
    );
  });

  it.each([
    [{ bot: "gready" }, 'Did you mean "greedy"?'],
    [{ bot: undefined }, "random, greedy, lookahead"],
    [{ games: 0 }, "games must be an integer from 1"],
    [{ games: 1e9 }, "games must be an integer from 1"],
    [{ seed: undefined }, "seed must be"],
    [{ maxMoves: Infinity }, "maxMoves must be"],
    [{ boosters: { hamer: 1 } }, 'Did you mean "hammer"?'],
  ])("refuses %o", (change, message) => {
    const expected = expect.objectContaining({ code: "bad-argument", message: expect.stringContaining(message) });
    expect(() => simulate(game, { ...options, ...change })).toThrow(expected);
  });

  it("refuses a level in place of a game", () => {
    expect(() => simulate(level, options)).toThrow("game must be a game from createGame");
  });
});
