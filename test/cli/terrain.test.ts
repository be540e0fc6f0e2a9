import { expect, it } from "vitest";
import { heatMap } from "../../src/cli/report/heat-map.js";
import { at } from "../support/words.js";
import { sit } from "./terminal/support.js";

const level = { preset: "matchThree", board: "ABC/BCA/CAB", mustMatch: false };
const inFrame = (screen) => screen.match(/(?<=^│).*(?=│)/gm);

it("draws the odd columns of hexes lower in the terminal, and a wall on its slant", () => {
  const lines = inFrame(sit({ ...level, tiling: "hex", walls: [{ from: at(1, 2), to: at(0, 2) }] }).screen());
  expect(lines[0]).toMatch(/^ {2}\S {7}\S {2}$/);
  expect(lines[5]).toMatch(/^ ▀▀▀╱ \S {2}▀▀▀ $/);
});

it("draws the odd rows of hexRows to the right in the terminal, and each wall on its own edge", () => {
  const walls = [
    [at(0, 0), at(1, 0)],
    [at(1, 1), at(2, 2)],
    [at(1, 1), at(2, 0)],
  ].map(([from, to]) => ({ from, to }));
  const lines = inFrame(sit({ ...level, tiling: "hexRows", gravity: "none", walls }).screen());
  expect(lines[0]).toMatch(/^ {2}\S ┃ \S {3}\S {4}$/);
  expect(lines[1]).toBe(" ▀▀▀ ▀▀▀ ╲▀▀   ");
  expect(lines[2]).toMatch(/^ {4}\S...\S...\S {2}$/);
  expect(lines[3]).toBe("   ▀▀▀ ▀▀╱ ▀▀▀ ");
});

it("draws walls and each cell's gravity in the terminal", () => {
  const walls = [
    { from: at(0, 0), to: at(1, 0) },
    { from: at(2, 0), to: at(2, 1) },
  ];
  const screen = sit({ ...level, gravity: [">^v", "vvv", "vvv"], walls }).screen();
  expect(inFrame(screen)[1]).toBe(" ▀>▀┃▀^▀━━v━━");
  expect(screen).toMatch(/wall[^]*gravity/);
});

it("swaps hexes in the terminal by picking each", () => {
  const { controller, press } = sit({ ...level, tiling: "hex" });
  press("space left down");
  expect(controller.session.state.movesPlayed).toBe(0);
  press("space");
  expect(controller.session.state.movesPlayed).toBe(1);
});

it("shapes the heat map as the board is, with its walls", () => {
  const source = (terrain) => heatMap("Heat", [[1, 2, null]], "a game", terrain).source;
  expect(source({}).match(/<rect|<path/g)).toEqual(["<rect", "<rect"]);
  expect(source({ tiling: "hex" }).match(/<path d="M[\d. ]+/g)).toEqual(['<path d="M0.5 0.5', '<path d="M1.37 1']);
  expect(source({ walls: [{ from: at(0, 0), to: at(1, 0) }] })).toContain('d="M1 0.95l0 -0.9"');
});
