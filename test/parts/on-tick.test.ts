import { createGame } from "tilefall";
import { playGame } from "tilefall/bots";
import { defineGame, matchThree, ticks, mechanics } from "tilefall/lean";
import { record, verify } from "tilefall/replay";
import { checkGame } from "tilefall/testing";
import { describe, expect, it } from "vitest";
import { endOf, scene } from "../support/scene.js";
import { well } from "../support/wells.js";
import { at, drop, eventsOf, pointsOf, thrownBy, tick } from "../support/words.js";

const timer = {
  name: "timer",
  tickEvery: 60,
  onTick(context, elapsed) {
    context.score(1);
    context.hit([at(0, 7)]);
    if (elapsed === 600) context.end("time-up");
  },
};

describe("onTick", () => {
  it("gives a game of any input the move tick, which spends no move", () => {
    const { play } = scene({ preset: "matchThree", moves: 5 }, { mechanics: [timer] });
    expect(play(tick(59))).toMatchObject({ events: [], state: { ticks: 59 } });
    const turn = play(tick(59), tick(1));
    expect([turn.state.movesLeft, eventsOf(turn, "removed")[0].cause]).toEqual([5, "timer"]);
    expect([endOf(play(tick(3600))), play(tick(3600)).state.ticks]).toEqual(["over: time-up", 600]);
  });

  it.each([{ preset: "matchThree" }, { preset: "sweep" }, { preset: "pairs", clock: { fallTicks: 7, sweepTicks: 0 } }])(
    "makes a long tick the same as many short ones, in %j",
    (level) => {
      const { game, play } = scene(level, { mechanics: [timer, { name: "idle", onTick: () => undefined }] });
      expect(play(tick(250)).state).toEqual(play(...Array(50).fill(tick(5))).state);
      checkGame(game, { runs: 2, seed: 1 });
    },
  );

  it("has bots let time pass, in a game that verifies", () => {
    const game = createGame({ preset: "matchThree" }, [timer]);
    const { moves, state } = playGame(game, { bot: "random", seed: 1 });
    expect([state.reason, verify(game, 1, record(game, 1, moves)).ok]).toEqual(["time-up", true]);
  });

  it("names the import that a lean game needs, and the mechanic that fails", () => {
    expect(thrownBy(() => defineGame(matchThree, {}, [mechanics, timer])).message).toContain("import { ticks }");
    const game = defineGame(matchThree, {}, [
      mechanics,
      ticks,
      { name: "clumsy", onTick: (context) => context.score(0.5) },
    ]);
    expect(thrownBy(() => game.play(game.start(1), tick(1)))).toMatchObject({ code: "bad-mechanic" });
  });
});

describe("scoring by the wave", () => {
  const play = (wave) => {
    const mechanics = [{ name: "own", scoring: { own: { points: () => 1, wave } } }];
    const fields = { scoring: "own", pieces: ["B/A"], kinds: { rubble: { like: "garbage" } } };
    return well("pairs", "AB/AB/ABx", fields, { mechanics }).play(drop(0));
  };

  it("sees all of a wave at once, and adds to the points of its matches", () => {
    const seen = [];
    const turn = play(({ wave, matches, cleared, removed, removedBefore }) => {
      seen.push([wave, matches.map(({ color }) => color), cleared, removed("garbage"), removedBefore("garbage")]);
      return 100 * wave;
    });
    expect(seen).toEqual([
      [1, [0], 4, 0, 0],
      [2, [1], 4, 1, 0],
    ]);
    expect(pointsOf(turn)).toEqual([1, 100, 1, 200]);
  });

  it("must give whole points", () => {
    expect(thrownBy(() => play(() => NaN)).code).toBe("bad-mechanic");
  });
});
