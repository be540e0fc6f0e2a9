import { clear, createGame, parseBoard, place, swap } from "tilefall";
import { buildTimeline, sample } from "tilefall/timeline";
import { describe, expect, it } from "vitest";
import { at, atRest, failure, follow, frames, moved, sorted } from "./support.js";

const board = parseBoard("ABC");
const swapped = swap(board, at(0, 0), at(1, 0));
const scored = { type: "scored", step: 0, wave: 1, points: 1200, total: 1200, at: at(2, 0), cause: "match" };

function deepFreeze(value) {
  if (typeof value === "object" && value !== null) Object.values(Object.freeze(value)).forEach(deepFreeze);
  return value;
}

it("is a board at rest when there are no events, drawn from bottom to top", () => {
  const locked = place(board, at(0, 0), { kind: "lock", color: null }, "cover").board;
  const layered = place(locked, at(2, 0), { kind: "jelly", color: null }, "floor").board;
  const timeline = buildTimeline(layered, []);
  expect(timeline).toMatchObject({ duration: 0, settled: 0, cues: [] });
  expect(sample(timeline, 0).sprites.map(({ layer }) => layer)).toEqual(["floor", "piece", "piece", "piece", "cover"]);
});

it("samples alike in any order, frozen or after a trip through JSON", () => {
  const game = createGame({ preset: "saga" });
  const state = deepFreeze(game.start("pure"));
  const timeline = deepFreeze(buildTimeline(state.board, deepFreeze(game.play(state, game.hint(state)).events)));
  const copy = JSON.parse(JSON.stringify(timeline));
  const backward = Array.from({ length: 21 }, (_, n) => sample(copy, (copy.settled * (20 - n)) / 20));
  expect(backward.reverse()).toEqual(frames(timeline, 20));
});

it("holds the first and last frames beyond its ends", () => {
  const timeline = buildTimeline(board, swapped.events);
  expect(sorted(sample(timeline, -Infinity).sprites)).toEqual(atRest(board));
  expect(sorted(sample(timeline, Infinity).sprites)).toEqual(atRest(swapped.board));
});

it("passes on events that it does not know, and gives them no time", () => {
  const events = [...swapped.events, { type: "confetti" }, { type: "swept", step: 1, wave: 0, col: 1 }];
  const timeline = buildTimeline(board, events, { durations: { swap: 100 } });
  expect(timeline.duration).toBe(100);
  expect(timeline.cues).toEqual(events.map((event, n) => ({ ms: n < 3 ? 0 : 100, event })));
});

it("moves a tile for a cause that it does not know", () => {
  const open = parseBoard("A..");
  const timeline = buildTimeline(open, [moved(open, at(0, 0), at(2, 0), "conveyor")], { durations: { move: 80 } });
  expect([timeline.duration, follow(timeline, open, at(0, 0), 0.5)[0].x]).toEqual([80, 1]);
});

it("plays a cascade that runs to the limit of waves", () => {
  const game = createGame({ preset: "matchThree", colors: 3, weights: [200, 1, 1] });
  const state = game.start("long");
  const turn = game.play(state, game.hint(state));
  const timeline = buildTimeline(state.board, turn.events);
  expect(turn.events.at(-1).wave).toBeGreaterThanOrEqual(50);
  expect(Math.max(...frames(timeline, 100).map(({ sprites }) => sprites.length))).toBe(64);
  expect(sorted(sample(timeline, timeline.duration).sprites)).toEqual(atRest(turn.state.board));
});

describe("options", () => {
  it("divides every duration by the speed", () => {
    const [slow, fast] = [1, 4].map((speed) => buildTimeline(board, [...swapped.events, scored], { speed }));
    expect([fast.duration, fast.settled]).toEqual([slow.duration / 4, slow.settled / 4]);
  });

  it("skips to the end at speed 0, and keeps the cues", () => {
    const timeline = buildTimeline(board, [...swapped.events, scored], { speed: 0 });
    expect(timeline).toMatchObject({ duration: 0, cues: [{ ms: 0 }, { ms: 0 }, { ms: 0 }] });
    expect(sorted(sample(timeline, 0).sprites)).toEqual(atRest(swapped.board));
    expect(sample(timeline, 0).bursts).toEqual([]);
  });

  it("still starts on the board before when the first step takes no time", () => {
    const gone = clear(swapped.board, [at(2, 0)]).events.map((event) => ({ ...event, step: 1 }));
    const timeline = buildTimeline(board, [...swapped.events, ...gone], { durations: { swap: 0 } });
    expect(sorted(sample(timeline, 0).sprites)).toEqual(atRest(board));
    expect(follow(timeline, board, at(0, 0), 0.01)[0].x).toBe(1);
  });

  it("follows an easing past the end of the way", () => {
    const timeline = buildTimeline(board, swapped.events, { easings: { swap: (t) => 5 * t - 4 * t * t } });
    expect(follow(timeline, board, at(0, 0), 0.5)[0].x).toBe(1.5);
  });
});

