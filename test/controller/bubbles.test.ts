import { createGame, findLanding } from "tilefall";
import { encodeReplay, record } from "tilefall/replay";
import { describe, expect, it } from "vitest";
import { Network } from "../host/support.js";
import { at, expectBoardShown, open, TILE, toRest } from "./support.js";

const BOARD = ["BAAB.", ".C...", ...Array(6).fill(".....")];
const LEVEL = { preset: "bubbles", board: BOARD, pieces: ["A", "D", "E"] };
const LAUNCHER = { x: 2.75, y: 0.5 + 4 * Math.sqrt(3) };
const STRAIGHT = { type: "shoot", dx: 0, dy: -10_000 };

const from = (dx, dy) => [(LAUNCHER.x + dx) * TILE, (LAUNCHER.y + dy) * TILE];
const shots = ({ moves }) => moves.filter(({ type }) => type === "shoot");
const near = ({ x, y }) => ({ x: expect.closeTo(x), y: expect.closeTo(y) });

function stroke(controller, first, last = first) {
  controller.pointerDown(...first);
  controller.pointerUp(...last);
}

it("shows the loaded bubble at the launcher, and the next beside it", () => {
  const { controller, keys } = open(LEVEL);
  expect(controller.advance(0)).toMatchObject({
    hand: [{ tile: { color: 0 }, scale: 1, ...near({ x: 2.25, y: LAUNCHER.y - 0.5 }) }, { tile: { color: 3 } }],
    guide: [],
  });
  keys("Enter");
  expect(controller.advance(16).tally.hand).toEqual(["D", null]);
  expect(toRest(controller).hand.map(({ tile }) => tile.color)).toEqual([3, 4]);
});

describe("the pointer", () => {
  it("aims with a guide that bounces, and shoots where the ghost is", () => {
    const { game, before, controller } = open(LEVEL);
    controller.pointerMove(...from(2, -2));
    const frame = controller.advance(0);
    expect(frame.guide.slice(0, 2)).toEqual([near(LAUNCHER), near({ x: 5, y: LAUNCHER.y - 2.25 })]);
    expect(controller.advance(16)).toBe(frame);
    stroke(controller, from(2, -2));
    const [{ to, corners }] = findLanding(game, before, controller.moves[0]);
    expect(frame).toMatchObject({ guide: corners, landing: [controller.layout.place(to)] });
  });

  it("previews the group, and what would drop", () => {
    const { controller } = open(LEVEL);
    controller.pointerMove(...from(0.2, -5));
    expect(controller.advance(0).preview).toEqual(expect.arrayContaining([at(1, 0), at(2, 0), at(1, 1)]));
  });

  it.each([-900, -3, 3, 900])("makes a legal shot of a flat aim %i tiles to the side", (dx) => {
    const { controller } = open(LEVEL);
    stroke(controller, from(0, 0.5), from(dx, -0.001));
    expect(shots(controller)).toEqual([{ type: "shoot", dx: Math.sign(dx) * 9230, dy: -770 }]);
  });

  it("makes shots of which twenty fit in a link of under 200 characters", () => {
    const { game, controller } = open({ preset: "bubbles" }, { reducedMotion: true });
    for (let shot = 0; shot < 20; shot++) {
      stroke(controller, [(0.3 + ((shot * 7) % 20) * 0.41) * TILE, 4.7 * TILE]);
      toRest(controller);
    }
    expect(shots(controller)).toHaveLength(20);
    expect(encodeReplay(record(game, "controller", controller.moves)).length).toBeLessThan(200);
  });

  it("shoots nothing if it lets go below the launcher, or is called off", () => {
    const { controller, keys } = open(LEVEL);
    stroke(controller, from(0, -3), from(0, 0.2));
    expect(controller.advance(0).guide).toEqual([]);
    controller.pointerDown(...from(0, -3));
    keys("Escape");
    controller.pointerUp(...from(0, -3));
    expect(controller.moves).toEqual([]);
  });
});

