// Falls of so many steps that they keep track of what changes, in place of searching the board at each.
import { createHash } from "node:crypto";
import { createGame, gravity, parseBoard } from "tilefall";
import { record } from "tilefall/replay";
import { expect, it } from "vitest";
import { toGrid } from "../../src/board/transfer.js";
import { fall } from "../../src/reducers/fall.js";
import { withLongFalls } from "../../src/reducers/long-falls.js";
import { reduce } from "../../src/reducers/reduce.js";
import { terrainFlow } from "../../src/reducers/terrain-flow.js";
import * as naive from "../oracle/board.js";
import { fall as fallNaively } from "../oracle/falling.js";
import { chanceOf, drawRows, range } from "../support/chance.js";
import { comb, portalChain, snake } from "../support/winding.js";
import { at } from "../support/words.js";

/** Pieces above a floor with one opening. */
const hourglass = (side) =>
  drawRows(side, side, (col, row) => (row < side / 2 ? "A" : row > side / 2 || col === side / 2 ? "." : "#"));

const halfFull = (side) => drawRows(side, side, (_, row) => (row < side / 2 ? "A" : "."));

it.each([
  ["squares", hourglass(16), {}],
  ["hexes", hourglass(16), { tiling: "hex" }],
  ["streams that join", halfFull(64).slice(30, 34), { gravity: comb(64).gravity.slice(-4) }],
])("has the events of a fall that keeps no track, and ends as the oracle does, on %s", (_, text, terrain) => {
  let longest = 0;
  for (const seed of range(4)) {
    const { percent } = chanceOf(seed);
    const holed = text.join("/").replace(/[A.]/g, (char) => (percent(seed) ? "#" : char));
    const board = parseBoard(holed, terrain);
    const rows = naive.readBoard(board);
    fallNaively(rows, { slide: true });
    const fallen = reduce(board, (grid) => fall(grid, withLongFalls(terrainFlow(grid, { slide: true })), "fall"));
    expect(fallen, holed).toEqual(gravity(board, { slide: true }));
    expect(naive.picture(naive.readBoard(fallen.board)), holed).toBe(naive.picture(rows));
    longest = Math.max(longest, fallen.events.at(-1)?.step ?? 0);
  }
  expect(longest).toBeGreaterThan(32);
});

it("looks for a donor a few times for each piece that moves, however large the board", () => {
  const board = parseBoard(hourglass(96).join("/"));
  const grid = toGrid(board);
  const flow = withLongFalls(terrainFlow(grid, { slide: true }));
  let asked = 0;
  const counted = (cell, canGive) => (asked++, flow.donors[0](cell, canGive));
  fall(grid, { ...flow, donors: [counted] }, "fall");
  expect(asked).toBeLessThan(15 * gravity(board, { slide: true }).events.length);
});

const spawner = { kind: "spawner", data: { every: 5, kinds: ["bomb"] } };
const layers = [
  {
    rows: drawRows(14, 14, (col, row) => ".....c....l..p..."[(5 * col + 3 * row) % 17]),
    legend: { c: { kind: "crate" }, l: { kind: "lock" }, p: spawner },
  },
];

// Taken from 0.2.0, which searched the whole board at each step.
it.each([
  ["one inlet", { ...comb(14), gravity: "down", inlets: [at(0, 0)] }, "86b9c8c0fc0c"],
  ["streams that join", { ...comb(14), inlets: [at(0, 0)] }, "186174b09aae"],
  ["a chain of portals", portalChain(14), "1d1297171b82"],
  ["a snake with blockers and spawners", { ...snake(14), layers }, "6b23e6d1347b"],
])("keeps every event of a game with %s", (_, level, expected) => {
  const game = createGame({ ...level, preset: "saga", colors: 4, rules: 1 });
  const hash = createHash("sha256");
  const moves = [];
  let state = game.start(1);
  while (moves.length < 4 && state.status === "playing") {
    moves.push(game.legalMoves(state).at(-1));
    const turn = game.play(state, moves.at(-1));
    hash.update(JSON.stringify(turn.events));
    ({ state } = turn);
  }
  expect(hash.digest("hex").slice(0, 12)).toBe(expected);
  expect(record(game, 1, moves).score).toBe(state.score);
});
