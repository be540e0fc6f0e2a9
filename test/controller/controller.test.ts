import { createGame, presetNames } from "tilefall";
import { createController } from "tilefall/controller";
import { record } from "tilefall/replay";
import { describe, expect, it } from "vitest";
import { at, expectBoardShown, open, TILE, toRest } from "./support.js";

const replayed = (game, moves) => moves.reduce((state, move) => game.play(state, move).state, game.start("controller"));

describe("frames", () => {
  it("bring each event once and step by step, however many moves wait", () => {
    const { game, controller } = open({ preset: "saga" });
    const events = [1, 2, 3].flatMap(() => controller.play(game.hint(controller.state)).events);
    const frame = toRest(controller);
    expect(frame.events.toSorted((a, b) => events.indexOf(a) - events.indexOf(b))).toEqual(events);
    expect(frame.events.map(({ step }) => step)).toEqual(events.map(({ step }) => step));
    expectBoardShown(controller, frame);
    expect(controller.advance(1e300)).toMatchObject({ events: [], bursts: [] });
    controller.play(game.hint(controller.state));
    expect(controller.advance(16).busy).toBe(true);
  });

  it("keep the figures in step with the tiles, and the ending for last", () => {
    const { controller, hint } = open({ preset: "matchThree", moves: 1, target: 1 });
    controller.play(hint);
    let [frame, score] = [controller.advance(0), 0];
    for (; frame.busy; frame = controller.advance(16)) {
      score = frame.events.findLast(({ type }) => type === "scored")?.total ?? score;
      expect(frame.tally).toMatchObject({ score, status: "playing" });
    }
    expect(frame.tally).toMatchObject({ score: controller.state.score, movesLeft: 0, status: "won" });
  });

  it("show a rejected move going back, which is not kept", () => {
    const heard = [];
    const onTurn = (move, { reason }) => heard.push(reason);
    const { controller, before, drag } = open({ preset: "matchThree", board: "ABAA/BCCB/CABC" }, { onTurn });
    drag(at(0, 0), at(0, 1));
    expect(toRest(controller).events.at(-1).cause).toBe("revert");
    expect([controller.state, controller.moves, heard]).toEqual([before, [], ["no-match"]]);
    expect(controller.play(null).reason).toBe("bad-move");
  });

  it("come faster when hurried, and at once with a speed of 0", () => {
    const time = (prepare) => {
      const { controller, hint } = open({ preset: "matchThree" });
      prepare(controller, () => controller.play(hint));
      return toRest(controller, 1).ms;
    };
    const plain = time((_, play) => play());
    expect(time((controller, play) => [play(), controller.hurry()])).toBeCloseTo(plain / 4, -1);
    expect(time((controller, play) => [controller.configure({ speed: 0 }), play()])).toBe(1);
  });
});

it("drops a press that the board has changed under", () => {
  const { controller, center, hold, hint } = open({ preset: "matchThree" });
  hold(at(0, 0));
  controller.play(hint);
  controller.pointerUp(...center(at(0, 0)));
  expect([controller.moves, toRest(controller).selected]).toEqual([[hint], []]);
});

it("keeps moves that its caller cannot change, and starts again on a reset", () => {
  const { controller, before, hint } = open({ preset: "matchThree" });
  const move = { ...structuredClone(hint), note: "mine" };
  const { state } = controller.play(move);
  move.from.col = 99;
  controller.moves.pop();
  expect(controller.moves).toEqual([hint]);
  controller.reset(before);
  expect([controller.moves, controller.advance(0)]).toMatchObject([
    [],
    { busy: false, events: [], tally: { score: 0 } },
  ]);
  controller.reset(state, [hint]);
  expect(controller.moves).toEqual([hint]);
});

