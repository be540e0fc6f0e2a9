// A game with no kinds of tile checks the tiles of a save by other code than one that has them.
import { createGame } from "tilefall";
import { defineGame, matchThree } from "tilefall/lean";
import { expect, it } from "vitest";
import { thrownBy, throughJson } from "../support/words.js";

const level = { preset: "matchThree", board: "#???/????/????/????" };
const [lean, full] = [defineGame(matchThree, level), createGame(level)];
const saved = throughJson(full.start(1));
const { board } = saved;

// The second cell holds the piece with the id 1, and 6 is its place among the tiles.
const piece = { id: 1, kind: "plain", color: (board.cells[1] & 31) - 3 };
const withTiles = (tiles) => ({ ...saved, board: { ...board, tiles } });
const withCell = (index, packed) => ({ ...saved, board: { ...board, cells: board.cells.with(index, packed) } });

it("opens a plain piece with data, as the half of a capsule is", () => {
  const state = withTiles({ 6: { ...piece, data: [1] } });
  expect([lean.restore(state), full.restore(state)]).toEqual([state, state]);
});

it.each([
  ["a piece with hits", withTiles({ 6: { ...piece, hits: 2 } })],
  ["a fixed piece", withTiles({ 6: { ...piece, fixed: true } })],
  ["a wild piece", withTiles({ 6: { ...piece, wild: true } })],
  ["a piece on the floor's layer", withTiles({ 5: { ...piece, id: 16, data: 1 } })],
  ["a piece that is stored twice", withTiles({ 6: piece })],
  ["a piece on a hole", withCell(0, board.cells[1])],
  ["a hole of its own", withCell(1, board.cells[0])],
  ["one id twice", withCell(2, board.cells[1])],
  ["a color that the level lacks", withCell(1, 32 + 3 + 20)],
  ["boosters that are no object", { ...saved, boosters: [] }],
])("refuses %s, as createGame does", (_, state) => {
  const { code, message } = thrownBy(() => full.restore(state));
  expect(code).toBe("bad-state");
  expect(thrownBy(() => lean.restore(state))).toMatchObject({ code, message });
});