describe("points", () => {
  const burstsOf = (event, options) => sample(buildTimeline(board, [event], options), 250).bursts;

  it("burst at their anchor, or in the middle for a bonus, and hold up no tile", () => {
    expect(burstsOf(scored)).toEqual([{ text: "1200", x: 2, y: 0, scale: 1, alpha: 0.5 }]);
    expect(burstsOf({ ...scored, at: null })).toMatchObject([{ x: 1, y: 0 }]);
    expect(buildTimeline(board, [scored])).toMatchObject({ settled: 0, duration: 500 });
  });

  it("can have any text, or none", () => {
    expect(burstsOf(scored, { burstText: ({ wave }) => `×${wave}` })).toMatchObject([{ text: "×1" }]);
    expect(buildTimeline(board, [scored], { burstText: () => undefined }).duration).toBe(0);
  });
});

const build = (options) => () => buildTimeline(board, [scored], options);
const [move] = swapped.events;
it.each([
  [() => buildTimeline(swapped.board, swapped.events), /events\[0\] needs tile .* Pass the board from before/],
  [() => buildTimeline(board, [{ ...clear(board, [at(0, 0)]).events[0], type: "spawned" }]), /already on the board/],
  [() => buildTimeline({ board }, []), /board/],
  [() => buildTimeline(null, []), /board/],
  [() => buildTimeline(board, swapped), /events must be a list/],
  [() => buildTimeline(board, [null]), /events\[0\] must be an event/],
  [() => buildTimeline(board, [{ ...move, to: [1, 0] }]), /events\[0\]\.to\.col must be/],
  [() => buildTimeline(board, [{ ...move, to: at(0, 1e9) }]), /on or near the board/],
  [() => buildTimeline(board, [{ ...move, path: [[]] }]), /events\[0\]\.path\[0\]/],
  [() => buildTimeline(board, [{ type: "removed", at: at(0, 0) }]), /events\[0\]\.tile/],
  [build(null), /options must be an object/],
  [build({ duration: 100 }), /unknown field "duration".*durations/],
  [build({ speed: -1 }), /options\.speed/],
  [build({ speed: NaN }), /options\.speed/],
  [build({ speed: 1e-320 }), /options\.speed/],
  [build({ durations: { falls: 1 } }), /unknown field "falls".*fall/],
  [build({ durations: { fall: "100" } }), /options\.durations\.fall/],
  [build({ easings: { fall: "ease-in" } }), /options\.easings\.fall must be a function/],
  [build({ burstText: ({ points }) => points }), /options\.burstText/],
  [build({ startFrom: [{}] }), /options\.startFrom\[0\]/],
  [() => sample(buildTimeline(board, swapped.events, { easings: { swap: () => undefined } }), 9), /easing/],
  [() => sample(swapped, 0), /timeline must be/],
  [() => sample(buildTimeline(board, []), NaN), /ms must be/],
])("names what is wrong with a bad call: %#", (call, message) => {
  expect(failure(call)).toMatch(/^bad-argument: /);
  expect(failure(call)).toMatch(message);
});

it("has one tile of a pair that is turned over pass in front of the other", () => {
  const game = createGame({ preset: "pairs" });
  const state = game.start(0);
  const timeline = buildTimeline(state.board, game.play(state, { type: "spin", direction: "half" }).events);
  const [behind, inFront] = sample(timeline, timeline.duration / 2).sprites;
  expect([behind.y, inFront.y, behind.scale < 1, inFront.scale > 1]).toEqual([0.5, 0.5, true, true]);
});