describe("a clock", () => {
  it.each([7, 1000 / 60, 250, 21_000])("gives the same game at %d ms a frame", (ms) => {
    const { game, before, controller } = open({ preset: "sweep" }, { catchUpMs: 21_000 });
    for (let frame = 0; frame < Math.round(21_000 / ms); frame++) controller.advance(ms);
    expect(controller.moves).toEqual([{ type: "tick", count: 1260 }]);
    expect(controller.state).toEqual(game.play(before, controller.moves[0]).state);
  });

  it("gets a quarter of a second from a long frame, in which the tiles still come to rest", () => {
    const { controller } = open({ preset: "sweep" });
    controller.play({ type: "drop" });
    expect(controller.advance(60_000).busy).toBe(false);
    expect(controller.moves).toEqual([{ type: "drop" }, { type: "tick", count: 15 }]);
  });

  it("stops the tiles of a paced game with it, after that quarter", () => {
    const [stalled, steady] = [0, 1].map(() => open({ preset: "matchThree", pace: true }));
    for (const { controller, hint } of [stalled, steady]) controller.play(hint);
    expect(stalled.controller.advance(60_000)).toEqual(steady.controller.advance(250));
  });

  it("moves the line, stops for a pause, and runs through any wait to the end if it may catch up", () => {
    const { game, controller } = open({ preset: "sweep" }, { catchUpMs: Infinity });
    expect(controller.advance(500).sweepLine).toBeCloseTo(30 / game.level.clock.sweepTicks);
    controller.paused = true;
    controller.advance(500);
    expect(controller.moves).toEqual([{ type: "tick", count: 30 }]);
    controller.paused = false;
    expect(controller.advance(1e15).events.at(-1).type).toBe("ended");
    expect(record(game, "controller", controller.moves).status).toBe(controller.state.status);
  });
});

it.each(presetNames)("survives a monkey at %s, whose moves replay", (preset) => {
  const { game, controller } = open({ preset });
  let seed = 1;
  const below = (n) => (seed = (seed * 48271) % 2147483647) % n;
  const point = () => [controller.layout.width, controller.layout.height].map((side) => below((side + 1) * TILE) - 25);
  const KEYS = ["ArrowLeft", "ArrowRight", "ArrowUp", "ArrowDown", "Enter", "Escape"];
  const antics = [
    (where) => controller.pointerDown(...where),
    (where) => controller.pointerMove(...where),
    (where) => controller.pointerUp(...where),
    (where) => [controller.pointerDown(...where), controller.pointerUp(...where)],
    () => controller.pointerCancel(),
    () => controller.keyDown({ key: KEYS[below(KEYS.length)] }),
    () => controller.advance(below(900)),
    () => below(10) === 0 && controller.play(game.hint(controller.state)),
  ];
  for (let n = 0; n < 400; n++) antics[below(antics.length)](point());
  controller.paused = true;
  expectBoardShown(controller, toRest(controller, 500));
  expect(controller.moves.length).toBeGreaterThan(0);
  expect(replayed(game, controller.moves)).toEqual(controller.state);
});

it("takes a key from an event, as a browser sends it", () => {
  const { controller } = open({ preset: "pairs" });
  expect(controller.keyDown(Object.assign(new Event("keydown"), { key: "ArrowLeft" }))).toBe(true);
  expect(controller.moves).toEqual([{ type: "steer", by: -1 }]);
});

it("names the cause of a wrong call", () => {
  const { game, before, controller } = open({ preset: "matchThree" });
  for (const [call, code, message] of [
    [() => createController(null, before, { tileSize: 1 }), "bad-argument", /^game/],
    [() => createController(game, createGame({ preset: "sweep" }).start(1), { tileSize: 1 }), "bad-state", /^state/],
    [() => createController(game, before), "bad-argument", /^options/],
    [() => createController(game, before, {}), "bad-argument", /^tileSize/],
    [() => controller.configure({ tilesize: 5 }), "bad-argument", /Did you mean "tileSize"/],
    [() => controller.configure({ speed: -1 }), "bad-argument", /speed/],
    [() => controller.configure({ onTurn: 1 }), "bad-argument", /onTurn/],
    [() => controller.configure({ catchUpMs: 0 }), "bad-argument", /^options.catchUpMs/],
    [() => controller.configure({ catchUpMs: NaN }), "bad-argument", /^options.catchUpMs/],
    [() => controller.configure({ catchupMs: 9 }), "bad-argument", /Did you mean "catchUpMs"/],
    [() => controller.configure({ reducedMotion: "reduce" }), "bad-argument", /^options.reducedMotion/],
    [() => controller.subscribe(), "bad-argument", /^listener/],
    [() => controller.keyUp("Enter"), "bad-argument", /^press/],
    [() => controller.pointerDown(NaN, 0), "bad-argument", /^x/],
    [() => controller.pointerUp(0), "bad-argument", /^y/],
    [() => controller.keyDown("Enter"), "bad-argument", /^press/],
    [() => controller.advance(-1), "bad-argument", /^ms/],
    [() => controller.reset(undefined), "bad-argument", /^state/],
    [() => controller.reset(before, 3), "bad-argument", /^moves/],
  ]) {
    expect(call).toThrow(expect.objectContaining({ code, message: expect.stringMatching(message) }));
  }
  expect(controller.advance(0).sprites).toHaveLength(controller.layout.cells.length);
});