describe("the arrows", () => {
  it.each([false, true])("reach every listed cell (Shift: %s)", (shiftKey) => {
    const { game, before, controller, keys } = open({ preset: "bubbles" });
    const reached = new Set();
    for (const key of [...Array(50).fill("ArrowLeft"), ...Array(100).fill("ArrowRight")]) {
      keys({ key, shiftKey });
      const [{ x, y }] = controller.advance(0).landing;
      reached.add(`${x} ${y}`);
    }
    const listed = game
      .legalMoves(before)
      .map((move) => controller.layout.place(findLanding(game, before, move)[0].to));
    expect([...reached]).toEqual(expect.arrayContaining(listed.map(({ x, y }) => `${x} ${y}`)));
  });

  it("turn on while held, keep their aim after a shot, and Up aims straight", () => {
    const { controller, keys } = open(LEVEL);
    controller.keyUp({ key: "" });
    keys("ArrowLeft");
    for (const ms of [250, 250]) controller.advance(ms);
    controller.keyUp({ key: "ArrowLeft" });
    keys("Enter", "Enter", "ArrowUp", "Enter");
    toRest(controller);
    const [first, ...later] = shots(controller);
    expect([first.dx < -2000, later]).toEqual([true, [first, STRAIGHT]]);
  });
});

it("shows a script's shot, and Enter plays it", () => {
  const script = [
    { type: "shoot", dx: 3, dy: -2 },
    { type: "shoot", dx: -1, dy: -9 },
  ];
  const { game, before, controller, keys } = open({ ...LEVEL, script });
  expect(controller.advance(0).guide).toEqual(findLanding(game, before, script[0])[0].corners);
  keys("Enter", "Enter");
  toRest(controller);
  expect(controller.moves).toEqual(script);
});

it.each([{}, { pace: true }, { rise: { every: 1 } }, { pace: true, rise: { every: 1 } }])(
  "keeps a shot that is made while another flies, with %j",
  (fields) => {
    const { controller } = open({ ...LEVEL, ...fields });
    stroke(controller, from(0, -3));
    controller.advance(50);
    stroke(controller, from(1, -3));
    expect(shots(controller)).toHaveLength(1);
    expectBoardShown(controller, toRest(controller));
    expect(shots(controller)).toHaveLength(2);
  },
);

it("keeps a guest's shot until the host has answered", () => {
  const network = new Network(createGame(LEVEL), { lag: 10 }).begin();
  const [{ controller }] = network.guests;
  for (const dx of [0, 1]) stroke(controller, from(dx, -3));
  network.seconds(3);
  expect(network.moves).toHaveLength(2);
  expectBoardShown(controller, controller.advance(0));
});

it("has nothing fly or fall with reduced motion", () => {
  const { controller, keys } = open(LEVEL, { reducedMotion: true });
  keys("Enter");
  expectBoardShown(controller, controller.advance(1));
});

it("shows where a falling piece lands, too", () => {
  const { game, before, controller } = open({ preset: "pairs" });
  const landing = findLanding(game, before).map(({ tile, to }) => ({ tile, x: to.col, y: to.row }));
  expect(controller.advance(0)).toMatchObject({ landing, guide: [] });
});

it("lets no shot overtake a kept one in a paced game, whenever it is made", () => {
  for (let ms = 0; ms < 1500; ms += 10) {
    const { controller } = open({ ...LEVEL, pace: true, rise: { every: 1 } });
    for (const dx of [0, 1]) stroke(controller, from(dx, -3));
    for (let passed = 0; passed < ms; passed += 10) controller.advance(10);
    stroke(controller, from(-1, -3));
    for (let frame = 0; frame < 80; frame++) controller.advance(50);
    expect(shots(controller).map(({ dx }) => Math.sign(dx))).toEqual([0, 1, -1]);
  }
});
