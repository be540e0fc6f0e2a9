import { createProgress, restoreProgress, updateProgress } from "tilefall";
import { describe, expect, it } from "vitest";
import { deepFreeze, thrownBy, throughJson } from "../support/words.js";

const won = (score) => ({ status: "won", score });
const after = (...games) =>
  games.reduce((progress, game) => updateProgress(deepFreeze(progress), ...game), createProgress());

describe("progress", () => {
  it("starts at stage 1, and each win unlocks the next", () => {
    expect(after()).toMatchObject({ unlocked: 1, best: [], total: 0 });
    expect(after([1, won(200)], [2, won(150)])).toMatchObject({ unlocked: 3, best: [200, 150], total: 350 });
  });

  it("keeps the best score of a stage that is played again, and locks nothing", () => {
    expect(after([1, won(200)], [2, won(150)], [1, won(300)], [1, won(160)])).toMatchObject({
      unlocked: 3,
      best: [300, 150],
      total: 810,
    });
  });

  it.each(["lost", "over", "playing", "outOfMoves"])("is not changed by a game that is %s", (status) => {
    expect(after([1, { status, score: 999 }])).toEqual(createProgress());
  });

  it.each([0, 2, 1.5])("refuses a game of stage %d, which is not unlocked", (stage) => {
    expect(thrownBy(() => after([stage, won(1)])).code).toBe("bad-argument");
  });

  it("is restored from JSON", () => {
    expect(restoreProgress(throughJson(after([1, won(200)])))).toStrictEqual(after([1, won(200)]));
  });

  it.each([
    [null, /the progress must be/],
    [{ ...createProgress(), total: "0" }, /^total must be/],
    [{ ...createProgress(), unlocked: 5 }, /^best must have/],
    [{ ...createProgress(), format: 2 }, /newer/],
  ])("is not restored from %j", (saved, message) => {
    expect(thrownBy(() => restoreProgress(saved))).toMatchObject({
      code: "bad-progress",
      message: expect.stringMatching(message),
    });
  });
});
