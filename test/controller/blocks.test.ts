import { createGame } from "tilefall";
import { describe, expect, it } from "vitest";
import { Network } from "../host/support.js";
import { at, expectBoardShown, open, TILE, toRest } from "./support.js";

const EMPTY = "....../....../....../....../....../......";
const LAST_GAP = "....../....../....../....../....../AAAA..";
const sit = (board = EMPTY, pieces = ["AA", "B/B", "CC/C."], fields = {}, options = {}) =>
  open({ preset: "blocks", shapes: ["X"], board, pieces, ...fields }, options);

const place = (slot, col, row) => ({ type: "place", slot, at: at(col, row) });
const places = (sprites) => sprites.map(({ x, y }) => [x, y]);
const made = ({ moves }) => moves.filter(({ type }) => type !== "tick");
const inSlot = ({ hand }, slot) => hand.filter(({ key }) => key.startsWith(`hand:${slot}:`));

/** In the tray of a board of 6 by 6. */
const slotAt = (slot) => [(2 * slot + 1) * TILE, 7.5 * TILE];
/** Where a finger holds a piece of this size with its top left at a point. */
const below = (x, y, width, height) => [(x + width / 2) * TILE, (y + height + 0.75) * TILE];

function hold(controller, slot, to) {
  controller.pointerDown(...slotAt(slot));
  controller.pointerMove(...to);
}

function drag(controller, slot, to) {
  hold(controller, slot, to);
  controller.pointerUp(...to);
}

const tap = (controller, slot) => drag(controller, slot, slotAt(slot));

describe("the tray", () => {
  it("lies below the board, and holds the hand", () => {
    const { controller } = open({ preset: "blocks", pieces: ["AAAAA", "B/B/B/B/B", "CCC/CCC/CCC"] });
    const frame = controller.advance(0);
    expect(controller.layout).toMatchObject({ width: 8, height: 8, tray: { x: 0, y: 8, width: 8, height: 3 } });
    expect([frame.sprites, frame.view.height, frame.hand.length]).toEqual([[], 8, 19]);
    for (const { x, y, scale } of frame.hand) {
      expect(Math.abs(x + 0.5 - 4) + scale / 2).toBeLessThanOrEqual(4);
      expect(Math.abs(y + 0.5 - 9.5) + scale / 2).toBeLessThanOrEqual(1.5);
    }
    expect(controller.advance(16)).toBe(frame);
  });

  it("is not there in other games", () => {
    const { controller } = open({ preset: "pairs" });
    expect([controller.layout.tray, controller.advance(0).hand]).toEqual([null, []]);
  });

  it("dims a piece that fits nowhere, and the keys pass it over", () => {
    const { controller, keys } = sit("A.A.A./.A.A.A/A.A.A./.A.A.A/A.A.A./.A.A.A", ["AA", "B", "C/C"]);
    expect([0, 1, 2].map((slot) => inSlot(controller.advance(0), slot)[0].alpha < 1)).toEqual([true, false, true]);
    keys("ArrowLeft", "ArrowRight", "x", "Enter", "Enter");
    expect(made(controller)).toMatchObject([{ slot: 1 }]);
  });

  it("shows a new hand only once the lines have gone", () => {
    const { controller } = sit(LAST_GAP, ["B", "B", "AA", "C", "D", "E"]);
    for (const move of [place(0, 0, 0), place(1, 2, 0)]) controller.play(move);
    toRest(controller);
    drag(controller, 2, below(4, 5, 2, 1));
    expect(controller.advance(200)).toMatchObject({ hand: [], tally: { hand: [null, null, null] } });
    expect(toRest(controller)).toMatchObject({ hand: { length: 3 }, tally: { hand: ["C", "D", "E"] } });
  });
});

describe("a drag", () => {
  it("holds the piece above the finger, and shows where it lands and what it clears", () => {
    const { controller } = sit(LAST_GAP);
    hold(controller, 0, below(3.75, 4.75, 2, 1));
    const frame = controller.advance(0);
    expect(inSlot(frame, 0)).toMatchObject([3.75, 4.75].map((x) => ({ x, y: 4.75, scale: 1 })));
    expect([places(frame.landing), frame.preview.length, frame.slot]).toEqual([
      [
        [4, 5],
        [5, 5],
      ],
      6,
      0,
    ]);
  });

  it("has the tiles start from where they were let go", () => {
    const { controller } = sit();
    drag(controller, 0, below(1.25, 2.25, 2, 1));
    expect(places(controller.advance(0).sprites)).toEqual([
      [1.25, 2.25],
      [2.25, 2.25],
    ]);
    expectBoardShown(controller, toRest(controller));
    expect(made(controller)).toEqual([place(0, 1, 2)]);
  });

  it("snaps to a free place beside one that is taken", () => {
    const { controller } = sit(LAST_GAP);
    drag(controller, 0, below(1, 4.9, 2, 1));
    expect(made(controller)).toEqual([place(0, 1, 4)]);
  });

  it.each([
    ["beside the board", below(8, 2, 2, 1)],
    ["back in the tray", [3 * TILE, 7.4 * TILE]],
  ])("glides home from %s", (_, to) => {
    const { controller } = sit();
    const { hand } = controller.advance(0);
    drag(controller, 0, to);
    expect(inSlot(controller.advance(16), 0)[0].scale).toBeGreaterThan(0.9);
    expect(controller.advance(200)).toMatchObject({ hand, slot: null, landing: [] });
    expect(made(controller)).toEqual([]);
  });

  it("is called off by a second finger, at once with reduced motion", () => {
    const { controller } = sit(EMPTY, undefined, {}, { reducedMotion: true });
    const { hand } = controller.advance(0);
    hold(controller, 0, below(1, 1, 2, 1));
    controller.pointerDown(0, 0);
    controller.pointerUp(...below(1, 1, 2, 1));
    expect([controller.advance(0).hand, made(controller)]).toEqual([hand, []]);
  });
});

