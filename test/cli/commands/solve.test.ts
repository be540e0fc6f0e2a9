import { expect, it } from "vitest";
import { folder } from "../support.js";

// Taking the pair of A first joins the B into one group.
const level = { preset: "sameGame", board: "BBAABB" };

it("lists the moves that clear a puzzle, and saves them as a replay", () => {
  const { tilefall } = folder({ "level.json": level });
  const { stdout } = tilefall("solve", "level.json", "--seconds", "0.2", "--out", "best.json");
  expect(stdout).toMatch(/1\. tap at 2,0\n +2\. tap at 0,0\n[^]*Score 1,004 after 2 moves, won/);
  expect(JSON.parse(tilefall("verify", "best.json", "--json").stdout)).toMatchObject({ ok: true, score: 1004 });
});

it("lists every cell of a link", () => {
  const { tilefall } = folder({ "level.json": { preset: "link", board: "AAA", refill: false } });
  expect(tilefall("solve", "level.json", "--nodes", "50").stdout).toMatch(/1\. link cells (0,0 1,0 2,0|2,0 1,0 0,0)\n/);
});

it("gives the same answer every time with --nodes", () => {
  const solve = () => JSON.parse(folder().tilefall("solve", "sameGame", "--nodes", "3000", "--json").stdout);
  const found = solve();
  expect(found).toMatchObject({
    seed: "1",
    status: expect.stringMatching(/over|won/),
    movesPlayed: found.moves.length,
  });
  expect(solve()).toEqual(found);
});

it("ends an endless game at --max-moves, and refuses a game with a clock", () => {
  const { tilefall } = folder();
  expect(tilefall("solve", "saga", "--nodes", "200", "--max-moves", "3").stdout).toContain("after 3 moves");
  expect(tilefall("solve", "sweep")).toMatchObject({ status: 2, stderr: expect.stringContaining("turn-based") });
});
