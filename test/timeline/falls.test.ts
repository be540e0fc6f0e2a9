import { concatEvents, createRng, gravity, parseBoard, refill, tileAt } from "tilefall";
import { buildTimeline, sample } from "tilefall/timeline";
import { expect, it } from "vitest";
import { at, atRest, collisions, follow, frames, moved, sorted } from "./support.js";

const filled = (board) => refill(board, createRng("falls"), { colors: 4 });

it("accelerates, so that four cells take twice as long as one", () => {
  const board = parseBoard("A/./././.");
  const timeline = buildTimeline(board, gravity(board).events, { durations: { fall: 100 } });
  expect(timeline.duration).toBe(200);
  expect([0.25, 0.5, 0.75].map((share) => follow(timeline, board, at(0, 0), share)[0].y)).toEqual([0.25, 1, 2.25]);
});

it("lands a short fall before a long one", () => {
  const board = parseBoard("AB/../.C/.C/.C");
  const timeline = buildTimeline(board, gravity(board).events);
  expect([at(0, 0), at(1, 0)].map((cell) => follow(timeline, board, cell, 0.75)[0].y)).toEqual([2.25, 1]);
});

it.each([
  ["linear", (t) => t],
  ["overshooting", (t) => t + Math.sin(Math.PI * t)],
  ["backing", (t) => t - Math.sin(Math.PI * t) / 2],
])("keeps tiles apart under a %s easing", (_, fall) => {
  const board = parseBoard("A/B/./C/./././D/.");
  const timeline = buildTimeline(board, gravity(board).events, { easings: { fall } });
  expect(frames(timeline, 200).flatMap(collisions)).toEqual([]);
});

it("brings refills in as a stack, each fading in over the cell above the board", () => {
  const board = parseBoard("./././.");
  const timeline = buildTimeline(board, filled(board).events, { easings: { fall: (t) => t } });
  const { sprites } = sample(timeline, (timeline.duration * 2.5) / 4);
  expect(sprites.map(({ y, alpha }) => [y, alpha]).sort(([a], [b]) => a - b)).toEqual([
    [-0.5, 0.5],
    [0.5, 1],
    [1.5, 1],
  ]);
});

it("hides the refills that wait above a hole, behind the tiles up there", () => {
  const board = parseBoard("A/B/#/./././.");
  const newcomers = frames(buildTimeline(board, filled(board).events), 50).flatMap(({ sprites }) =>
    sprites.filter(({ tile }) => ![at(0, 0), at(0, 1)].some((cell) => tileAt(board, cell).id === tile.id)),
  );
  expect(Math.min(...newcomers.map(({ y }) => y))).toBeGreaterThan(2);
});

it("tells apart two stacks of refills in one column", () => {
  const board = parseBoard("./#/././.");
  const timeline = buildTimeline(board, filled(board).events, { easings: { fall: (t) => t } });
  const { sprites } = sample(timeline, timeline.duration / 6);
  expect(sprites.map(({ y }) => y).sort()).toEqual([-0.5, 1.5]);
});

it("grows a refill in place where a hanging tile is in its way", () => {
  const board = parseBoard("./A/.");
  const timeline = buildTimeline(board, filled(board).events);
  expect(frames(timeline, 50).flatMap(collisions)).toEqual([]);
  expect(sample(timeline, 10).sprites.map(({ y }) => y)).toEqual([1, 2]);
});

it("runs a fall and the refill after it as one stream", () => {
  const board = parseBoard("A/./.");
  const fallen = gravity(board);
  const both = buildTimeline(board, concatEvents(fallen.events, filled(fallen.board).events));
  expect(both.duration).toBe(buildTimeline(board, fallen.events).duration);
  expect(frames(both, 50).flatMap(collisions)).toEqual([]);
});

it("makes a tile wait for the one that passes through its cell", () => {
  const board = parseBoard("A.B/#.#/#.#");
  const events = [
    moved(board, at(2, 0), at(1, 1), "fall"),
    moved(board, at(0, 0), at(1, 2), "fall", { path: [[at(0, 0), at(1, 1), at(1, 2)]] }),
  ];
  const timeline = buildTimeline(board, events, { easings: { fall: (t) => t } });
  expect(follow(timeline, board, at(0, 0), 0.25)).toMatchObject([{ x: 0.5, y: 0.5 }]);
  expect(follow(timeline, board, at(2, 0), 0.25)).toMatchObject([{ x: 2, y: 0 }]);
  expect(frames(timeline, 50).flatMap(collisions)).toEqual([]);
});

it("sinks a tile out of one end of a portal as it drops from the other", () => {
  const board = parseBoard("A#./.#.");
  const path = [
    [at(0, 0), at(0, 1)],
    [at(2, 0), at(2, 1)],
  ];
  const events = [moved(board, at(0, 0), at(2, 1), "fall", { path })];
  const timeline = buildTimeline(board, events, { easings: { fall: (t) => t } });
  expect(follow(timeline, board, at(0, 0), 0.5)).toMatchObject([
    { x: 0, y: 1.5, alpha: 0.5 },
    { x: 2, y: -0.5, alpha: 0.5 },
  ]);
});

it("turns a full ring of slides and portals all at once, when its last tile has arrived", () => {
  const board = parseBoard("A#/.#/.#/#B");
  const slide = moved(board, at(0, 0), at(1, 3), "fall", { step: 1, from: at(0, 2), path: [[at(0, 2), at(1, 3)]] });
  const portal = moved(board, at(1, 3), at(0, 2), "fall", { step: 1, path: [[at(1, 3)], [at(0, 2)]] });
  const events = [moved(board, at(0, 0), at(0, 2), "fall"), portal, slide];
  const timeline = buildTimeline(board, events, { easings: { fall: (t) => t } });
  expect(follow(timeline, board, at(1, 3), 0.6)).toMatchObject([{ x: 1, y: 3 }]);
  expect(frames(timeline, 60).flatMap(collisions)).toEqual([]);
});

it("plays the refill of a whole 128×128 board", () => {
  const board = parseBoard(Array(128).fill(".".repeat(128)));
  const { board: after, events } = filled(board);
  const timeline = buildTimeline(board, events);
  expect(timeline.duration).toBeLessThan(2000);
  expect(sample(timeline, timeline.duration / 2).sprites).toHaveLength(128 * 32);
  expect(sorted(sample(timeline, timeline.duration).sprites)).toEqual(atRest(after));
});
