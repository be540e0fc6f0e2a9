import { describe, expect, it } from "vitest";
import { endOf, layersOf, saga, scene } from "../support/scene.js";
import { at, booster, eventsOf, hammer, resign, swapOf, tap } from "../support/words.js";

/** The first tap clears three A for 1 point. */
const taps = (board, fields = {}, options = {}) => scene({ preset: "sameGame", board, ...fields }, options);
const threeA = [{ color: 0, count: 3 }];
const twoB = [{ color: 1, count: 2 }];

describe.each([
  ["stuck", "AAABCB", {}, [tap(0, 0)]],
  ["out-of-moves", "AAABBC", { moves: 1 }, [tap(0, 0)]],
  ["resigned", "AAABBC", {}, [tap(0, 0), resign]],
])("a game that stops as %s", (reason, board, stop, moves) => {
  it.each([
    ["over", "neither target nor goals", {}],
    ["won", "exactly its target", { target: 1 }],
    ["won", "a target of 0", { target: 0 }],
    ["lost", "less than its target", { target: 2 }],
    ["lost", "a goal unmet", { goals: twoB }],
    ["lost", "its target but not its goal", { target: 1, goals: twoB }],
    ["lost", "its goal but not its target", { target: 2, goals: threeA }],
  ])("is %s with %s", (status, _, fields) => {
    const turn = taps(board, { ...stop, ...fields }, { boosters: {} }).play(...moves);
    expect(turn.state).toMatchObject({ status, reason });
    expect(turn.events.at(-1)).toMatchObject({ type: "ended", status, reason });
  });
});

describe("a game is won at once", () => {
  it("when all its goals are met, even by the last move", () => {
    expect(endOf(taps("AAABBC", { goals: threeA, moves: 1 }).play(tap(0, 0)))).toBe("won: goals");
    expect(endOf(taps("AAABBC", { goals: [...threeA, ...twoB] }).play(tap(0, 0)))).toBe("playing");
  });

  it("only with its target too, if it has both", () => {
    const { play } = taps("AAABBBCC", { goals: threeA, target: 2 });
    expect([endOf(play(tap(0, 0))), endOf(play(tap(0, 0), tap(0, 0)))]).toEqual(["playing", "won: goals"]);
  });

  it("when a board that gets no new tiles is cleared, whatever the target", () => {
    expect(endOf(taps("AAA", { target: 9999 }).play(tap(0, 0)))).toBe("won: cleared");
    expect(endOf(taps("AAAB", { layers: layersOf("...s") }).play(tap(0, 0)))).toBe("won: cleared");
  });

  it("but not by its target alone", () => {
    expect(taps("AAABB", { target: 1 }).play(tap(0, 0)).state).not.toHaveProperty("reason");
  });
});

describe("a player who would lose by running out of moves, and holds extra moves", () => {
  const holding = { boosters: { extraMoves: 1, hammer: 1 } };
  const { game, play } = taps("AAABBC", { moves: 1, goals: twoB }, holding);

  it("is paused, and can only buy moves or resign", () => {
    const turn = play(tap(0, 0));
    expect([endOf(turn), eventsOf(turn, "ended"), game.legalMoves(turn.state)]).toEqual(["outOfMoves", [], []]);
    for (const move of [tap(0, 0), hammer(0, 0), null]) expect(game.play(turn.state, move).reason).toBe("game-over");
    expect(endOf(play(tap(0, 0), resign))).toBe("lost: resigned");
  });

  it("plays on with five more", () => {
    expect(play(tap(0, 0), booster("extraMoves")).state).toMatchObject({
      status: "playing",
      movesLeft: 5,
      movesPlayed: 1,
      boosters: { extraMoves: 0 },
    });
    expect(endOf(play(tap(0, 0), booster("extraMoves"), tap(0, 0)))).toBe("won: goals");
  });

  it("is not paused in a game that ends as won or over", () => {
    expect(endOf(taps("AAABBC", { moves: 1, target: 1 }, holding).play(tap(0, 0)))).toBe("won: out-of-moves");
    expect(endOf(taps("AAABBC", { moves: 1 }, holding).play(tap(0, 0)))).toBe("over: out-of-moves");
  });
});

describe("a goal", () => {
  it("counts each tile in an event that names it, and stops at 0", () => {
    const turn = taps("AAABB", { goals: [{ color: 1 }, { color: 0, count: 2 }] }).play(tap(0, 0));
    const ids = eventsOf(turn, "removed").map(({ tile }) => tile.id);
    expect(eventsOf(turn, "goal")).toMatchObject([
      { index: 1, left: 1, id: ids[0] },
      { index: 1, left: 0, id: ids[1] },
    ]);
    expect(turn.state.goals).toEqual([
      { color: 1, count: 2, left: 2 },
      { color: 0, count: 2, left: 0 },
    ]);
  });

  it("counts a blocker when it is gone, and not at each hit", () => {
    const { play } = saga("ABCD", ["I..i"], { goals: [{ kind: "icing" }] });
    expect([play(hammer(0, 0)), play(hammer(0, 0), hammer(0, 0))].map(({ state }) => state.goals[0].left)).toEqual([
      2, 1,
    ]);
  });

  it("with a kind and a color counts only tiles that have both", () => {
    const { play } = saga("AB/BA/CD", ["-./-./.."], { goals: [{ kind: "stripedRow", color: 1 }] });
    expect([endOf(play(hammer(0, 0))), endOf(play(hammer(0, 1)))]).toEqual(["playing", "won: goals"]);
  });

  it("does not count a tile that chocolate takes", () => {
    const turn = saga("BACDA", ["h...."], { goals: [{ color: 0, count: 2 }] }).play(swapOf(at(2, 0), at(3, 0)));
    expect(turn.state.goals[0].left).toBe(2);
  });
});
