import { createGame, listTiles } from "tilefall";
import { movesForWinRate, playDuel, playGame, simulate } from "tilefall/bots";
import { createDuel, recordDuel, verifyDuel } from "tilefall/duel";
import { verify } from "tilefall/replay";
import { arbPlaythrough, checkGame } from "tilefall/testing";
import { describe, expect, it } from "vitest";
import purse from "../node/fixtures/purse.mjs";
import { EVERY_START, expectEveryStart } from "../support/start-options.js";
import { thrown } from "../support/words.js";

const game = createGame({ preset: "saga", moves: 4, target: 100_000 }, [purse]);
const start = EVERY_START;
const run = { bot: "greedy", games: 3, seed: 1 };

describe("the start options", () => {
  it("give playGame the deal of start", () => {
    expect(playGame(game, { ...run, ...start, maxMoves: 0 }).state).toStrictEqual(game.start(1, start));
  });

  // A long run plays its samples again, and a short one keeps their moves.
  it.each([3, 51])("hold in all %i games of a run, and in its samples", (games) => {
    const { winRate, samples } = simulate(game, { ...run, ...start, games });
    expect([simulate(game, run).winRate, winRate]).toEqual([0, 1]);
    for (const sample of samples) {
      expectEveryStart(sample);
      expect(verify(game, sample.seed, sample, start).ok).toBe(true);
    }
  });

  it("count in the search for a move limit", () => {
    expect(movesForWinRate(game, 1, { ...run, ...start, boosters: undefined })).toBe(2);
    const bot = (state) => {
      if (state.movesPlayed === 0) expect(state).toMatchObject({ ...dealt, movesLeft: state.movesLeft });
      return game.hint(state) ?? { type: "booster", name: "extraMoves" };
    };
    const { rng, ...dealt } = game.start("1/0", start);
    expect(movesForWinRate(game, 1, { ...run, ...start, games: 1, bot })).toBe(1);
  });

  it.each([
    { specials: ["nothing"] },
    { specials: null },
    { luck: 2 },
    { mechanics: { nobody: 1 } },
    { boosters: { wand: 1 } },
  ])("are refused as start refuses them: %j", (wrong) => {
    for (const call of [simulate, playGame, checkGame, arbPlaythrough]) {
      expect(() => call(game, { ...run, ...wrong })).toThrow(thrown("bad-argument", Object.keys(wrong)[0]));
    }
  });

  it("name no module for a game that was made without it", () => {
    const call = () => simulate(createGame({ preset: "saga" }), { ...run, mechanics: "./purse.js" });
    expect(call).toThrow(thrown("bad-argument", /createGame/));
  });
});

describe("the start options of a duel", () => {
  const duel = createDuel(game, { boards: "shared" });
  const { boosters, ...start } = EVERY_START;

  it("are those of its board", () => {
    const [dealt] = duel.start(1, start).games;
    expect(dealt).toStrictEqual(game.start(1, start));
    expect(listTiles(dealt.board).filter(({ tile }) => tile.kind === "colorBomb")).toHaveLength(1);
  });

  it("hold for its bots, its replay and its verdict", () => {
    const { moves, state } = playDuel(duel, { bots: ["greedy", "random"], seed: 1, ...start });
    const replay = recordDuel(duel, 1, moves, start);
    expect(state.scores[0]).toBeGreaterThan(50_000);
    expect(replay).toMatchObject(start);
    expect(verifyDuel(duel, 1, replay, start)).toEqual({ ok: true, state });
    expect(verifyDuel(duel, 1, replay).ok).toBe(false);
  });

  it("have no boosters", () => {
    expect(() => duel.start(1, { boosters })).toThrow(thrown("bad-argument", /left out of a duel/));
    const options = { bots: ["random", "random"], seed: 1, boosters };
    expect(() => playDuel(duel, options)).toThrow(thrown("bad-argument", /left out of a duel/));
  });
});