describe("a tap", () => {
  it("picks a piece, which follows the mouse, and a second puts it down", () => {
    const { controller, center, click } = sit();
    tap(controller, 2);
    expect(controller.advance(0)).toMatchObject({ slot: 2, landing: [] });
    controller.pointerMove(...center(at(5, 0)));
    expect(places(controller.advance(0).landing)).toEqual([
      [4, 0],
      [5, 0],
      [4, 1],
    ]);
    click(at(5, 0));
    expect(made(controller)).toEqual([place(2, 4, 0)]);
  });

  it("on the picked piece puts it back, and one on the board then does nothing", () => {
    const { controller, click } = sit();
    for (const slot of [0, 1, 1]) tap(controller, slot);
    click(at(2, 2));
    expect([controller.advance(0).slot, made(controller)]).toEqual([null, []]);
  });

  it("aims a booster, while the hand stays in view", () => {
    const level = { preset: "blocks", shapes: ["X"], board: LAST_GAP };
    const { controller, click } = open(level, {}, { boosters: { hammer: 1 } });
    controller.aim("hammer");
    expect(controller.advance(0).hand).toHaveLength(3);
    click(at(1, 5));
    expect(made(controller)).toEqual([{ type: "booster", name: "hammer", at: at(1, 5) }]);
  });
});

describe("the keys", () => {
  it("choose a piece, carry it over others as far as the edge, and place it", () => {
    const { controller, keys } = sit(LAST_GAP);
    keys("ArrowRight", "Enter", ...Array(6).fill("ArrowDown"), "Enter");
    expect(controller.advance(0)).toMatchObject({ slot: 1, landing: [], cursor: [at(2, 4), at(2, 5)] });
    keys(...Array(6).fill("ArrowRight"), "Enter");
    expect(made(controller)).toEqual([place(1, 5, 4)]);
  });

  it("change the piece with X and Z, and put it back with Escape", () => {
    const { controller, keys } = sit();
    keys("Enter", "z");
    expect(controller.advance(0)).toMatchObject({ slot: 2, landing: { length: 3 } });
    keys("Escape");
    expect(controller.advance(0)).toMatchObject({ slot: 2, landing: [], cursor: [] });
  });
});

it("points out a script's move, and takes only that", () => {
  const { controller, keys } = sit(EMPTY, undefined, { script: [place(1, 4, 0), place(0, 0, 5)] });
  expect(places(controller.advance(0).landing)).toEqual([
    [4, 0],
    [4, 1],
  ]);
  drag(controller, 0, below(1, 1, 2, 1));
  drag(controller, 1, below(3.4, 0.6, 1, 2));
  keys("Enter", "Enter");
  toRest(controller);
  expect(made(controller)).toEqual([place(1, 4, 0), place(0, 0, 5)]);
});

describe("a player who does not wait", () => {
  function playAll(controller) {
    drag(controller, 0, below(4, 5, 2, 1));
    drag(controller, 1, below(0, 4, 1, 2));
    // Onto the piece before it, so it has to snap aside.
    drag(controller, 2, below(0.4, 4, 2, 2));
  }
  const MOVES = [place(0, 4, 5), place(1, 0, 4), place(2, 1, 4)];

  it("has every piece placed, even in a line that is still shown", () => {
    const { controller } = sit(LAST_GAP);
    playAll(controller);
    expect(controller.advance(0)).toMatchObject({ hand: [], sprites: { length: 11 } });
    expectBoardShown(controller, toRest(controller));
    expect(made(controller)).toEqual(MOVES);
  });

  it("has a piece wait for its line in a paced game, while one elsewhere does not", () => {
    const { controller } = sit(LAST_GAP, undefined, { pace: true });
    drag(controller, 0, below(4, 5, 2, 1));
    controller.advance(250);
    drag(controller, 2, below(0, 0, 2, 2));
    expect(made(controller)).toHaveLength(2);
    drag(controller, 1, below(0, 4, 1, 2));
    expectBoardShown(controller, toRest(controller));
    expect(made(controller)).toEqual([MOVES[0], place(2, 0, 0), MOVES[1]]);
  });

  it("has every piece placed as a host's guest", () => {
    const game = createGame({ preset: "blocks", shapes: ["X"], board: LAST_GAP, pieces: ["AA", "B/B", "CC/C."] });
    const network = new Network(game, { lag: 10 }).begin();
    const [{ controller }] = network.guests;
    playAll(controller);
    network.seconds(2);
    expect([network.moves.length, made(controller), controller.advance(0).hand.length]).toEqual([3, MOVES, 3]);
  });
});
