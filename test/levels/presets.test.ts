import { createGame, hasStages, levelWarnings, presetNames } from "tilefall";
import { describe, expect, it } from "vitest";
import { range } from "../support/chance.js";
import { deepFreeze, throughJson } from "../support/words.js";

const levelOf = (preset, stage?) => createGame({ preset, stage }).level;

describe("a preset", () => {
  const table = [
    ["matchThree", [8, 8], 7, "swap", { line: 3 }, "end", "perTile", { refill: true }],
    ["collapse", [13, 11], 3, "tap", { group: 2 }, "end", "collapse", { compress: true, target: 150 }],
    [
      "shaped",
      undefined,
      6,
      "swap",
      { line: 3 },
      "shuffle",
      "multiplied",
      { refill: true, clears: "one", moves: expect.any(Number), target: expect.any(Number) },
    ],
    ["quadDrop", [16, 12], 3, "drop", { square: 2 }, "end", "squares", {}],
    ["dragMatch", [6, 6], 6, "shift", { line: 3 }, "shuffle", "perTile", { refill: true }],
    ["sameGame", [15, 15], 5, "tap", { group: 2 }, "end", "sameGame", { compress: true }],
    [
      "saga",
      [9, 9],
      6,
      "swap",
      { line: 3, square: 2 },
      "shuffle",
      "waves",
      { refill: true, throughHoles: true, slide: true, specials: expect.any(Array) },
    ],
    [
      "blast",
      [9, 9],
      5,
      "tap",
      { group: 2 },
      "shuffle",
      "waves",
      { refill: true, throughHoles: true, specials: expect.any(Array) },
    ],
    ["twist", [8, 8], 7, "rotate", { line: 3 }, "shuffle", "perTile", { refill: true }],
    ["sweep", [16, 12], 2, "drop", { square: 2 }, "end", "sweep", { clock: { fallTicks: 60, sweepTicks: 15 } }],
  ];
  const off = {
    refill: false,
    compress: false,
    throughHoles: false,
    slide: false,
    moves: null,
    target: null,
    clock: null,
  };

  it.each(table)("%s has its published fields", (preset, size, colors, input, match, whenStuck, scoring, others) => {
    const level = levelOf(preset);
    const mustMatch = ["swap", "shift", "rotate"].includes(input);
    expect(level).toMatchObject({
      ...off,
      rules: 2,
      clears: "all",
      goals: [],
      specials: [],
      colors,
      input,
      whenStuck,
      scoring,
      mustMatch,
      ...others,
    });
    expect([level.match, level.board]).toEqual([match, size ? { width: size[0], height: size[1] } : expect.any(Array)]);
  });

  it("is one of those ten or of ten more, of which three have stages", () => {
    const later = ["hexSwap", "rockets", "link", "orbs", "panels", "columns", "pairs", "capsules", "blocks", "bubbles"];
    expect(presetNames).toEqual([...table.map(([preset]) => preset), ...later]);
    expect(presetNames.filter(hasStages)).toEqual(["collapse", "shaped", "capsules"]);
  });

  it.each(presetNames)("%s fills in a level that is JSON and gives the same game", (preset) => {
    const game = createGame(deepFreeze({ preset }));
    const again = createGame(throughJson(game.level));
    expect(again.level).toStrictEqual(game.level);
    expect(again.start(1)).toEqual(game.start(1));
    expect(levelWarnings(game)).toEqual([]);
  });

  it("is only data: another with the same fields plays the same", () => {
    const [saga, renamed] = [createGame({ preset: "saga" }), createGame({ ...levelOf("saga"), preset: "sweep" })];
    const state = saga.start(1);
    expect(renamed.play(renamed.start(1), saga.hint(state))).toEqual(saga.play(state, saga.hint(state)));
  });

  it("gives way to any field, and a match rule is replaced whole", () => {
    const { level } = createGame({
      preset: "shaped",
      $schema: "level.json",
      name: "Mine",
      moves: null,
      input: "tap",
      match: { group: 3 },
    });
    expect([level.moves, level.match, level.mustMatch]).toEqual([null, { group: 3 }, false]);
  });
});

describe("the stages", () => {
  it("of collapse gain colors up to 7, and cycle through six targets", () => {
    const levels = range(14).map((index) => levelOf("collapse", index + 1));
    expect(levels.map(({ colors }) => colors)).toEqual([3, 3, 4, 4, 5, 5, 5, 6, 6, 7, 7, 7, 7, 7]);
    expect(levels.map(({ target }) => target)).toEqual([
      150, 110, 145, 130, 120, 145, 150, 110, 145, 130, 120, 145, 150, 110,
    ]);
  });

  it("of shaped reuse four layouts with holes, and each round asks for more points a move", () => {
    const levels = range(16).map((index) => levelOf("shaped", index + 1));
    expect(new Set(levels.map(({ board }) => board.join())).size).toBe(4);
    levels.slice(4).forEach(({ board, target, moves }, index) => {
      const earlier = levels[index];
      expect([board, board.join().includes("#"), moves >= earlier.moves]).toEqual([earlier.board, true, true]);
      expect(target / moves).toBeGreaterThan(earlier.target / earlier.moves);
    });
  });
});
