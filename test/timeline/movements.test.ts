import {
  clear,
  concatEvents,
  createGame,
  parseBoard,
  place,
  rotateQuad,
  shiftColumnWrap,
  shiftRowWrap,
  swap,
  tileAt,
} from "tilefall";
import { dragSprites, endDrag, moveDrag, startDrag } from "tilefall/gestures";
import { buildTimeline, sample } from "tilefall/timeline";
import { describe, expect, it } from "vitest";
import { at, atRest, collisions, follow, frames, moved, sorted } from "./support.js";

describe("swaps", () => {
  it("passes one tile in front of the other", () => {
    const board = parseBoard("AB");
    const timeline = buildTimeline(board, swap(board, at(0, 0), at(1, 0)).events);
    const [back, front] = sample(timeline, timeline.duration / 2).sprites;
    expect([back.x, front.x]).toEqual([0.5, 0.5]);
    expect(back.scale).toBeLessThan(front.scale);
  });

  it("takes a rejected swap there and back", () => {
    const game = createGame({ preset: "matchThree", board: "ABA/CAD/EFG" });
    const state = game.start("there");
    const { events } = game.play(state, { type: "swap", from: at(0, 2), to: at(1, 2) });
    const timeline = buildTimeline(state.board, events, { durations: { swap: 100 } });
    expect(timeline.duration).toBe(200);
    const places = [0, 0.25, 0.5, 0.75, 1].map((share) => follow(timeline, state.board, at(0, 2), share)[0].x);
    expect(places).toEqual([0, 0.5, 1, 0.5, 0]);
  });
});

describe("wraps", () => {
  it("shows a ghost a lap behind the tile that leaves", () => {
    const board = parseBoard("ABCD");
    const timeline = buildTimeline(board, shiftRowWrap(board, 0, 1).events);
    const [tile, ghost] = follow(timeline, board, at(3, 0), 0.5);
    expect([tile.x, ghost.x]).toEqual([3.5, -0.5]);
    expect(ghost.key).not.toBe(tile.key);
  });

  it("follows a mechanic's belt that wraps in mid-board", () => {
    const board = parseBoard("...A.");
    const path = [
      [at(3, 0), at(4, 0)],
      [at(0, 0), at(1, 0)],
    ];
    const timeline = buildTimeline(board, [moved(board, at(3, 0), at(1, 0), "belt", { path })]);
    expect(follow(timeline, board, at(3, 0), 0.5)).toMatchObject([
      { x: 3.5, y: 0 },
      { x: 0.5, y: 0 },
    ]);
  });

  const lines = ["ABCDEF", "AB#CDE", "#ABCD#", "A##B#C", "ABC###", "A.B..C"];
  it.each(lines)("keeps %s in line, whole and within a cell of the board, for any distance", (line) => {
    for (const by of [-13, -5, -3, -2, -1, 1, 2, 3, 4, 5, 7, 1001]) {
      for (const [board, shift] of [
        [parseBoard(line), shiftRowWrap],
        [parseBoard([...line]), shiftColumnWrap],
      ]) {
        for (const frame of frames(buildTimeline(board, shift(board, 0, by).events), 40)) {
          expect(collisions(frame)).toEqual([]);
          expect(frame.sprites.reduce((sum, { alpha }) => sum + alpha, 0)).toBeCloseTo(atRest(board).length);
          expect(frame.sprites.filter(({ x, y }) => x * y !== 0 || x + y <= -1 || x + y >= 6)).toEqual([]);
        }
      }
    }
  });
});

it.each([
  ["cw", { x: 0.5, y: 0.5 - Math.SQRT1_2 }],
  ["ccw", { x: 0.5 - Math.SQRT1_2, y: 0.5 }],
])("turns a quad %s on a circle", (direction, { x, y }) => {
  const board = parseBoard("AB/CD");
  const timeline = buildTimeline(board, rotateQuad(board, at(0, 0), direction).events);
  expect(follow(timeline, board, at(0, 0), 0.5)).toMatchObject([{ x: expect.closeTo(x), y: expect.closeTo(y) }]);
  expect(frames(timeline, 30).flatMap(collisions)).toEqual([]);
});

describe("tiles that come, change and go", () => {
  const board = parseBoard("A.");

  it("shrinks a removed tile away, and grows a placed one", () => {
    const gone = clear(board, [at(0, 0)]);
    const events = concatEvents(gone.events, place(gone.board, at(1, 0), { kind: "plain", color: 1 }).events);
    const timeline = buildTimeline(board, events, { durations: { remove: 100, spawn: 100 } });
    const [late, early] = [95, 105].map((ms) => sample(timeline, ms).sprites);
    expect([late, early]).toMatchObject([[{ x: 0 }], [{ x: 1 }]]);
    expect(Math.max(late[0].scale, early[0].scale)).toBeLessThan(0.3);
  });

  it("plays in turn what one tile does in one step", () => {
    const before = tileAt(board, at(0, 0));
    const tile = { ...before, kind: "stripedRow" };
    const common = { step: 0, wave: 1, at: at(0, 0), layer: "piece", cause: "blast" };
    const events = [
      { type: "changed", tile, before, ...common },
      { type: "removed", tile, ...common },
    ];
    const timeline = buildTimeline(board, events, { durations: { change: 100, remove: 100 } });
    const kinds = [25, 75, 150, 200].map((ms) => sample(timeline, ms).sprites[0]?.tile.kind);
    expect(kinds).toEqual(["plain", "stripedRow", "stripedRow", undefined]);
  });

  it("reports a blast while it lasts", () => {
    const blast = { tile: tileAt(board, at(0, 0)), at: at(0, 0), cells: [at(0, 0), at(1, 0)] };
    const options = { durations: { blast: 100 }, easings: { blast: (t) => t } };
    const timeline = buildTimeline(board, [{ type: "triggered", step: 0, wave: 1, ...blast }], options);
    expect([25, 100].map((ms) => sample(timeline, ms).blasts)).toMatchObject([[{ ...blast, progress: 0.25 }], []]);
    expect(timeline.settled).toBe(100);
  });
});

describe("startFrom", () => {
  it.each([0.3, -0.3, 0.7, 1.3, -2.6, 4.2, 9.4])("glides the short way on from a drag of %d cells", (offset) => {
    const board = parseBoard("ABCD/EFGH");
    const drag = moveDrag(startDrag(at(0, 0)), offset * 100, 0, 100);
    const { board: after, events } = shiftRowWrap(board, 0, endDrag(drag)?.by ?? 0);
    const startFrom = dragSprites(board, drag);
    const timeline = buildTimeline(board, events, { startFrom });
    expect(sorted(sample(timeline, 0).sprites)).toEqual(sorted(startFrom));
    expect(sorted(sample(timeline, timeline.duration).sprites)).toEqual(atRest(after));
    expect(timeline.cues.map(({ event }) => event)).toEqual(events);
    for (const { tile, x } of frames(timeline, 10).flatMap(({ sprites }) => sprites)) {
      expect(startFrom.some((start) => start.tile.id === tile.id && Math.abs(start.x - x) <= 0.5)).toBe(true);
    }
  });

  it("adds no time when nothing is out of place", () => {
    const board = parseBoard("AB");
    const { events } = clear(board, [at(0, 0)]);
    expect(buildTimeline(board, events, { startFrom: atRest(board) })).toEqual(buildTimeline(board, events));
  });
});
