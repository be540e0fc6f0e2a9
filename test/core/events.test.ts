import {
  applyEvents,
  clear,
  concatEvents,
  createGame,
  createRng,
  gravity,
  parseBoard,
  refill,
  score,
  swap,
} from "tilefall";
import { describe, expect, it } from "vitest";
import { joinEvents } from "../../src/board/apply-events.js";
import { at, show, tap, thrownBy } from "../support/words.js";

describe("concatEvents", () => {
  it("gives each list its own steps, so that the whole rebuilds the last board", () => {
    const board = parseBoard("A/B");
    const cleared = clear(board, [at(0, 1)]);
    const fallen = gravity(cleared.board);
    const filled = refill(fallen.board, createRng(1), { colors: 3 });
    const events = concatEvents(cleared.events, [], fallen.events, filled.events);
    expect(events.map(({ type, step }) => `${step} ${type}`)).toEqual(["0 removed", "1 moved", "2 spawned"]);
    expect(applyEvents(board, events)).toEqual(filled.board);
  });

  it("keeps each source pointing at its match", () => {
    const game = createGame({ preset: "sameGame", board: "AABBC" });
    const first = game.play(game.start(1), tap(0, 0));
    const events = concatEvents(first.events, game.play(first.state, tap(0, 0)).events);
    const removed = events.filter(({ type }) => type === "removed");
    expect(removed.map(({ source }) => events[source])).toMatchObject(
      [0, 0, 1, 1].map((color) => ({ type: "matched", color })),
    );
  });

  it("keeps the first total, and adds the points of each later event to it", () => {
    const board = parseBoard("A");
    const lists = [score(board, 10, null, 100), score(board, 5, null), score(board, -20, null, 7)].map(
      ({ events }) => events,
    );
    const totalsOf = (events) => events.map(({ total }) => total);
    expect(totalsOf(concatEvents([], ...lists))).toEqual([110, 115, 95]);
    expect(totalsOf(concatEvents(lists[0], concatEvents(lists[1], lists[2])))).toEqual([110, 115, 95]);
    expect(totalsOf(lists.flat())).toEqual([110, 5, -13]);
  });

  it("goes on from a first total of 0", () => {
    const board = parseBoard("A");
    expect(concatEvents(score(board, -5, null, 5).events, score(board, 3, null, 50).events)[1].total).toBe(3);
  });

  it("leaves the totals of a game's turns as they are", () => {
    const game = createGame({ preset: "sameGame", board: "AAABBBCCC" });
    const first = game.play(game.start(1), tap(0, 0));
    const second = game.play(first.state, tap(0, 0));
    const scored = concatEvents(first.events, second.events).filter(({ type }) => type === "scored");
    expect(scored.map(({ total }) => total)).toEqual([first.state.score, second.state.score]);
  });

  it("gives no events for no lists", () => {
    expect(concatEvents()).toEqual([]);
  });
});

describe("joinEvents", () => {
  it("leaves each total alone, since the lists of a duel may be of two players", () => {
    const board = parseBoard("A");
    expect(joinEvents(score(board, 10, null, 100).events, score(board, 5, null).events)).toMatchObject([
      { step: 0, total: 110 },
      { step: 1, total: 5 },
    ]);
  });
});

describe("applyEvents", () => {
  const board = parseBoard("AB");
  const { events } = swap(board, at(0, 0), at(1, 0));

  it("makes the moves of one step together, and passes over types that it does not know", () => {
    expect(show(applyEvents(board, [{ type: "confetti", step: 0, wave: 0 }, ...events]))).toBe("BA");
  });

  it.each([
    ["events of another board", [...events, ...events], /is not where events\[2\] says/],
    ["half a step", events.slice(0, 1), /not free/],
    ["what is no list", {}, /must be a list of events/],
    ["a list of something else", [null], /must be a list of events/],
  ])("refuses %s", (_, wrong, message) => {
    expect(thrownBy(() => applyEvents(board, wrong))).toMatchObject({
      code: "bad-argument",
      message: expect.stringMatching(message),
    });
  });
});
