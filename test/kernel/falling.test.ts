import fc from "fast-check";
import { applyEvents, createGame, isHole, listTiles, tileAt } from "tilefall";
import { describe, expect, it } from "vitest";
import { chanceOf, drawRows, range } from "../support/chance.js";
import { kindsOn, layersOf, scene } from "../support/scene.js";
import { at, eventsOf, hammer, show } from "../support/words.js";

/** Nothing matches, and every new tile is an A. */
const QUIET = { preset: "matchThree", match: {}, mustMatch: false, weights: [1, 0, 0, 0, 0, 0, 0] };
const after = (board, move, fields = {}) => scene({ ...QUIET, board, ...fields }).play(move);
const boardAfter = (...args) => show(after(...args).state.board);
const portal = (from, to) => ({ portals: [{ from, to }] });

describe("refills", () => {
  it("enter each stretch of a column from its own top", () => {
    const turn = after("B/#/C/D", hammer(0, 3));
    expect(show(turn.state.board)).toBe("B/#/A/C");
    expect(eventsOf(turn, "spawned")).toMatchObject([{ at: at(0, 2), from: at(0, 1), cause: "refill", wave: 1 }]);
  });

  it("enter only at the top of the column with throughHoles", () => {
    expect(boardAfter("B/#/C/D", hammer(0, 3), { throughHoles: true })).toBe("A/#/B/C");
  });

  it.each(["s", "l"])("do not pass a fixed or locked piece (%s), unless they slide around it", (pin) => {
    const layers = layersOf(`.${pin}/..`);
    expect(boardAfter("BC/DE", hammer(1, 1), { layers })).toMatch(/^B.\/D\.$/);
    expect(boardAfter("BC/DE", hammer(1, 1), { layers, slide: true })).toMatch(/^A.\/DB$/);
  });

  it("do not slide into a cell that is fed from above", () => {
    expect(boardAfter("BC/DE", hammer(1, 1), { slide: true })).toBe("BA/DC");
  });

  it("also enter at a spawner", () => {
    expect(boardAfter("B/C/D", hammer(0, 2), { layers: layersOf("s/p/.") })).toBe("*/A/C");
  });

  it("are of a spawner's kinds, as often as its chance says", () => {
    const spawner = (data) => ({ layers: [{ rows: "p.", legend: { p: { kind: "spawner", data } } }] });
    expect(kindsOn(after("BC", hammer(0, 0), spawner({ kinds: [{ kind: "crate", hits: 2 }] })))).toEqual([
      "spawner 0,0",
      "crate(2) 0,0",
    ]);
    expect(kindsOn(after("BC", hammer(0, 0), spawner({ kinds: ["crate"], chance: 0 })))).toEqual(["spawner 0,0"]);
  });
});

describe("a portal", () => {
  it("takes what falls out of from to the top of to, which gets no refills", () => {
    const turn = after("B#D/C#E", hammer(2, 1), portal(at(0, 1), at(2, 0)));
    expect(show(turn.state.board)).toBe("A#C/B#D");
    const { path } = eventsOf(turn, "moved").find(({ from, to }) => from.col !== to.col);
    expect([path.length, path[0].at(-1), path[1][0]]).toEqual([2, at(0, 1), at(2, 0)]);
  });

  it("stops from feeding the cell below it", () => {
    expect(boardAfter("BD/CE", hammer(0, 1), portal(at(0, 0), at(1, 0)))).toBe("BD/.E");
  });

  it("is passed once a wave by a tile that slides back into it", () => {
    const fields = { ...portal(at(0, 2), at(1, 0)), slide: true, refill: false };
    const turn = after("#B#CDE/.#####/.#####", hammer(5, 0), fields);
    expect(eventsOf(turn, "moved").filter(({ path }) => path?.length > 1)).toHaveLength(1);
    expect(show(turn.state.board)).toBe("#.#CD./.#####/B#####");
  });
});

