import { createGame } from "tilefall";
import { createController } from "tilefall/controller";
import { describe, expect, it } from "vitest";
import { at, open } from "./support.js";

/** The moves that clicks on these cells make. */
function clicks(preset, ...cells) {
  const game = createGame({ preset });
  const controller = createController(game, game.start(1), { tileSize: 10 });
  for (const [col, row] of cells) {
    controller.pointerDown(10 * col + 5, 10 * row + 5);
    controller.pointerUp(10 * col + 5, 10 * row + 5);
    controller.advance(5000);
  }
  return controller.moves.map(({ type }) => type).join(" ");
}

it("takes a click by the shape of the piece as it lies", () => {
  expect(clicks("columns", [3, 9], [3, 2], [3, 3])).toBe("steer spin drop");
  expect(clicks("pairs", [2, 1], [3, 2])).toBe("spin drop");
  expect(clicks("pairs", [2, 1], [2, 1], [2, 2])).toBe("spin spin spin");
  expect(clicks("capsules", [4, 1], [4, 9], [4, 9])).toBe("spin steer drop");
});

const CLOCK = { fallTicks: 6000, sweepTicks: 0 };

describe("a pair in a shaft", () => {
  const board = [...Array(9).fill("......"), ...Array(3).fill([".C.D..", ".D.C.."]).flat()];

  function inShaft() {
    const table = open({ preset: "pairs", board, pieces: ["A/B"], clock: CLOCK });
    for (let row = 0; row < 11; row++) table.controller.play({ type: "lower" });
    const spins = () => table.controller.moves.filter(({ type }) => type === "spin").map(({ direction }) => direction);
    return { ...table, spins };
  }

  it("turns over on every second spin, by keys or clicks, although it falls between them", () => {
    const { keys, click, spins, controller } = inShaft();
    keys("x");
    expect(spins()).toEqual([]);
    keys("ArrowDown", "z");
    expect(spins()).toEqual(["half"]);
    controller.advance(200);
    click(controller.state.piece);
    expect(spins()).toEqual(["half"]);
    click(controller.state.piece);
    expect(spins()).toEqual(["half", "half"]);
  });

  it("does not for a spin that the piece before it was refused", () => {
    const { keys, spins, controller } = inShaft();
    keys("x", "Enter");
    while (controller.play({ type: "lower" }).ok);
    keys("x");
    expect([controller.state.piece.row, spins()]).toEqual([11, []]);
  });
});

describe("a swipe down", () => {
  const stroke = (fields, ...points) => {
    const { controller, drag } = open({ preset: "pairs", ...fields });
    drag(...points.map(([col, row]) => at(col, row)));
    return controller.moves.map(({ type }) => type).join(" ");
  };

  it.each([{}, { clock: CLOCK }, { clock: CLOCK, pace: true }])(
    "drops the piece once, where it is, with %j",
    (fields) => {
      expect(stroke(fields, [2, 3], [2.3, 3.4], [2.7, 3.9], [3.2, 5], [3.6, 9])).toBe("drop");
      expect(stroke(fields, [4, 3], [3, 8])).toBe("drop");
      expect(stroke(fields, [4.3, 3], [4.55, 3.16], [4.85, 3.45], [4.95, 4.4], [5, 7])).toBe("drop");
    },
  );

  it("may follow a drag that steers, in one stroke", () => {
    expect(stroke({}, [2, 3], [3, 3.1], [4.2, 3.2], [4.5, 3.7], [4.9, 4.6])).toBe("steer steer drop");
  });

  it("is not a drag that sinks as it steers, a short pull or a swipe up", () => {
    expect(stroke({}, [2, 3], [3, 3.6], [4, 4.2], [5, 4.8])).toBe("steer steer steer");
    expect(stroke({}, [2, 3], [2, 3.8])).toBe("");
    expect(stroke({}, [2, 8], [2.2, 3])).toBe("");
  });
});

it.each([{}, { pace: true }])("shows a piece that falls a row a tick where it is, with %j", (fields) => {
  const { controller } = open({
    preset: "pairs",
    board: { width: 6, height: 40 },
    clock: { fallTicks: 1, sweepTicks: 0 },
    ...fields,
  });
  for (let frame = 0; frame < 30; frame++) {
    const top = Math.min(...controller.advance(1000 / 60).sprites.map(({ y }) => y));
    expect(controller.state.piece.row - top).toBeLessThanOrEqual(1.001);
  }
});
