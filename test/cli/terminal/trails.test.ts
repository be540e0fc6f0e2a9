import { expect, it } from "vitest";
import { hexic } from "../../../examples/mechanics/hexic.js";
import { timed } from "../../../examples/mechanics/timed.js";
import { at, cells, swapOf } from "../../support/words.js";
import { sit } from "./support.js";

const still = { refill: false, whenStuck: "end" };

it("draws a link with the arrows, which stop at another color and take a step back", () => {
  const { controller, press, screen } = sit({ preset: "link", board: "BCB/AAA/CAD", ...still });
  press("left space right right up left down");
  expect(screen()).toMatch(/→.*↓/);
  press("space");
  expect(controller.session.moves).toEqual([{ type: "link", cells: cells("01 11 12") }]);
});

it("takes each cell by space where a link may cut corners", () => {
  const { controller, press } = sit({
    preset: "link",
    board: "BCA/DAB/CBD",
    match: { group: 2, diagonal: true },
    ...still,
  });
  press("space up right space space");
  expect(controller.session.moves).toEqual([{ type: "link", cells: cells("11 20") }]);
});

it("shows a carried piece where it has come to, and puts it back at Escape", () => {
  const { controller, press, screen } = sit({ preset: "orbs", board: "ABC", ...still });
  const signs = () => screen().match(/[●■△]/g).join("");
  press("space right");
  expect(signs()).toBe("●■△");
  press("escape");
  expect(signs()).toBe("●△■");
  press("space left left space");
  expect(controller.session.moves).toEqual([{ type: "path", cells: cells("20 10 00") }]);
});

it("swaps the pair under the cursor in a slide game, and counts down to the next row", () => {
  const { controller, press, screen } = sit({ preset: "panels", board: ".../ABC" });
  press("down right right space");
  expect(controller.session.moves).toEqual([swapOf(at(1, 1), at(2, 1))]);
  expect(screen()).toMatch(/Next row +3/);
});

it("picks the cells of a user's input", () => {
  const level = { preset: "hexSwap", input: "hexic", match: {}, board: "AB/CD", mustMatch: false, ...still };
  const { controller, press } = sit(level, { mechanics: [hexic] });
  press("space right space left down space");
  expect(controller.session.moves).toEqual([{ type: "input", cells: cells("00 10 01") }]);
});

it("runs a mechanic's time, and pauses it", () => {
  const { controller, press, screen } = sit({ preset: "matchThree" }, { mechanics: [timed] });
  controller.wait(2000);
  press("p");
  controller.wait(2000);
  expect([controller.session.state.ticks, screen()]).toEqual([120, expect.stringMatching(/Seconds +2/)]);
});

it("animates a carried piece from where it was put down", () => {
  const { controller, press, screen } = sit({ preset: "orbs", board: "AABAC", ...still });
  press("space right");
  controller.press("space");
  expect(controller.animation).toBeDefined();
  expect(screen().match(/[●■△]/g).join("")).toBe("●●●△■");
});
