import { createGame, tileAt } from "tilefall";
import { defineGame, matchThree, mechanics } from "tilefall/lean";
import { describe, expect, it } from "vitest";

/** Stands for a built-in that a later release adds. */
const newcomer = {
  name: "pearl",
  isPart: true,
  kinds: { pearl: { layer: "floor" } },
  scoring: { pearls: { points: () => 1 } },
};
const own = {
  name: "pearl",
  kinds: { pearl: { layer: "cover" } },
  scoring: { pearls: { points: () => 1000 } },
};
const level = {
  board: ["ABA", "CAC", "BCB"],
  refill: false,
  whenStuck: "end",
  scoring: "pearls",
  layers: [{ rows: ["...", "...", "p.."], legend: { p: { kind: "pearl" } } }],
};

function outcome(parts) {
  const game = defineGame(matchThree, level, [mechanics, ...parts]);
  const state = game.start(1);
  const layer = ["floor", "cover"].find((name) => tileAt(state.board, { col: 0, row: 2 }, name));
  const turn = game.play(state, { type: "swap", from: { col: 1, row: 0 }, to: { col: 1, row: 1 } });
  return [layer, turn.events.find(({ type }) => type === "scored").points];
}

describe("a user's names", () => {
  it("win over those of a built-in that is not reserved", () => {
    expect(outcome([newcomer])).toEqual(["floor", 1]);
    expect(outcome([own, newcomer])).toEqual(["cover", 1000]);
  });

  it("keep a level's own kind from a name only if one of their kinds has it", () => {
    const withJam = (mechanic) => createGame({ preset: "saga", kinds: { jam: { like: "crate" } } }, [mechanic]);
    expect(withJam({ name: "jam" }).start(1).status).toBe("playing");
    expect(() => withJam({ name: "pantry", kinds: { jam: { layer: "floor" } } })).toThrow(
      'kinds.jam: the mechanic "pantry" has a kind of that name',
    );
  });

  it.each([
    { name: "jelly" },
    { name: "mine", kinds: { jelly: { layer: "floor" } } },
    { name: "mine", scoring: { waves: { points: () => 1 } } },
    { name: "mine", boosters: { hammer: { cells: 0, use() {} } } },
  ])("may not be reserved ones: %j", (mechanic) => {
    const taken = expect.objectContaining({ code: "bad-mechanic", message: expect.stringContaining("is taken") });
    expect(() => createGame({ preset: "matchThree" }, [mechanic])).toThrow(taken);
    expect(() => defineGame(matchThree, {}, [mechanics, mechanic])).toThrow(taken);
  });
});
