import { describe, expect, it } from "vitest";
import { layersAt } from "../../support/scene.js";
import { sit } from "./support.js";

const board = "CDEFC/EFADE/AABFC/CDECD/EFCEF";
const levelOf = (tiles, fields = {}) => ({
  preset: "rockets",
  colors: 6,
  board,
  layers: layersAt(board, tiles),
  ...fields,
});

describe("the terminal", () => {
  it("draws a big tile in each of its cells, and names it once", () => {
    const kinds = { pie: { like: "icing", hits: 3, size: { width: 2, height: 2 } } };
    const screen = sit(levelOf({ "03": "pie" }, { kinds })).screen();
    expect([screen.match(/░3░ ░3░/g).length, screen.match(/pie/g).length]).toEqual([2, 1]);
  });

  it("tells a level's own kinds apart where they share a look", () => {
    const kinds = { box: { like: "crate" }, log: { like: "crate" } };
    expect(sit(levelOf({ "04": "box", "14": "log" }, { kinds })).screen()).toContain("b1╡ l1╡");
  });

  it("shows a box's color, a belt's way, what is buried, the inlets and the stars", () => {
    const tiles = {
      "00": { kind: "colorBox", data: { color: 2 } },
      "40": { kind: "belt", data: "up" },
      "44": ["buried", "jelly"],
    };
    const screen = sit(levelOf(tiles, { inlets: [{ col: 2, row: 0 }], stars: [0, 10] })).screen();
    for (const sign of ["[■]", "^", "~$~", "▽  inlet"]) expect(screen).toContain(sign);
    expect(screen).toMatch(/Stars +1/);
  });

  it("fires the special piece under the cursor with f, while space picks it up", () => {
    const { press, controller, screen } = sit(levelOf({ "22": "bomb" }));
    expect(screen()).toContain("f fire");
    press("left f");
    expect(screen()).toContain("There is nothing to fire here.");
    press("right space");
    expect(controller.session.moves).toEqual([]);
    press("f");
    expect(controller.session.state.movesPlayed).toBe(1);
  });
});

it("hints at firing a special piece where no swap makes a match", () => {
  const layers = [{ rows: "r../...", legend: { r: { kind: "rocketRow" } } }];
  const { press, screen } = sit({ preset: "rockets", board: "A#B/#C#", layers, whenStuck: "end" });
  press("h");
  expect(screen()).toContain("Hint: fire the marked piece.");
});