function randomLevel(seed) {
  const { below, percent, pick } = chanceOf(seed);
  const [width, height] = [2 + below(6), 2 + below(7)];
  const board = drawRows(width, height, (col, row) => (row === 0 && col < 2 ? "B" : pick("BBCC...#")));
  const marks = (odds, chars, under) =>
    drawRows(width, height, (col, row) =>
      row > 0 && under.includes(board[row][col]) && percent(odds) ? pick(chars) : ".",
    );
  const anywhere = () => at(below(width), below(height));
  const portals = range(below(4)).map(() => ({ from: anywhere(), to: anywhere() }));
  const layers = layersOf(marks(20, "sl", "BC"), marks(5, "p", "BC."));
  return { ...QUIET, board, layers, portals, refill: percent(70), slide: percent(60), throughHoles: percent(50) };
}

/** The cells from which a piece can fall into a cell, and whether refills enter there. */
function feedersOf({ portals, throughHoles, slide }, board, cell) {
  const isAt = (a) => (b) => a.col === b.col && a.row === b.row;
  const isEntrance = (other) => portals.map(({ from }) => from).some(isAt(other));
  const exitOf = portals.find(({ to }) => isAt(cell)(to));
  let above = at(cell.col, cell.row - 1);
  while (throughHoles && isHole(board, above)) above = at(above.col, above.row - 1);
  const sides = slide ? [at(cell.col - 1, cell.row - 1), at(cell.col + 1, cell.row - 1)] : [];
  return {
    straight: exitOf ? [exitOf.from] : [above].filter((other) => !isEntrance(other)),
    sides: sides.filter((other) => !isEntrance(other)),
    isEntry: (!exitOf && (above.row < 0 || isHole(board, above))) || tileAt(board, cell, "fixture") !== undefined,
  };
}

describe("falling with holes, pinned pieces, slides, portals and spawners", () => {
  it("ends, conserves tiles, and leaves no cell empty that something can reach", () => {
    let portalsPassed = 0;
    const holds = (seed) => {
      let game;
      try {
        game = createGame(randomLevel(seed));
      } catch (error) {
        fc.pre(!error.message.startsWith("portals"));
        throw error;
      }
      const before = game.start(1, { boosters: { hammer: 1 } });
      const turn = game.play(before, hammer(0, 0));
      const { board } = turn.state;
      const context = `${JSON.stringify(game.level)} gives ${show(board)}`;

      const idsOf = (placed) => placed.map(({ tile }) => tile.id).sort((a, b) => a - b);
      expect(eventsOf(turn, "removed")).toHaveLength(1);
      expect(idsOf([...listTiles(board), ...eventsOf(turn, "removed")])).toEqual(
        idsOf([...listTiles(before.board), ...eventsOf(turn, "spawned")]),
      );
      for (const step of range(turn.events.at(-1).step + 1))
        applyEvents(
          before.board,
          turn.events.filter((event) => event.step <= step),
        );
      expect(applyEvents(before.board, turn.events)).toEqual(board);

      const passes = eventsOf(turn, "moved").flatMap(({ id, path = [] }) =>
        path.slice(1).map(([exit]) => JSON.stringify([id, exit])),
      );
      expect(new Set(passes).size, context).toBe(passes.length);
      portalsPassed += passes.length;

      const canFall = (cell) => tileAt(board, cell) && !tileAt(board, cell).fixed && !tileAt(board, cell, "cover");
      const hasPassed = (from, to) => passes.includes(JSON.stringify([tileAt(board, from).id, to]));
      for (const cell of range(board.height).flatMap((row) => range(board.width).map((col) => at(col, row)))) {
        if (tileAt(board, cell) || isHole(board, cell)) continue;
        const { straight, sides, isEntry } = feedersOf(game.level, board, cell);
        const waiting = [...straight, ...sides].filter((from) => canFall(from) && !hasPassed(from, cell));
        expect({ cell, waiting, refills: game.level.refill && isEntry }, context).toEqual({
          cell,
          waiting: [],
          refills: false,
        });
      }
    };
    fc.assert(fc.property(fc.noShrink(fc.nat()), holds), { seed: 3, numRuns: 250 });
    expect(portalsPassed).toBeGreaterThan(50);
  });
});
