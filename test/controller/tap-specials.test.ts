import { describe, expect, it } from "vitest";
import { layersAt } from "../support/scene.js";
import { at, open } from "./support.js";

const board = "CDEFC/EFADE/AABFC/CDECD/EFCEF";
const level = { preset: "rockets", colors: 6, board, layers: layersAt(board, { "11": "rocketRow" }) };
const typesOf = ({ controller }) => controller.moves.map(({ type }) => type);

describe("with tapSpecials", () => {
  it("a click on a special piece fires it", () => {
    const table = open(level);
    table.click(at(1, 1));
    expect(table.controller.moves).toEqual([{ type: "tap", at: at(1, 1) }]);
  });

  it("a swipe from it swaps, and so does a click on it after one on its neighbor", () => {
    const [swiped, clicked] = [open(level), open(level)];
    swiped.drag(at(1, 1), at(1, 0));
    clicked.click(at(1, 0));
    clicked.click(at(1, 1));
    expect([swiped, clicked].map(typesOf)).toEqual([["swap"], ["swap"]]);
  });

  it.each(["swap", "slide", "shift", "link", "path"])(
    "one click fires it, whatever is selected far off, in a %s game",
    (input) => {
      const table = open({ ...level, input, ...(input === "link" && { match: { group: 2 }, specials: [] }) });
      table.click(at(4, 4));
      expect(table.controller.advance(0).selected).toEqual([at(4, 4)]);
      table.click(at(1, 1));
      expect([table.controller.moves, table.controller.advance(0).selected]).toEqual([
        [{ type: "tap", at: at(1, 1) }],
        [],
      ]);
    },
  );

  it("Enter fires it", () => {
    const table = open(level);
    table.keys("ArrowRight", "ArrowDown", "Enter");
    expect(typesOf(table)).toEqual(["tap"]);
  });

  it("Enter lets go of a line that was grabbed by it", () => {
    const table = open({ ...level, input: "shift", mustMatch: false });
    table.keys("ArrowRight", "ArrowDown", { key: "Enter", shiftKey: true }, "ArrowRight", "Enter");
    expect(typesOf(table)).toEqual(["shift"]);
  });

  it("a twist game fires it from its middle or by F, and turns the quads at its corners", () => {
    const tables = [0, 1, 2].map(() => open({ ...level, input: "rotate", mustMatch: false }));
    tables[0].click(at(1, 1));
    tables[1].keys("f");
    tables[2].click(at(1.4, 1.4));
    expect(tables.map(typesOf)).toEqual([["tap"], ["tap"], ["rotate"]]);
  });
});
