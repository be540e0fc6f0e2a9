import { stripVTControlCharacters } from "node:util";
import { presetNames } from "tilefall";
import { expect, it } from "vitest";
import { inColor } from "../../../src/cli/terminal/canvas.js";
import { sit } from "./support.js";

const SCROLL_ARROWS = /─[↑↓]─|^←|→( {2}|$)/m;

it.each(presetNames)("shows all of %s on 80 by 24, with the same text in color and without", (preset) => {
  const { screen } = sit({ preset });
  expect(screen()).toMatch(/Score +0[^]*q quit/);
  expect(screen().split("\n").slice(0, -1).join("\n")).not.toMatch(SCROLL_ARROWS);
  expect(screen()).not.toContain("\x1b");
  expect(stripVTControlCharacters(screen(80, 24, inColor))).toBe(screen());
});

it.each(presetNames)("keeps %s within a terminal of any size", (preset) => {
  const { screen } = sit({ preset }, { boosters: { hammer: 1, shuffle: 1 } });
  for (const columns of [20, 31, 45, 60, 73, 200]) {
    for (const rows of [9, 12, 24, 60]) {
      const lines = screen(columns, rows).split("\n");
      expect(lines.length).toBeLessThanOrEqual(rows);
      expect(Math.max(...lines.slice(1).map((line) => line.length))).toBeLessThanOrEqual(columns);
      expect(lines.join("\n")).toMatch(/Score[^]*╰[^]*q quit/);
    }
  }
  expect(screen(10, 5)).toContain("Too small");
});

it("scrolls a large board to keep the cursor in sight", () => {
  const { press, screen } = sit({ preset: "matchThree", board: { width: 128, height: 128 } });
  expect(screen()).toMatch(/─↑─[^]*\[.\][^]*─↓─/);
  press("up left ".repeat(70).trim());
  expect(screen()).toMatch(/╭─+╮.*\n│\[.\]/);
});

it("shows every layer of a cell, a user's kinds too, and names them", () => {
  const honey = { name: "honey", kinds: { honey: { layer: "floor" }, hive: { layer: "piece", fixed: true } } };
  const layer = (rows, kind, hits?) => ({ rows, legend: { x: { kind, hits } } });
  const layers = [
    layer(".x../....", "lock"),
    layer(".x../....", "jelly", 2),
    layer(".x../....", "spawner"),
    layer("..../x...", "honey"),
    layer("...x/....", "hive"),
  ];
  const level = { preset: "sameGame", compress: false, refill: true, board: "ABC?/AACC", layers };
  const { screen } = sit(level, { mechanics: [honey] });
  const board = screen().match(/│.*│/g);
  expect(board).toEqual(["│  ● [#△ ] ■  hiv │", "│ ▀▀▀ +~2 ▀▀▀ ▀▀▀ │", "│  ●   ●   ■   ■  │", "│ hhh ▀▀▀ ▀▀▀ ▀▀▀ │"]);
  expect(screen()).toContain("lock on green on jelly (2 hits) on spawner");
  expect(screen()).toMatch(/hiv hive[^]* h {2}honey/);
});

it("shows the queue, the sweep line, and the squares that wait for it", () => {
  const { controller, press, screen } = sit({ preset: "sweep", pieces: ["AA/AA", "AB/AB", "BB/AA"] });
  expect(screen()).toMatch(/Next\n.* ● {2}△ {3}△ {2}△ .*\n.* ● {2}△ {3}● {2}● /);
  press("space");
  expect(screen()).toContain("·●··●·");
  controller.wait(2000);
  expect(screen()).toContain("×●×·●·");
  expect(screen()).toContain(`╭${"─".repeat(8 * 3 + 1)}┰`);
});

it("shows a level's name as text", () => {
  expect(sit({ preset: "saga", name: "\x1b[2J\nx" }).screen()).toContain("\\u001b[2J\\u000ax");
});

it("marks the group that a tap would clear", () => {
  const board = sit({ preset: "sameGame", board: "ABB/ACC" }).screen().match(/│.*│/g);
  expect(board.slice(0, 2)).toEqual(["│  ● [ △ ] △  │", "│ ▀▀▀ ▀·▀ ▀·▀ │"]);
});
