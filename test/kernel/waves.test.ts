import { createGame, findMatches } from "tilefall";
import { describe, expect, it } from "vitest";
import { range } from "../support/chance.js";
import { playAll, scene } from "../support/scene.js";
import { at, eventsOf, show, swapOf } from "../support/words.js";

describe("a turn", () => {
  it("is the move in wave 0, and then a clearing and a fall in each wave", () => {
    const { events } = scene({ preset: "matchThree", board: "C.../DBB./AABA", refill: false }).play(
      swapOf(at(2, 2), at(3, 2)),
    );
    const phases = events.map(({ wave, step, type, cause }) => [wave, step, type, cause].join(" ").trim());
    expect([...new Set(phases)]).toEqual([
      "0 0 moved swap",
      "1 1 matched",
      "1 1 removed match",
      "1 1 scored match",
      "1 2 moved fall",
      "2 3 matched",
      "2 3 removed match",
      "2 3 scored match",
      "2 4 ended",
    ]);
  });

  it("marks all matches before it clears any", () => {
    const turn = scene({ preset: "matchThree", board: "**A*/**A*/AABA", refill: false }).play(
      swapOf(at(2, 2), at(3, 2)),
    );
    expect(eventsOf(turn, "matched", 1).map(({ cells }) => cells.length)).toEqual([3, 3]);
    expect(eventsOf(turn, "removed", 1)).toHaveLength(5);
  });
});

describe("a cascade that feeds itself", () => {
  it.each([
    { preset: "matchThree", colors: 3, weights: [1000, 1, 1] },
    { preset: "matchThree", colors: 3, match: { group: 3 }, board: { width: 14, height: 14 } },
    { preset: "shaped", colors: 3, weights: [1000, 1, 1], moves: null, target: null },
    { preset: "saga", colors: 3, weights: [1000, 1, 1] },
  ])("gets no refill from wave 50 until it has died down, and ends full and at rest: %j", (level) => {
    const game = createGame(level);
    const turns = range(3).map((seed) => playAll(game, game.start(seed), [game.hint(game.start(seed))]));
    const long = turns.filter(({ events }) => events.at(-1).wave >= 50);
    expect(long).not.toEqual([]);
    for (const turn of long) {
      const last = turn.events.at(-1).wave;
      const refilled = eventsOf(turn, "spawned").flatMap(({ cause, wave }) =>
        cause === "refill" && wave >= 49 ? [wave] : [],
      );
      expect([...new Set(refilled)]).toEqual([49, last]);
      expect(turn.state.status).toBe("playing");
      expect(show(turn.state.board)).not.toContain(".");
      expect(findMatches(turn.state.board, game.level.match)).toEqual([]);
    }
    expect(long.flatMap((turn) => eventsOf(turn, "changed", turn.events.at(-1).wave))).not.toEqual([]);
  });
});
