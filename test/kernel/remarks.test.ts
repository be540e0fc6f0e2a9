// The events `star` and `shuffled`, which only tell of what other events have done.
import { createGame } from "tilefall";
import { describe, expect, it } from "vitest";
import { at, booster, eventsOf, swapOf, tick } from "../support/words.js";

/** All the events of a game in which every move is the hint, and its last state. */
function playOut(game, seed) {
  const events = [];
  let state = game.start(seed);
  while (state.status === "playing") {
    const turn = game.play(state, state.isMoving ? tick(7) : game.hint(state));
    events.push(...turn.events);
    ({ state } = turn);
  }
  return { events, state };
}

describe("star", () => {
  const stars = Array.from({ length: 60 }, (_, place) => 50 * (place + 1) ** 2);
  const bonus = { name: "m", scoring: { own: { points: ({ size }) => 10 * size, win: () => 30_000 } } };
  const level = { preset: "saga", moves: 12, goals: [{ color: 0, count: 8 }], scoring: "own", finale: ["wrapped"] };

  it.each([{}, { pace: true }])("follows the points that earn it, through the finale and the bonus: %j", (fields) => {
    const { events, state } = playOut(createGame({ ...level, ...fields, stars }, [bonus]), 1);
    expect([state.status, events.at(-1).type, events.at(-2).type]).toEqual(["won", "ended", "star"]);
    expect(eventsOf({ events }, "star").map((star) => star.stars)).toEqual(
      stars.slice(0, state.stars).map((_, place) => place + 1),
    );
    let scored;
    for (const event of events) {
      if (event.type === "scored") scored = event;
      if (event.type !== "star") continue;
      expect([event.step, event.wave, event.tick]).toEqual([scored.step, scored.wave, scored.tick]);
      expect(stars[event.stars - 1]).toSatisfy(
        (needed) => needed <= scored.total && needed > scored.total - scored.points,
      );
    }
  });

  it("changes no other event but for its source", () => {
    const told = (fields) =>
      playOut(createGame({ ...level, ...fields }, [bonus]), 2)
        .events.filter(({ type }) => type !== "star")
        .map(({ source, ...event }) => event);
    expect(told({ stars })).toEqual(told({}));
  });

  it("is told again once it has been lost, and never for a score of 0", () => {
    const moves = { pay: { make: (context, points) => context.score(points) } };
    const game = createGame({ preset: "saga", stars: [0, 100] }, [{ name: "m", moves }]);
    let state = game.start(1);
    const told = [100, 1, -2, 1].map((data) => {
      const turn = game.play(state, { type: "custom", name: "pay", data });
      ({ state } = turn);
      return eventsOf(turn, "star").map((star) => star.stars);
    });
    expect(told).toEqual([[2], [], [], [2]]);
  });
});

describe("shuffled", () => {
  const stepsOf = (events) => [...new Set(events.map(({ step }) => step))];
  function expectTold(turn) {
    const moved = eventsOf(turn, "moved").filter(({ cause }) => cause === "shuffle");
    expect(eventsOf(turn, "shuffled").map(({ step }) => step)).toEqual(stepsOf(moved));
    expect(moved.length).toBeGreaterThan(0);
  }

  it("tells of a booster's shuffle, and of a mechanic's", () => {
    const game = createGame({ preset: "saga" }, [{ name: "m", afterMove: (context) => context.shuffle() }]);
    const state = game.start(1, { boosters: { shuffle: 1 } });
    expectTold(game.play(state, booster("shuffle")));
    expectTold(game.play(state, game.hint(state)));
  });

  it.each([{}, { pace: true }])("tells of a stuck board's: %j", (fields) => {
    const game = createGame({ preset: "shaped", board: "AABA/BCDE/CDBF", refill: false, colors: 6, ...fields });
    const turn = game.play(game.start(1), swapOf(at(2, 0), at(3, 0)));
    expectTold(turn.state.isMoving ? game.play(turn.state, tick(600)) : turn);
  });

  it("does not come if no arrangement is found", () => {
    const game = createGame({ preset: "shaped", board: "AABA/CDEF", refill: false, colors: 6 });
    const turn = game.play(game.start(1), swapOf(at(2, 0), at(3, 0)));
    expect([turn.state.reason, eventsOf(turn, "shuffled")]).toEqual(["stuck", []]);
  });
});
