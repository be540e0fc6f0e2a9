import { describe, expect, it } from "vitest";
import { at, open } from "./support.js";

const WIDE = { preset: "pairs", board: { width: 20, height: 20 }, clock: { fallTicks: 6000, sweepTicks: 0 } };
const made = ({ moves }) => moves.filter(({ type }) => type !== "tick");
const spin = (direction) => ({ type: "spin", direction });

/** A controller whose page has shown that it calls `keyUp`. */
function listening(level = WIDE, options = {}) {
  const { controller } = open(level, options);
  controller.keyUp({ code: "Tab" });
  const wait = (ms, step = 10) => {
    for (let left = ms; left > 0; left -= step) controller.advance(Math.min(step, left));
  };
  return { controller, wait, down: (code) => controller.keyDown({ code }), up: (code) => controller.keyUp({ code }) };
}

describe("a key", () => {
  it.each([
    ["an American keyboard", { key: "z", code: "KeyZ" }],
    ["a German one", { key: "y", code: "KeyZ" }],
    ["a French one", { key: "w", code: "KeyZ" }],
    ["a Russian one", { key: "я", code: "KeyZ" }],
    ["one on the screen, which has no codes", { key: "Z", code: "" }],
  ])("is found on %s", (_, press) => {
    const { controller } = open(WIDE);
    expect([controller.keyDown(press), controller.moves]).toEqual([true, [spin("ccw")]]);
  });

  it("is not known by its letter where it has a code", () => {
    expect(open(WIDE).keys({ key: "z", code: "KeyY" }, { key: "z", code: "KeyZ", ctrlKey: true })).toEqual([
      false,
      false,
    ]);
  });

  it("may be on the number pad", () => {
    const { controller, keys } = open(WIDE);
    keys({ key: "4", code: "Numpad4" }, { key: "ArrowLeft", code: "Numpad4" }, { key: "Enter", code: "NumpadEnter" });
    expect(controller.moves).toEqual([{ type: "steer", by: -1 }, { type: "drop" }]);
  });

  it("can be rebound, which frees the old key and takes the new one from its control", () => {
    const { controller, keys } = open(WIDE, { keys: { left: ["KeyA"], confirm: ["ArrowUp"], down: [] } });
    expect(keys("ArrowLeft", "Enter", "ArrowDown", { code: "KeyA" }, "x", "ArrowUp")).toEqual([
      false,
      false,
      false,
      true,
      true,
      true,
    ]);
    expect(controller.moves).toEqual([{ type: "steer", by: -1 }, spin("cw"), { type: "drop" }]);
    controller.configure({ keys: {} });
    expect(keys("ArrowLeft", "a")).toEqual([true, false]);
  });

  it.each([
    [{ keys: "wasd" }, /^options.keys must be an object/],
    [{ keys: { lft: ["KeyA"] } }, /Did you mean "left"/],
    [{ keys: { left: "KeyA" } }, /^options.keys.left must be a list/],
    [{ keys: { left: ["a"] } }, /^options.keys.left\[0\] must be the code of a key/],
    [{ keys: { left: ["KeyA", "Left"] } }, /^options.keys.left\[1\]/],
    [{ keys: { left: [null] } }, /^options.keys.left\[0\]/],
    [{ keys: { left: ["KeyA"], right: ["KeyA"] } }, /"KeyA" is both left and right/],
    [{ keyRepeat: { interval: 0 } }, /^options.keyRepeat.interval/],
    [{ keyRepeat: { dely: 100 } }, /Did you mean "delay"/],
  ])("is not bound by %j, which leaves the options as they were", (options, message) => {
    const { controller, keys } = open(WIDE);
    expect(() => controller.configure(options)).toThrow(
      expect.objectContaining({ code: "bad-argument", message: expect.stringMatching(message) }),
    );
    expect(keys("ArrowLeft")).toEqual([true]);
  });
});

describe("a held key", () => {
  it("is left to the system until the page has called keyUp", () => {
    const { controller, keys } = open(WIDE);
    keys("ArrowLeft");
    controller.advance(250);
    keys({ key: "ArrowLeft", repeat: true });
    expect(made(controller)).toHaveLength(2);
  });

  it.each([1, 16, 250])(
    "steers after 170 ms and then every 50, at %d ms a frame, whatever the system repeats",
    (step) => {
      const { controller, wait, down, up } = listening();
      down("ArrowRight");
      wait(169, step);
      expect(controller.keyDown({ code: "ArrowRight", repeat: true })).toBe(true);
      expect(made(controller)).toHaveLength(1);
      wait(201, step);
      up("ArrowRight");
      wait(500, step);
      expect(made(controller)).toHaveLength(6);
    },
  );

  it("takes its times from keyRepeat", () => {
    const { controller, wait, down } = listening(WIDE, { keyRepeat: { delay: 100, interval: 20 } });
    down("ArrowRight");
    wait(160);
    expect(made(controller)).toHaveLength(5);
  });

  it("gives way to the opposite one, and carries on once that is up", () => {
    const { controller, wait, down, up } = listening();
    down("ArrowLeft");
    wait(170);
    down("ArrowRight");
    wait(170);
    up("ArrowRight");
    wait(50);
    expect(made(controller).map(({ by }) => by)).toEqual([-1, -1, 1, 1, -1]);
  });

  it("lowers with no first wait, beside one that steers, and never lands the piece", () => {
    const { controller, wait, down } = listening();
    const { col } = controller.state.piece;
    down("ArrowDown");
    down("ArrowLeft");
    wait(170);
    expect(controller.state.piece).toEqual(at(col - 2, 6));
    wait(3000);
    expect([controller.state.piece, controller.state.movesPlayed]).toEqual([at(0, 18), 0]);
  });

  it("is not refused again and again at a wall", () => {
    const refused = [];
    const { wait, down } = listening(WIDE, { onTurn: (_, turn) => turn.ok || refused.push(turn.reason) });
    down("ArrowLeft");
    wait(3000);
    expect(refused).toEqual([]);
  });

  it("steers the next piece too, in a paced game", () => {
    const { controller, wait, down } = listening({ ...WIDE, pace: true });
    down("ArrowLeft");
    down("Space");
    wait(2000);
    expect([controller.state.movesPlayed, controller.state.piece.col]).toEqual([1, 0]);
  });

  it.each(["ArrowDown", "ArrowUp", "Space", "KeyX"])("makes one move with no clock, if it is %s", (code) => {
    const { controller, wait, down } = listening({ preset: "pairs" });
    down(code);
    controller.keyDown({ code, repeat: true });
    wait(2000);
    expect(controller.moves).toHaveLength(1);
  });

  it("moves the cursor of a turn-based game", () => {
    const { controller, wait, down } = listening({ preset: "matchThree" });
    down("ArrowRight");
    wait(330);
    expect(controller.advance(0).cursor).toEqual([at(3, 0)]);
  });

  it("is let go by a pause", () => {
    const { controller, wait, down } = listening();
    down("ArrowLeft");
    controller.paused = true;
    controller.paused = false;
    wait(1000);
    expect(made(controller)).toHaveLength(1);
  });
});
