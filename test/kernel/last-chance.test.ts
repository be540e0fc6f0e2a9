import { createGame } from "tilefall";
import { playGame } from "tilefall/bots";
import { record, verify } from "tilefall/replay";
import { describe, expect, it } from "vitest";
import { range } from "../support/chance.js";
import { endOf, scene } from "../support/scene.js";
import { well } from "../support/wells.js";
import { at, booster, drop, hammer, resign, swapOf, thrown, throughJson } from "../support/words.js";

const level = { preset: "matchThree", board: "AABA/CDEC/DECD", refill: false, target: 5000 };
const last = swapOf(at(2, 0), at(3, 0));
const shuffle = booster("shuffle");

describe("a player who is stuck and holds a shuffle", () => {
  const { game, play } = scene(level);
  const { state, events } = play(last);

  it("has a last chance, which takes no step of its own", () => {
    expect(endOf({ state })).toBe("lastChance: stuck");
    expect(events.at(-1)).toMatchObject({ type: "lastChance", reason: "stuck", step: events.at(-2).step });
    expect([game.legalMoves(state), game.hint(state)]).toEqual([[], undefined]);
  });

  it("may only shuffle or resign", () => {
    const reasons = [last, hammer(0, 2), shuffle, resign].map((move) => game.play(state, move).reason);
    expect(reasons).toEqual(["game-over", "game-over", undefined, undefined]);
  });

  it("plays on after the shuffle, from a save too", () => {
    const { state: after } = game.play(game.restore(throughJson(state)), shuffle);
    expect([after.status, "reason" in after, after.boosters.shuffle]).toEqual(["playing", false, 8]);
    expect(() => game.restore({ ...state, reason: undefined })).toThrow(thrown("bad-state", /status/));
  });

  it("ends by resigning as the game would have", () => {
    expect(game.play(state, resign).events).toMatchObject([{ type: "ended", status: "lost", reason: "stuck" }]);
  });

  it("has not finished, for a server", () => {
    const options = { boosters: { shuffle: 1 } };
    expect(verify(game, 1, record(game, 1, [last], options), { ...options, requireEnded: true }).reason).toBe(
      "unfinished",
    );
  });
});

it.each([
  ["has won", () => scene({ ...level, target: 300 }).play(last), "won: stuck"],
  ["has none left", () => scene(level, { boosters: { shuffle: 0, hammer: 1 } }).play(last), "lost: stuck"],
  ["has no arrangement to find", () => scene({ ...level, board: "AABA/CDEF" }).play(last), "lost: stuck"],
  ["plays a drop game", () => well("quadDrop", "AB/BA/AB/BA/AB/BA").play(drop(0)), "over: stuck"],
])("gives no last chance to a player who %s", (_, play, ending) => {
  expect(endOf(play())).toBe(ending);
});

it("offers it only where the shuffle then works", () => {
  const game = createGame({ preset: "matchThree", board: { width: 4, height: 4 }, colors: 5, refill: false });
  let offers = 0;
  for (const seed of range(60)) {
    let state = game.start(seed, { boosters: { shuffle: 9 } });
    while (state.status === "playing" || state.status === "lastChance") {
      offers += Number(state.status === "lastChance");
      const turn = game.play(state, game.hint(state) ?? shuffle);
      expect(turn.reason).toBeUndefined();
      state = turn.state;
    }
  }
  expect(offers).toBeGreaterThan(30);
});

it.each(["random", "greedy", "lookahead"])("is taken by the %s bot", (bot) => {
  const game = createGame(level);
  const boosters = { shuffle: 1 };
  const { moves, state } = playGame(game, { bot, seed: 1, boosters });
  expect([state.boosters.shuffle, state.status]).toEqual([0, "lost"]);
  expect(record(game, 1, moves, { boosters }).score).toBe(state.score);
});
