// A scene plays as the level would if the rest of its board were holes.
import fc from "fast-check";
import { createGame, formatBoard, listTiles } from "tilefall";
import { checkGame } from "tilefall/testing";
import { expect, it } from "vitest";
import { arbAnyLevel } from "../../src/testing/arb-level.js";
import { withScenes } from "../../src/testing/arb-scenes.js";
import { drawRows } from "../support/chance.js";
import { effort, holds, onlyScene, unlessRefused } from "./support.js";

/** A random level, if it can be given scenes. */
const levels = fc
  .tuple(arbAnyLevel(), fc.array(fc.tuple(fc.nat(3), fc.nat(3), fc.nat(3), fc.nat(3)), { minLength: 2, maxLength: 3 }))
  .map(([{ scenes, script, ...level }, margins]) => {
    const { width, height } = level.board.width
      ? level.board
      : { width: level.board[0].length, height: level.board.length };
    return withScenes({ ...level, rise: null }, margins, width, height);
  })
  .filter((level) => unlessRefused(["bad-level", "unplayable"], () => createGame(level).start(0)) !== undefined);

/** The level with only the first scene's cells, and with their tiles as they lie on a board. */
function cutOut({ scenes: [scene], walls, inlets, ...level }, board) {
  const rows = formatBoard(board).split("\n");
  const tiles = listTiles(board).filter(({ tile, at }) => tile.kind !== "plain" && holds(scene, at));
  const isInside = ({ from, to }) => holds(scene, from) && holds(scene, to);
  const ownInlets = inlets?.filter((cell) => holds(scene, cell));
  const signAt = (col, row) => (rows[row][col] === "." || rows[row][col] === "#" ? rows[row][col] : "?");
  const draw = (sign) => drawRows(board.width, board.height, sign);
  return {
    ...level,
    board: draw((col, row) => (holds(scene, { col, row }) ? signAt(col, row) : "#")),
    layers: tiles.map(({ tile: { kind, hits, data, size }, at }) => ({
      rows: draw((col, row) => (col === at.col && row === at.row ? "x" : ".")),
      legend: { x: { kind, hits, data, size } },
    })),
    walls: walls?.filter(isInside),
    inlets: ownInlets?.length === 0 && inlets.length > 0 ? undefined : ownInlets,
  };
}

/**
 * The level with its first scene alone, and without what draws from a hash of the whole board, refills its lanes in an
 * order that depends on where they end, or falls past holes.
 */
function withOneScene({ scenes: [{ goals, ...scene }], specials, layers, portals, gravity, ...level }) {
  const isForeseeable = (value) => !/fish|propeller|colorBomb|disco/.test(JSON.stringify(value));
  return {
    ...level,
    ...{ scenes: [scene], goals: [], kinds: {}, pace: false, whenStuck: "end", clears: "all", throughHoles: false },
    gravity: Array.isArray(gravity) ? "down" : gravity,
    specials: specials.filter(({ kind }) => typeof kind === "string" && isForeseeable(kind)),
    layers: layers.filter((layer) => isForeseeable(layer) && !/own\d/.test(JSON.stringify(layer))),
    portals: portals.filter(({ from, to }) => holds(scene, from) && holds(scene, to)),
  };
}

it("plays a scene as a board with holes around it", () => {
  let compared = 0;
  const property = fc.property(levels, fc.nat(), (level, seed) => {
    const game = unlessRefused(["bad-level"], () => createGame(withOneScene(createGame(level).level)));
    // The search for paths spreads its effort over the whole board.
    if (!game || game.level.input === "path") return;
    const [scene] = game.level.scenes;
    let state = unlessRefused(["unplayable"], () => game.start(seed));
    const alone = state && unlessRefused(["bad-level"], () => createGame(cutOut(game.level, state.board)));
    const holed = alone && unlessRefused(["unplayable"], () => alone.start(seed).board);
    if (!holed) return;
    const cut = ({ scene: index, board, ...rest }) => ({
      ...rest,
      board: { ...onlyScene(board, scene), terrain: holed.terrain },
    });

    for (let turns = 0; turns < 8 && state.status === "playing"; turns++) {
      const moves = game.legalMoves(state);
      expect(moves).toEqual(alone.legalMoves(cut(state)));
      const move = moves[(seed + turns) % moves.length];
      const expected = alone.play(cut(state), move);
      state = game.play(state, move).state;
      expect(cut(state)).toEqual(expected.state);
      compared++;
    }
  });
  const options = effort(25);
  fc.assert(property, options);
  expect(compared).toBeGreaterThan(options.numRuns);
});

it("keeps every promise from scene to scene", () => {
  const property = fc.property(levels, fc.nat(), (level, seed) => checkGame(createGame(level), { runs: 2, seed }));
  fc.assert(property, effort(8));
});
