import fc from "fast-check";
import { createGame, formatBoard, listTiles, parseBoard, presetNames } from "tilefall";
import { arbBoard, arbLevel, arbPlaythrough } from "tilefall/testing";
import { describe, expect, it } from "vitest";
import { fullKit } from "../../src/levels/built-in.js";
import { levelSchema } from "../../src/levels/level-schema.js";

const sample = (arbitrary, numRuns) => fc.sample(arbitrary, { seed: 1, numRuns });
const smallest = (arbitrary, holds) => fc.check(fc.property(arbitrary, holds), { seed: 1 }).counterexample[0];

describe("arbBoard", () => {
  it("makes boards with holes and empty cells, unless told not to", () => {
    const marks = (options) => [...new Set(sample(arbBoard(options), 50).map(formatBoard).join(""))].sort().join("");
    expect(marks()).toBe("\n#.ABCD");
    expect(marks({ colors: 2, holes: false, empty: false, maxHeight: 1, maxWidth: 40 })).toBe("AB");
  });

  it("keeps to a least size, also when it shrinks", () => {
    const sizes = (options) => new Set(sample(arbBoard(options), 50).map(({ width, height }) => `${width}×${height}`));
    expect(sizes({ minWidth: 12, minHeight: 7, maxHeight: 7 })).toEqual(new Set(["12×7"]));
    expect(formatBoard(smallest(arbBoard({ minWidth: 3, minHeight: 2 }), () => false))).toBe("AAA\nAAA");
    expect(() => arbBoard({ minWidth: 5, maxWidth: 4 })).toThrow(/maxWidth must be an integer from 5/);
  });

  it("shrinks, and prints in the notation", () => {
    const board = smallest(arbBoard(), ({ width, height }) => width < 3 || height < 2);
    expect(fc.stringify(board)).toBe('parseBoard("AAA/AAA")');
    expect(board).toStrictEqual(parseBoard("AAA/AAA"));
  });
});

describe("arbLevel", () => {
  const levels = sample(arbLevel(), 300);

  it("makes plain JSON that uses every preset and every field", () => {
    expect(levels).toStrictEqual(JSON.parse(JSON.stringify(levels)));
    expect(new Set(levels.map((level) => level.preset))).toEqual(new Set(presetNames));
    const { $schema, name, meta, rules, mechanics, ...fields } = levelSchema(fullKit()).properties;
    expect(new Set(levels.flatMap(Object.keys))).toEqual(new Set(Object.keys(fields)));
  });

  it("makes levels that deal every kind, big tiles and kinds of their own", () => {
    const tiles = levels.flatMap((level) => listTiles(createGame(level).start(0).board));
    const kinds = new Set(tiles.map(({ tile }) => tile.kind.replace(/\d+$/, "")));
    expect(kinds).toEqual(
      new Set(["plain", "own", ...fullKit().parts.flatMap(({ kinds = {} }) => Object.keys(kinds))]),
    );
    expect(tiles.some(({ tile }) => tile.size)).toBe(true);
  });

  it("shrinks to the field that matters", () => {
    expect(Object.keys(smallest(arbLevel(), (level) => !level.slide)).sort()).toEqual(["board", "preset", "slide"]);
  });
});

describe("arbPlaythrough", () => {
  it("makes unbroken games of accepted moves, with steering, ticks and boosters", () => {
    const game = createGame({ preset: "sweep" });
    const games = sample(arbPlaythrough(game, { boosters: { hammer: 1 }, maxMoves: 50 }), 20);
    for (const { seed, boosters, moves, turns, state } of games) {
      let reached = game.start(seed, { boosters });
      for (const [index, move] of moves.entries()) {
        const { ok, ...turn } = game.play(reached, move);
        expect([ok, turns[index]]).toEqual([true, { before: reached, move, ...turn }]);
        reached = turn.state;
      }
      expect(state).toEqual(reached);
    }
    const types = games.flatMap(({ moves }) => moves.map((move) => move.type));
    expect(types).toEqual(expect.arrayContaining(["drop", "steer", "spin", "lower", "tick", "booster"]));
  });

  it("prints any level so that it is the same level", () => {
    for (const level of sample(arbLevel(), 50)) {
      const game = createGame(level);
      const [played] = sample(arbPlaythrough(game, { maxMoves: 1 }), 1);
      expect(new Function("createGame", `${fc.stringify(played)}return game.level;`)(createGame)).toEqual(game.level);
    }
  });

  it("shrinks, and prints as code that plays it again", () => {
    const played = smallest(arbPlaythrough(createGame({ preset: "saga" })), ({ state }) => state.movesPlayed < 2);
    expect([played.seed, played.moves.length]).toEqual([0, 2]);
    expect(new Function("createGame", `${fc.stringify(played)}return state;`)(createGame)).toEqual(played.state);
  });
});
