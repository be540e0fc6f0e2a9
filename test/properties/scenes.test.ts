// A scene plays as the level would if the rest of its board were holes.
import fc from "fast-check";
import { createGame, formatBoard, listTiles } from "tilefall";
import { arbLevel, checkGame } from "tilefall/testing";
import { expect, it } from "vitest";
import { drawRows } from "../support/chance.js";
import { effort, holds, onlyScene, unlessRefused } from "./support.js";

const levels = arbLevel().filter(({ scenes }) => scenes !== undefined);

/** The level with only the first scene's cells, and with their tiles as they lie on a board. */
function cutOut({ scenes: [scene], walls, portals, inlets, ...level }, board) {
  const rows = formatBoard(board).split("\n");
  const tiles = listTiles(board).filter(({ tile, at }) => tile.kind !== "plain" && holds(scene, at));
  const isInside = ({ from, to }) => holds(scene, from) && holds(scene, to);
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
    portals: portals.filter(isInside),
    inlets: inlets?.filter((cell) => holds(scene, cell)),
  };
}

/**
 * These draw from a hash of the whole board, search it with an effort that depends on its size, refill its lanes in an
 * order that depends on where they end, or fall past holes.
 */
const dependsOnTheRest = (level) =>
  level.throughHoles ||
  Array.isArray(level.gravity) ||
  level.portals.some(({ from, to }) => holds(level.scenes[0], from) !== holds(level.scenes[0], to)) ||
  level.clears === "one" ||
  level.input === "path" ||
  level.specials.some(({ kind }) => Array.isArray(kind)) ||
  /fish|propeller|colorBomb|disco/.test(JSON.stringify(level));

it("plays a scene as a board with holes around it", () => {
  let compared = 0;
  const property = fc.property(levels, fc.nat(), (drawn, seed) => {
    const fields = { scenes: drawn.scenes.slice(0, 1).map(({ goals, ...area }) => area), goals: [], script: [] };
    const game = createGame({ ...drawn, ...fields, pace: false, whenStuck: "end" });
    if (dependsOnTheRest(game.level)) return;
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
  const options = effort(40);
  fc.assert(property, options);
  expect(compared).toBeGreaterThan(options.numRuns);
});

it("keeps every promise from scene to scene", () => {
  const property = fc.property(levels, fc.nat(), (level, seed) => checkGame(createGame(level), { runs: 2, seed }));
  fc.assert(property, effort(10));
});
