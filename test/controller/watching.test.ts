import { describe, expect, it } from "vitest";
import { at, open, toRest } from "./support.js";

const LEVEL = { preset: "matchThree", board: "CBAD/AABC", refill: false, stars: [100, 300, 900] };
const SWAP = { type: "swap", from: at(2, 0), to: at(2, 1) };
const REFUSED = { type: "swap", from: at(0, 0), to: at(1, 0) };

describe("a store that watches a controller", () => {
  it.each([{}, { pace: true }])("gets the very same frame while nothing changes, with %j", (fields) => {
    const { controller, center } = open({ preset: "collapse", ...fields });
    controller.pointerMove(...center(at(3, 3)));
    const first = controller.advance(16);
    for (let frame = 0; frame < 30; frame++) expect(controller.advance(16)).toBe(first);
  });

  it("gets the same sprites and tally in a frame that differs in something else", () => {
    const { controller, click } = open(LEVEL);
    const before = controller.advance(16);
    click(at(0, 0));
    const after = controller.advance(16);
    expect(after.selected).toEqual([at(0, 0)]);
    expect(after.sprites).toBe(before.sprites);
    expect(after.tally).toBe(before.tally);
  });

  it("gets events that are the same as the last frame's in a new frame", () => {
    const { controller } = open(LEVEL, { speed: 0 });
    const [one, two] = [0, 1].map(() => (controller.play(REFUSED), controller.advance(16)));
    expect(two.events).toEqual(one.events);
    expect(two).not.toBe(one);
  });

  it("gets the same moves until one is made, or a tick joins the last", () => {
    const { controller } = open({ preset: "sweep" });
    controller.advance(100);
    const { moves } = controller;
    controller.play({ type: "tap", at: at(0, 0) });
    expect(controller.moves).toBe(moves);
    controller.advance(100);
    expect([moves, controller.moves]).toEqual([[{ type: "tick", count: 6 }], [{ type: "tick", count: 12 }]]);
  });

  it("hears of each move once it is made, and of each reset, until it stops", () => {
    const { controller, before } = open(LEVEL);
    const heard = [];
    const listener = (played) => heard.push([played?.turn.ok, controller.moves.length]);
    const [stop, stopOther] = [controller.subscribe(listener), controller.subscribe(listener)];
    stopOther();
    controller.play(REFUSED);
    controller.play(SWAP);
    controller.reset(before);
    stop();
    controller.play(SWAP);
    expect(heard).toEqual([
      [false, 0],
      [true, 1],
      [undefined, 0],
    ]);
  });

  it("hears of moves in their order, although another listener makes one", () => {
    const { controller } = open({ preset: "pairs" });
    const heard = [];
    controller.subscribe(({ move }) => move.type === "steer" && controller.play({ type: "drop" }));
    controller.subscribe(({ move }) => heard.push(move.type));
    controller.play({ type: "steer", by: 1 });
    expect(heard).toEqual(["steer", "drop"]);
  });

  it("sees the stars come with the points", () => {
    const { controller } = open(LEVEL);
    controller.play(SWAP);
    const seen = new Map();
    for (let frame = 0; frame < 100; frame++) {
      const { score, stars } = controller.advance(16).tally;
      seen.set(score, stars);
    }
    for (const [score, stars] of seen) expect(stars).toBe(score >= 300 ? 2 : score >= 100 ? 1 : 0);
    expect([seen.get(0), seen.get(300)]).toEqual([0, 2]);
  });
});

describe("with reduced motion", () => {
  const placesOf = ({ sprites }) =>
    sprites
      .map(({ key, x, y, scale }) => `${key} ${x} ${y} ${scale}`)
      .sort()
      .join();

  it("a move is over at once, but for its point bursts", () => {
    const { controller } = open(LEVEL, { reducedMotion: true });
    controller.play(SWAP);
    const frame = controller.advance(200);
    expect(frame).toMatchObject({ busy: false, tally: { score: 300 }, sprites: { length: 5 } });
    expect(frame.bursts.length).toBeGreaterThan(0);
  });

  it.each([{}, { pace: true }])("a refused swap is shown with nothing between the two places, with %j", (fields) => {
    const { controller } = open({ ...LEVEL, ...fields }, { reducedMotion: true });
    const home = placesOf(controller.advance(0));
    controller.play(REFUSED);
    const pictures = Array.from({ length: 60 }, () => placesOf(controller.advance(10)));
    expect(new Set(pictures).size).toBe(2);
    expect(pictures.filter((picture) => picture !== home).length).toBeGreaterThanOrEqual(20);
    expect(placesOf(toRest(controller))).toBe(home);
  });
});
