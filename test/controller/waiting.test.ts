import { describe, expect, it } from "vitest";
import { drop, thrownBy } from "../support/words.js";
import { open, toRest } from "./support.js";

const board = [...Array(12).fill("......"), "AB....", "AB....", "AB...."];
const well = (options, clock = { fallTicks: 6, sweepTicks: 0 }) =>
  open({ preset: "pairs", board, pieces: ["B/A"], clock }, options);

/** The time until the second wave of a chain is shown, and the row of the next piece then. */
function watchChain({ controller, keys }) {
  controller.play(drop(0));
  let ms = 0;
  for (; !controller.advance(16).events.some(({ wave }) => wave === 2); ms += 16) keys("ArrowRight");
  return { ms, piece: controller.state.piece };
}

describe("waitForWaves", () => {
  it("shows a chain at its own pace, while the next piece waits", () => {
    const [waiting, running] = [watchChain(well({ waitForWaves: true })), watchChain(well({}))];
    expect(waiting.piece).toEqual({ col: 2, row: 0 });
    expect(running.piece.row).toBeGreaterThan(0);
    expect(waiting.ms).toBeGreaterThan(2 * running.ms);
  });

  it("lets the clock go on afterward", () => {
    const { controller } = well({ waitForWaves: true, catchUpMs: 2000 }, { fallTicks: 60, sweepTicks: 0 });
    controller.play(drop(0));
    toRest(controller);
    controller.advance(2000);
    expect(controller.state.piece.row).toBe(2);
  });

  it("loses no key to a landing that clears nothing", () => {
    const { controller, keys } = well({ waitForWaves: true });
    controller.play(drop(5));
    keys("ArrowRight");
    expect(controller.state.piece.col).toBe(3);
  });

  it("must be true or false", () => {
    expect(thrownBy(() => well({ waitForWaves: "yes" })).code).toBe("bad-argument");
  });
});
