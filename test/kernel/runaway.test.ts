import { createGame } from "tilefall";
import { record } from "tilefall/replay";
import { checkGame } from "tilefall/testing";
import { describe, expect, it } from "vitest";
import { range } from "../support/chance.js";
import { endOf, layersAt, scene } from "../support/scene.js";
import { at, eventsOf, hammer, thrown } from "../support/words.js";

const lastWave = ({ events }) => events.at(-1).wave;

describe("built-in parts come to rest", () => {
  it("where a spawner pours ingredients onto an exit: from wave 50 it brings plain pieces", () => {
    const board = "ABC/BCA";
    const layers = layersAt(board, { "00": { kind: "spawner", data: { kinds: ["ingredient"] } }, "01": "exit" });
    const turn = scene({ preset: "saga", board, layers, mustMatch: false }).play(hammer(0, 0), hammer(0, 1));
    const brought = eventsOf(turn, "spawned").filter(({ tile }) => tile.kind === "ingredient");
    expect([turn.state.status, brought.at(-1).wave]).toEqual(["playing", 49]);
  });

  it("where a wave takes one match: from wave 50 it takes them all", () => {
    const { game, state } = scene({ preset: "matchThree", board: { width: 40, height: 40 }, colors: 3, clears: "one" });
    const turn = range(6)
      .map((place) => game.play(state, game.legalMoves(state).at(-1 - place)))
      .find((each) => lastWave(each) > 50);
    expect([49, 50].map((wave) => eventsOf(turn, "matched", wave).length > 1)).toEqual([false, true]);
  });

  it("where no refill can avoid a match: after wave 1,000 none comes until the next move", () => {
    const board = [...Array(7).fill("........"), "ABABABAB"];
    const level = {
      preset: "matchThree",
      board,
      colors: 3,
      match: { group: 2, diagonal: true },
      mustMatch: false,
      input: "path",
      whenStuck: "end",
    };
    const { game, play } = scene(level);
    const turn = play(hammer(0, 7));
    expect([turn.state.reason === "runaway", lastWave(turn) > 1000]).toEqual([false, true]);
    expect(record(game, 1, [hammer(0, 7)], { boosters: { hammer: 1 } }).score).toBe(turn.state.score);

    const watched = scene(level, { mechanics: [{ name: "watcher", onWave: () => undefined }] }).play(hammer(0, 7));
    expect([endOf(watched), watched.events]).toEqual([endOf(turn), turn.events]);
  });
});

describe("a mechanic that never lets the board rest", () => {
  const mechanics = [{ name: "restless", onRest: (context) => context.hit([at(0, 0)]) }];
  const level = { preset: "matchThree", board: { width: 5, height: 5 } };

  it.each([
    [{ target: 100 }, "lost: runaway"],
    [{ goals: [{ color: 0, count: 1 }] }, "lost: runaway"],
    [{}, "over: runaway"],
  ])("wins nothing in %j", (fields, ending) => {
    expect(endOf(scene({ ...level, ...fields }, { mechanics }).play(hammer(1, 1)))).toBe(ending);
  });

  it("fails checkGame", () => {
    expect(() => checkGame(createGame(level, mechanics), { runs: 2, seed: 1, maxMoves: 5 })).toThrow(
      thrown("check-failed", /runaway/),
    );
  });
});
