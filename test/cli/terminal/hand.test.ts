import { describe, expect, it } from "vitest";
import { sit } from "./support.js";

describe("blocks", () => {
  const level = { preset: "blocks", shapes: ["X"], board: "..../.B../..../AA..", pieces: ["AA", "C/C", "DDD/DDD"] };

  it("shows the hand, the chosen piece and one that fits nowhere", () => {
    const { press, screen } = sit(level);
    press("right");
    expect(screen()).toMatch(/Hand\n.*● ● {3}■ {3}░{6}\n.* ■ {3}░{6}\n.* \^\^ /);
    expect(screen(34, 24)).toContain("Hand  ●●  [■/■]\n ░░░/░░░");
  });

  it("tells apart the boxes that clear", () => {
    const { screen } = sit({ ...level, board: { width: 4, height: 4 }, match: { full: true, box: 2 } });
    const rows = screen().match(/^│( +[·+]){4}/gm);
    expect(rows.map((row) => row.replace(/[│ ]/g, ""))).toEqual(["··++", "··++", "++··", "++··"]);
  });

  it("carries a ghost, marks the line that it fills, and places it", () => {
    const { press, screen, controller } = sit(level);
    press("space down down right");
    expect(screen()).toMatch(/\[\.●\. \.●\.\].*\n│ ▀·▀ ▀·▀ {2}· {3}· /);
    press("space");
    expect(controller.session.state.score).toBe(12);
  });
});

describe("bubbles", () => {
  it("draws a guide from the launcher by way of the wall, and the ghost at its end", () => {
    const { press, screen } = sit({ preset: "bubbles", pieces: ["A", "B"] });
    expect(screen()).toMatch(/Hand\n.* ● {3}△ [^]*╰─+ ● ─+╯/);
    expect(screen()).not.toMatch(/^│ •/m);
    press("left ".repeat(22).trim());
    expect(screen()).toMatch(/[.·]●[.·][^]*^│ •/m);
  });

  it("says why the game is lost", () => {
    const { press, screen } = sit({ preset: "bubbles", board: "AB/..", pieces: ["C"] });
    press("space");
    expect(screen()).toContain("The pieces reached the last row.");
  });
});

it.each(["blocks", "bubbles"])("gets a hint in %s ready, so that space plays it", (preset) => {
  const { press, screen, controller } = sit({ preset });
  press("h");
  const { move } = controller.hint;
  expect(screen()).toMatch(/\(.+\)[^]*Hint: (place the \w+ piece|shoot into)/);
  press("space");
  expect(controller.session.moves).toEqual([move]);
});
