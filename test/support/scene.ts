// Small written levels, in which nothing is left to chance.
import { applyEvents, createGame, listTiles } from "tilefall";
import { expect } from "vitest";
import { drawRows } from "./chance.js";
import { cells, deepFreeze, eventsOf } from "./words.js";

/** What each character of a layer map stands for. A capital has two hits. */
export const legend = {
  "-": { kind: "stripedRow" },
  "|": { kind: "stripedColumn" },
  w: { kind: "wrapped" },
  o: { kind: "colorBomb" },
  f: { kind: "fish" },
  ">": { kind: "rocketRow" },
  "^": { kind: "rocketColumn" },
  b: { kind: "bomb" },
  d: { kind: "disco" },
  j: { kind: "jelly" },
  J: { kind: "jelly", hits: 2 },
  l: { kind: "lock" },
  i: { kind: "icing" },
  I: { kind: "icing", hits: 2 },
  c: { kind: "crate" },
  C: { kind: "crate", hits: 2 },
  h: { kind: "chocolate" },
  s: { kind: "stone" },
  t: { kind: "countdown", data: { moves: 2 } },
  n: { kind: "ingredient" },
  e: { kind: "exit" },
  p: { kind: "spawner" },
};

export const layersOf = (...maps) => maps.map((rows) => ({ rows, legend }));

/** Plays moves that must be accepted, and returns the last turn. Each is checked to rebuild its board from its events. */
export function playAll(game, state, moves) {
  let turn = { state, events: [] };
  for (const move of moves) {
    const before = deepFreeze(turn.state);
    turn = { ...game.play(before, move), before };
    expect(turn.reason, JSON.stringify(move)).toBeUndefined();
    expect(applyEvents(before.board, turn.events)).toEqual(turn.state.board);
  }
  return turn;
}

/** A started game. `play(...moves)` starts from the deal each time, and `reject(move)` says why a first move fails. */
export function scene(level, { seed = 1, boosters = { hammer: 9, freeSwap: 9, shuffle: 9 }, mechanics = [] } = {}) {
  const game = createGame(level, mechanics);
  const state = game.start(seed, { boosters });
  return {
    game,
    state,
    play: (...moves) => playAll(game, state, moves),
    reject: (move) => game.play(state, move).reason,
  };
}

/** A saga level in which any swap stands, no tile enters and tiles fall straight. */
export const saga = (board, maps = [], fields = {}, options = {}) =>
  scene(
    {
      preset: "saga",
      board,
      layers: layersOf(...maps),
      refill: false,
      slide: false,
      mustMatch: false,
      whenStuck: "end",
      ...fields,
    },
    options,
  );

/** A blast level in which no tile enters. */
export const blast = (board, maps = [], fields = {}, options = {}) =>
  scene({ preset: "blast", board, layers: layersOf(...maps), refill: false, whenStuck: "end", ...fields }, options);

/** The board with an x in each of these cells. */
export const mapOf = ({ width, height }, cells) =>
  drawRows(width, height, (col, row) => (cells.some((cell) => cell.col === col && cell.row === row) ? "x" : ".")).join(
    "/",
  );

/** A map of the pieces that one wave removes. */
export const removedIn = (turn, wave = 1) =>
  mapOf(
    turn.state.board,
    eventsOf(turn, "removed", wave)
      .filter(({ layer }) => layer === "piece")
      .map(({ at }) => at),
  );

const nameOf = ({ tile, at }) => `${tile.kind}${tile.hits > 1 ? `(${tile.hits})` : ""} ${at.col},${at.row}`;

/** Every tile that is not plain, such as `icing(2) 3,0`. */
export const kindsOn = ({ state }) =>
  listTiles(state.board)
    .filter(({ tile }) => tile.kind !== "plain")
    .map(nameOf);

/** The same for the tiles in the events of one type. */
export const kindsIn = (turn, type, wave?) =>
  eventsOf(turn, type, wave)
    .filter(({ tile }) => tile.kind !== "plain")
    .map(nameOf);

export const endOf = ({ state: { status, reason } }) => (reason ? `${status}: ${reason}` : status);

/** One map for each entry, such as `"03 13": "crate"`: the cells, column first, and the tile or tiles on each. */
export function layersAt(board, tiles) {
  const rows = [board].flat().join("/").split("/");
  return Object.entries(tiles).flatMap(([places, specs]) =>
    [specs].flat().map((spec) => ({
      rows: mapOf({ width: rows[0].length, height: rows.length }, cells(places)),
      legend: { x: typeof spec === "string" ? { kind: spec } : spec },
    })),
  );
}

/** As `saga`, with the tiles given by their cells. */
export const tiled = (board, tiles = {}, fields = {}, options = {}) =>
  saga(board, [], { layers: layersAt(board, tiles), ...fields }, options);
