import { createGame } from "tilefall";
import { buildTimeline, sample } from "tilefall/timeline";
import { describe, expect, it } from "vitest";
import { inTheMiddle, OPENING, TWO_BOARDS, VIEWS } from "../support/scenes.js";
import { at, atRest, failure, sorted } from "./support.js";

function opened(level = TWO_BOARDS, options = {}) {
  const game = createGame(level);
  const before = game.start(1);
  const { state, events } = game.play(before, OPENING);
  const timeline = buildTimeline(before.board, events, { scenes: game.level.scenes, scene: before.scene, ...options });
  const glides = timeline.cues.filter(({ event }) => event.type === "scene").map(({ ms }) => ms);
  return { before, state, events, timeline, glides };
}

function viewAtStart(level) {
  const game = createGame(level);
  const { board, scene } = game.start(1);
  return sample(buildTimeline(board, [], { scenes: game.level.scenes, scene }), 0).view;
}

describe("a timeline's view", () => {
  it("is the whole board, without scenes", () => {
    expect(viewAtStart({ preset: "matchThree", board: { width: 5, height: 7 } })).toEqual({
      x: 0,
      y: 0,
      width: 5,
      height: 7,
    });
    const { timeline } = opened(TWO_BOARDS, { scenes: undefined });
    expect(sample(timeline, timeline.settled).view).toEqual({ x: 0, y: 0, width: 10, height: 5 });
  });

  it("holds the sprites of a scene of hexes", () => {
    const pitch = Math.sqrt(3) / 2;
    expect(viewAtStart(inTheMiddle("hexSwap"))).toEqual({ x: 3 * pitch, y: 2, width: 4 * pitch + 1, height: 6.5 });
    const rows = inTheMiddle("hexSwap", { tiling: "hexRows", gravity: "none" });
    expect(viewAtStart(rows)).toEqual({ x: 3, y: 2 * pitch, width: 5.5, height: 5 * pitch + 1 });
  });

  it("glides while every tile is at rest, after the old scene's falls and before the new one's", () => {
    const { timeline, glides, state } = opened();
    const [first, middle, last] = [0, 350, 700].map((ms) => sample(timeline, glides[0] + ms));
    expect([sample(timeline, 0).view, first.view, last.view]).toEqual([VIEWS[0], VIEWS[0], VIEWS[1]]);
    expect(middle.view.x).toBeCloseTo(2.5);
    expect(middle.view.height).toBeCloseTo(4);
    expect(middle.sprites).toEqual(first.sprites);
    expect(middle.sprites.every(({ x, y, scale }) => x % 1 === 0 && y % 1 === 0 && scale === 1)).toBe(true);
    const refill = timeline.cues.find(({ event }) => event.type === "spawned" && event.at.col >= 5);
    expect(refill.ms).toBeCloseTo(glides[0] + 700);
    expect(sorted(sample(timeline, timeline.settled).sprites)).toEqual(atRest(state.board));
  });

  it("glides once for each scene that a turn passes", () => {
    const [first, last] = TWO_BOARDS.scenes;
    const { timeline, glides } = opened({ ...TWO_BOARDS, scenes: [first, { ...first, width: 3 }, last] });
    expect(glides[1] - glides[0]).toBeCloseTo(700);
    expect(sample(timeline, glides[1]).view).toEqual({ ...VIEWS[0], width: 3 });
    expect(sample(timeline, Infinity).view).toEqual(VIEWS[1]);
  });

  it("takes its time from the options", () => {
    const { timeline, glides } = opened(TWO_BOARDS, {
      speed: 2,
      durations: { scene: 200 },
      easings: { scene: (t) => t },
    });
    expect(sample(timeline, glides[0] + 20).view.x).toBeCloseTo(1);
    expect(sample(opened(TWO_BOARDS, { speed: 0 }).timeline, 0).view).toEqual(VIEWS[1]);
  });

  it("has a bonus in its middle, and keeps a crowd of bursts inside it", () => {
    const { board } = createGame(TWO_BOARDS).start(1);
    const scored = (cell) => ({ type: "scored", step: 0, wave: 1, points: 100, total: 100, at: cell, cause: "bonus" });
    const burstsOf = (events) =>
      sample(buildTimeline(board, events, { scenes: TWO_BOARDS.scenes, scene: 1 }), 100).bursts;
    expect(burstsOf([scored(null)])).toMatchObject([{ x: 7, y: 2 }]);
    const crowd = burstsOf(Array(9).fill(scored(at(5, 4))));
    expect(crowd.length).toBeGreaterThan(2);
    expect(crowd.filter(({ x, y }) => x < 5 || y > 4)).toEqual([]);
  });

  it("refuses scenes that do not fit", () => {
    const refusal = (options) => failure(() => opened(TWO_BOARDS, options));
    expect(refusal({ scene: undefined })).toMatch(/^bad-argument: options.scene /);
    expect(refusal({ scene: 2 })).toMatch(/^bad-argument: options.scene /);
    expect(refusal({ scenes: [{ at: at(0, 0) }] })).toMatch(/^bad-argument: options.scenes\[0\]/);
    expect(refusal({ scenes: TWO_BOARDS.scenes.slice(0, 1) })).toMatch(/^bad-argument: the index of a scene event/);
  });
});
