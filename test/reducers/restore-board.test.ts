import fc from "fast-check";
import { createGame, gravity, parseBoard, place, restoreBoard } from "tilefall";
import { arbBoard, arbLevel } from "tilefall/testing";
import { expect, it } from "vitest";
import { thrownBy } from "../support/words.js";

const stored = (board) => JSON.parse(JSON.stringify(board));

it("opens any bare board as it was, with its terrain", () => {
  fc.assert(
    fc.property(arbBoard({ terrain: true }), (drawn) => {
      const { board } = gravity(drawn);
      expect(restoreBoard(stored(board))).toEqual(board);
    }),
    { seed: 1 },
  );
});

it("opens the board of any game, with its layers and big tiles", () => {
  fc.assert(
    fc.property(arbLevel(), (level) => {
      const { board } = createGame(level).start(0);
      expect(restoreBoard(stored(board))).toEqual(board);
    }),
    { seed: 1, numRuns: 60 },
  );
});

const locked = stored(place(parseBoard("AB/#."), { col: 0, row: 0 }, { kind: "lock", color: null }, "cover").board);
const [slot, lock] = Object.entries(locked.tiles)[0];
const withLock = (fields, at = slot) => ({ tiles: { [at]: { ...lock, ...fields } } });

it.each([
  [{ nextId: undefined }, /nextId/],
  [{ nextId: 2 }, /the id 3 would be given twice/],
  [{ cells: [null, "x", 0, 0] }, /cells\[0\]/],
  [{ width: 3 }, /it is 3×2, but has 4 cells/],
  [{ terrain: { tiling: "round" } }, /tiling must be/],
  [{ terrain: 5 }, /it is damaged/],
  [withLock({ id: 1 }), /column 0, row 0: the id 1 would be given twice/],
  [withLock({ color: 99 }), /column 0, row 0: tile.color must be/],
  [withLock({}, Number(slot) + 8), /column 0, row 1: the tile has no room/],
  [withLock({}, 999), /it is damaged/],
])("refuses a board with %j, and names the cause", (damage, cause) => {
  expect(thrownBy(() => restoreBoard({ ...locked, ...damage }))).toMatchObject({
    code: "bad-board",
    message: expect.stringMatching(cause),
  });
});

it.each([undefined, null, "AB/BA", [], { board: locked, events: [] }])("refuses %j", (value) => {
  expect(thrownBy(() => restoreBoard(value)).code).toBe("bad-board");
});
