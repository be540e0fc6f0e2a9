import { parseBoard } from "tilefall";
import { buildTimeline, sample } from "tilefall/timeline";
import { expect, it } from "vitest";
import { overlaps } from "../support/blasts.js";
import { at } from "./support.js";

const boardOf = (width, height) => parseBoard(Array(height).fill(".".repeat(width)));

function show(board, cells, options) {
  const events = cells.map((cell, n) => ({ type: "scored", step: 0, wave: 1, points: 100 + n, total: 0, at: cell }));
  const timeline = buildTimeline(board, events, options);
  const frames = Array.from({ length: Math.ceil(timeline.duration / 5) }, (_, n) => sample(timeline, 5 * n));
  const texts = new Set(frames.flatMap(({ bursts }) => bursts.map(({ text }) => text)));
  expect(frames.flatMap(overlaps)).toEqual([]);
  // A page that draws only while there are bursts must not stop early.
  expect(frames.every(({ bursts }) => bursts.length > 0)).toBe(true);
  return { timeline, frames, texts };
}

const placesIn = ({ frames }) => frames[0].bursts.map(({ x, y }) => [x, y]);

it("lifts the middle burst of a row of three, and all grow to 2", () => {
  const shown = show(boardOf(8, 8), [at(2, 4), at(3, 4), at(4, 4)]);
  expect(placesIn(shown)).toEqual([
    [2, 4],
    [3, expect.closeTo(3.1)],
    [4, 4],
  ]);
  expect(shown.frames.at(-1).bursts.map(({ scale }) => scale)).toEqual([1.98, 1.98, 1.98]);
});

it("leaves a column where it is, and moves no burst off the board", () => {
  expect(placesIn(show(boardOf(8, 8), [at(2, 0), at(2, 1), at(2, 2)])).map(([, y]) => y)).toEqual([0, 1, 2]);
  expect(placesIn(show(boardOf(8, 8), [at(0, 0), at(1, 0)]))[1]).toEqual([1, expect.closeTo(0.9)]);
});

it("makes room for the text that is shown", () => {
  const cells = [at(2, 4), at(3, 4), at(4, 4)];
  const rowsWith = (text) => new Set(placesIn(show(boardOf(8, 8), cells, { burstText: () => text })).map(([, y]) => y));
  expect(["5", "Splendid!"].map((text) => rowsWith(text).size)).toEqual([1, 3]);
});

it("shows a crowd in turns, which holds up no tile", () => {
  const { timeline, texts } = show(
    boardOf(8, 8),
    Array.from({ length: 64 }, (_, n) => at(n % 8, n >> 3)),
  );
  expect([texts.size, timeline.settled, timeline.duration]).toEqual([64, 0, 1500]);
});

it("leaves out what would come two seconds late", () => {
  const { timeline, texts } = show(boardOf(1, 1), Array(50).fill(at(0, 0)));
  expect([texts.size, timeline.duration]).toEqual([4, 2000]);
});
