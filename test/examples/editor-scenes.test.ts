import fc from "fast-check";
import { createGame } from "tilefall";
import { describe, expect, it, vi } from "vitest";
import { inspect } from "../../examples/playground/editor/inspect.js";
import { erase, paintCell } from "../../examples/playground/editor/model/paint.js";
import { spanOf, toggleScene } from "../../examples/playground/editor/model/scenes.js";
import { withGoalOrder, withLevel, withSize } from "../../examples/playground/editor/model/sheet.js";
import { shownScenes } from "../../examples/playground/editor/picture.js";
import { at } from "../support/words.js";

vi.hoisted(() => vi.stubGlobal("matchMedia", () => ({})));

const goals = [0, 1, 2].map((color) => ({ color, count: 10 }));
const BARE = { preset: "saga", board: { width: 7, height: 24 }, goals };
const rows = (row, height, goals?) => ({ at: at(0, row), width: 7, height, ...(goals && { goals }) });
// It is played from the foot up.
const TOWER = { ...BARE, scenes: [rows(16, 8, [0]), rows(8, 8, [1, 2]), rows(0, 8)] };
const size = (width, height) => ({ width, height });

describe("drawing", () => {
  it("takes any two opposite corners, and gives the scene before a goal that is free", () => {
    const spans = [spanOf(at(6, 23), at(0, 16)), spanOf(at(0, 15), at(6, 8)), spanOf(at(0, 0), at(6, 7))];
    const level = spans.reduce(toggleScene, BARE);
    expect(level.scenes).toEqual([rows(16, 8, [0]), rows(8, 8, [1]), rows(0, 8)]);
    expect(createGame(level).start(1).scene).toBe(0);
  });

  it("a scene again removes it, and the field goes with the last", () => {
    expect(toggleScene(TOWER, rows(8, 8)).scenes).toEqual([rows(16, 8, [0]), rows(0, 8)]);
    expect(TOWER.scenes.reduce(toggleScene, TOWER)).toEqual(BARE);
  });

  it("over a scene's corner leaves the scene", () => {
    expect(paintCell(erase(TOWER, at(0, 8)), at(0, 16), "#").scenes).toEqual(TOWER.scenes);
  });
});

describe("a smaller board", () => {
  it("cuts scenes to fit, and puts aside those that are outside", () => {
    const { level } = withSize({ level: TOWER }, size(5, 12));
    expect(level.scenes).toEqual([rows(8, 4, [1, 2]), rows(0, 8)].map((scene) => ({ ...scene, width: 5 })));
  });

  it("has every scene on the board, and all back in order, after any sizes", () => {
    const sizes = fc.array(fc.tuple(fc.integer({ min: 1, max: 9 }), fc.integer({ min: 1, max: 26 })), { maxLength: 5 });
    fc.assert(
      fc.property(sizes, (steps) => {
        let sheet = { level: TOWER };
        for (const step of steps) {
          sheet = withSize(sheet, size(...step));
          expect(sheet.level.scenes).toMatchObject(shownScenes(sheet.level));
        }
        expect(withSize(sheet, BARE.board).level.scenes).toEqual(TOWER.scenes);
      }),
      { seed: 1, numRuns: 100 },
    );
  });

  it("keeps what was done to scenes and goals meanwhile", () => {
    const small = withSize({ level: TOWER }, size(7, 12));
    const edited = withLevel(small, { ...small.level, scenes: [rows(8, 4, [2]), rows(0, 6)] });
    const { level } = withSize(withGoalOrder(edited, [2, 1, 0]), BARE.board);
    expect(level.scenes).toEqual([rows(16, 8, [2]), rows(8, 8, [0]), rows(0, 6)]);
  });
});

it.each([
  [
    [1, 0, 2],
    [[1], [0, 2], undefined],
  ],
  [
    [0, 2],
    [[0], [1], undefined],
  ],
  [
    [1, 2],
    [undefined, [0, 1], undefined],
  ],
])("has scenes follow their goals into the order %j", (order, indexes) => {
  const { level } = withGoalOrder({ level: TOWER }, order);
  expect(level.goals).toEqual(order.map((index) => goals[index]));
  expect(level.scenes.map((scene) => scene.goals)).toEqual(indexes);
});

it.each([
  [rows(20, 8, [1]), ["scenes", 1], /^Scene 2 \(column 1, row 21\) reaches off the board.*under Scenes/],
  [rows(8, 8), ["scenes", 1, "goals"], /^Scene 2, goals must list .*\. Tick one under Scenes\.$/],
  [rows(8, 8, [7]), ["scenes", 1, "goals", 0], /^Scene 2, goals: the level has no goal 8\. Untick it under Scenes\.$/],
])("leads the error of %j to its scene", (scene, path, text) => {
  const level = { ...TOWER, scenes: TOWER.scenes.with(1, scene) };
  expect(inspect({ level })).toMatchObject([{ grade: "error", path, text: expect.stringMatching(text) }]);
});

it("shows a scene with wild numbers on the board", () => {
  const scenes = [{ at: at(-3, 2.5), width: 1e10, height: 1e10 }];
  expect(shownScenes({ ...BARE, scenes })).toEqual([rows(2, 22)]);
});
