import { applyEvents, clear, concatEvents, gravity, parseBoard, score } from "tilefall";
import { buildTimeline, sample } from "tilefall/timeline";
import { expect, it } from "vitest";
import { at, thrownBy } from "../support/words.js";

const board = parseBoard("B.#/AAA/CBB", { walls: [{ from: at(0, 0), to: at(1, 0) }] });

it("emits one event, and leaves the board as it is", () => {
  expect(score(board, 30, at(1, 1))).toEqual({
    board,
    events: [{ type: "scored", step: 0, wave: 0, points: 30, total: 30, at: at(1, 1), cause: "match" }],
  });
});

it("makes a bonus of points that have no cell", () => {
  expect(score(board, 500, null).events).toMatchObject([{ at: null, cause: "bonus" }]);
});

it.each([
  [30, 100, 130],
  [-30, 10, -20],
  [0, 100, 100],
])("adds %i points to a score of %i", (points, before, total) => {
  expect(score(board, points, null, before).events).toMatchObject([{ points, total }]);
});

it("scores over an empty cell or a hole", () => {
  for (const cell of [at(1, 0), at(2, 0)]) expect(score(board, 5, cell).events).toMatchObject([{ at: cell }]);
});

it("gives events that survive JSON, and share nothing with the caller", () => {
  const { events } = score(board, -0, { col: -0, row: 1, note: "mine" }, -0);
  expect(events).toEqual(JSON.parse(JSON.stringify(events)));
  expect(events[0].at).toEqual(at(0, 1));
});

it.each([
  [[{}, 5, null], /^board must be a board/],
  [[board, 1.5, null], /^points must be an integer/],
  [[board, "5", null], /^points must be an integer/],
  [[board, NaN, null], /^points must be an integer/],
  [[board, 2 ** 53, null], /^points must be an integer from/],
  [[board, 5], /^at must be a cell, or null for a bonus, but is undefined/],
  [[board, 5, 0], /^at must be a cell, or null/],
  [[board, 5, at(0.5, 0)], /^at\.col must be an integer/],
  [[board, 5, at(3, 0)], /^at \(column 3, row 0\) is off the 3×3 board/],
  [[board, 5, null, 0.5], /^before must be an integer/],
  [[board, 5, null, null], /^before must be an integer/],
])("refuses wrong arguments: %#", (args, message) => {
  expect(thrownBy(() => score(...args))).toMatchObject({
    code: "bad-argument",
    message: expect.stringMatching(message),
  });
});

it.each([
  [30, at(0, 2), { text: "30", x: 0, y: 2 }],
  [-5, null, { text: "-5", x: 1, y: 1 }],
])("shows %i points as a burst, alone or among other reducers", (points, cell, burst) => {
  const scored = score(board, points, cell);
  expect(sample(buildTimeline(board, scored.events), 0).bursts).toMatchObject([burst]);

  const cleared = clear(scored.board, [at(0, 1), at(1, 1), at(2, 1)]);
  const fallen = gravity(cleared.board);
  const events = concatEvents(cleared.events, scored.events, fallen.events);
  const timeline = buildTimeline(board, events);
  const { ms } = timeline.cues.find(({ event }) => event.type === "scored");
  expect(sample(timeline, ms).bursts).toMatchObject([burst]);
  expect(applyEvents(board, events)).toEqual(fallen.board);
});
