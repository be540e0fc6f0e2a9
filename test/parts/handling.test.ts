import { createGame } from "tilefall";
import { describe, expect, it } from "vitest";
import { lower, spin, stackOf, steer, well } from "../support/wells.js";
import { eventsOf, rotate, tick } from "../support/words.js";

const times = (count, ...moves) => Array(count).fill(moves).flat();
const clock = { fallTicks: 30, sweepTicks: 0 };
const half = spin("half");
const straight = { type: "drop" };

describe("the move lower", () => {
  it.each([null, clock, { fallTicks: 30, sweepTicks: 7 }])(
    "takes the piece down a row in no time, under %j",
    (clock) => {
      const { play } = well("pairs", "", { clock });
      const wait = clock ? [tick(10)] : [];
      const [before, turn] = [play(...wait, steer(1)).state, play(...wait, steer(1), lower)];
      expect(turn.state).toEqual({ ...before, board: turn.state.board, piece: { col: 3, row: 1 } });
      expect(turn.events.map(({ type, cause }) => `${type} ${cause}`)).toEqual(["moved fall", "moved fall"]);
    },
  );

  it("is blocked on the floor and on the stack, and lands nothing", () => {
    for (const [stack, rows] of [
      ["", 13],
      ["..C/..D", 11],
    ]) {
      const { game, play } = well("pairs", stack);
      const { state } = play(...times(rows, lower));
      expect([state.piece.row, state.movesPlayed, game.play(state, lower).reason]).toEqual([rows, 0, "blocked"]);
    }
  });

  it("is busy until the next piece of a paced game has entered", () => {
    const { game, play } = well("pairs", "", { clock, pace: true });
    expect(game.play(play(straight).state, lower).reason).toBe("busy");
    expect(play(tick(3), lower).events.map(({ tick }) => tick)).toEqual([3, 3]);
  });

  it("is no move of other games", () => {
    const game = createGame({ preset: "matchThree" });
    expect(game.play(game.start(0), lower).reason).toBe("bad-move");
  });
});

describe("a half spin", () => {
  it("turns a pair over in a shaft, as often as the player likes", () => {
    const { game, play } = well("pairs", ".C.D/.D.C/.C.D", { pieces: ["A/B"] });
    const sunk = times(13, lower);
    expect(game.play(play(...sunk).state, spin()).reason).toBe("blocked");
    expect(stackOf(play(...sunk, half, straight), 3)).toBe(".C.D/.DBC/.CAD");
    expect(play(...sunk, ...times(40, half)).state).toEqual(play(...sunk).state);
  });

  it.each([
    ["pairs", "A/B", [spin()], "AB"],
    ["capsules", "AB", [], "BA"],
    ["capsules", "AB", [spin()], "B/A"],
    ["quadDrop", "AB/CD", [], "DC/BA"],
    ["columns", "A/B/C", [], "B/C/A"],
  ])("leaves a piece of %s, %s, in its cells", (preset, piece, first, landed) => {
    const { game, play } = well(preset, "", { pieces: [piece], colors: 4 });
    const turned = play(lower, ...first, half).state;
    expect(turned.piece).toEqual(play(lower, ...first).state.piece);
    expect(game.restore(turned)).toEqual(turned);
    expect(stackOf(game.play(turned, straight), 3).replace(/^\.+|(?<=\/)\.+/g, "")).toBe(landed);
  });

  it("turns a quad a quarter at a time, so that its colors can be followed", () => {
    const steps = eventsOf(well("quadDrop", "").play(half), "moved").map(({ step }) => step);
    expect(new Set(steps).size).toBe(2);
  });

  it("counts as a lift where it raises the pivot, so a pair cannot climb for ever", () => {
    const { game, play } = well("pairs", "");
    const { state } = play(...times(13, lower), ...times(8, half, spin(), spin()));
    expect([state.piece.row, game.play(state, half).reason]).toEqual([5, "blocked"]);
  });

  it("is no direction of a rotate", () => {
    const game = createGame({ preset: "twist" });
    expect(game.play(game.start(0), rotate(0, 0, "half")).reason).toBe("bad-move");
  });
});
