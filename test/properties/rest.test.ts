// What the rules say of a board between moves, beyond the promises that checkGame holds every mechanic to.
import fc from "fast-check";
import { createGame, findMatches, formatBoard, gravity, listTiles, tileAt } from "tilefall";
import { arbLevel, arbPlaythrough } from "tilefall/testing";
import { expect, it } from "vitest";
import { toRest } from "../support/pace.js";
import { effort, onlyScene } from "./support.js";

const boosters = { hammer: 2, freeSwap: 2, shuffle: 2 };

const IN_THE_WAY = /icing|stone|lock|chocolate|colorBox|mailbox|generator|virus/;

/** Checks the board, or its present scene, after every move of random games, on the levels that `applies` picks. */
function afterEveryMove(applies, check) {
  let checked = 0;
  const games = arbLevel()
    .map((level) => createGame(level))
    .filter((game) => applies(game.level))
    .chain((game) => fc.tuple(fc.constant(game), arbPlaythrough(game, { boosters })));
  const property = fc.property(games, ([game, { turns }]) => {
    for (const { move, state } of turns) {
      // A deal is left as it is written, so a game with no move yet may never have come to rest.
      if (state.movesPlayed === 0 && move.type !== "booster") continue;
      const { board, scene } = toRest(game, state).state;
      check(scene === undefined ? board : onlyScene(board, game.level.scenes[scene]), game.level);
      checked++;
    }
  });
  const options = effort(20);
  fc.assert(property, options);
  expect(checked).toBeGreaterThan(4 * options.numRuns);
}

it("no match stands in a game that cascades", () => {
  afterEveryMove(
    ({ input }) => !["tap", "link", "drop", "shoot"].includes(input),
    (board, { match: { full, box, ...match } }) => expect(findMatches(board, match)).toEqual([]),
  );
});

it("nothing is left to fall", () => {
  afterEveryMove(
    ({ input, portals }) => input !== "drop" && portals.length === 0,
    (board, { throughHoles, slide }) => expect(gravity(board, { throughHoles, slide }).events).toEqual([]),
  );
});

it("a board that refills is full, unless something is in the way", () => {
  afterEveryMove(
    ({ refill, portals, layers, kinds, walls, inlets }) =>
      refill && !walls && !inlets && portals.length === 0 && !IN_THE_WAY.test(JSON.stringify([layers, kinds])),
    (board) => expect(formatBoard(board)).not.toContain("."),
  );
});

it("every lock covers a piece, and no ingredient waits on an exit", () => {
  afterEveryMove(
    ({ layers }) => /lock|exit/.test(JSON.stringify(layers)),
    (board) => {
      for (const { tile, at } of listTiles(board)) {
        if (tile.kind === "lock") expect(tileAt(board, at)).toBeDefined();
        if (tile.kind === "exit" && !tileAt(board, at, "cover")) expect(tileAt(board, at)?.kind).not.toBe("ingredient");
      }
    },
  );
});
