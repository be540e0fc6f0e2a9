import { createGame, levelWarnings, listTiles } from "tilefall";
import { describe, expect, it } from "vitest";
import { PACE, paced, playOn, swap } from "../support/pace.js";
import { endOf } from "../support/scene.js";
import { eventsOf, throughJson, thrown, thrownBy, tick } from "../support/words.js";

const raise = { type: "raise" };

describe("a time limit", () => {
  it.each([
    [{}, "over: out-of-time"],
    [{ target: 0 }, "won: out-of-time"],
    [{ target: 1e6 }, "lost: out-of-time"],
  ])("ends a turn-based game with %j by standing, on its last tick", (fields, ending) => {
    const game = createGame({ preset: "matchThree", time: 100, ...fields });
    expect(endOf(playOn(game, game.start(1), 99))).toBe("playing");
    const turn = playOn(game, game.start(1), 99, 500);
    expect([endOf(turn), turn.state.ticks, turn.events.at(-1).type]).toEqual([ending, 100, "ended"]);
  });

  it("lets a cascade that has begun play out, and win", () => {
    const { rested } = paced(["E....", "CBB..", "AAFB.", "CDACE"], {}, { time: 2, goals: [{ color: 1, count: 3 }] });
    expect(endOf(rested(1, swap("22 23")))).toBe("won: goals");
  });

  it.each([0, -5, 1.5, "60"])("of %j is refused", (time) => {
    expect(() => createGame({ preset: "matchThree", time })).toThrow(thrown("bad-level", /^time must be/));
  });

  it("is warned of if it looks like seconds, as is the time of a row", () => {
    const warningsOf = (fields) => levelWarnings(createGame({ preset: "panels", pace: true, ...fields }));
    expect([{ time: 60 }, { rise: { ticks: 5 } }, { time: 3600, rise: { ticks: 300 } }].map(warningsOf)).toEqual([
      ["time is in ticks, 60 a second. For 60 seconds, write 3600"],
      ["rise.ticks is in ticks, 60 a second. For 5 seconds, write 300"],
      [],
    ]);
  });

  it("refuses a save that is past it", () => {
    const game = createGame({ preset: "matchThree", time: 100 });
    expect(thrownBy(() => game.restore({ ...game.start(1), ticks: 100 })).code).toBe("bad-state");
  });
});

describe("rows that rise with time", () => {
  const stack = (rows, rise = {}) =>
    paced([...Array(6).fill("......"), ...rows], {}, { input: "slide", specials: [], rise: { ticks: 100, ...rise } });
  const rowTicks = (turn) => [...new Set(eventsOf(turn, "spawned").map((event) => event.tick))];
  const CLEARING = PACE.move + PACE.clear + PACE.hover;

  it("enter on time, and leave the board at rest", () => {
    const turn = stack(["ABCDEF"]).after(250);
    expect([rowTicks(turn), turn.state.isMoving, turn.state.rise]).toEqual([
      [100, 200],
      false,
      { dueIn: 50, grace: 0 },
    ]);
  });

  it("wait for a cascade that has cleared, and for no other", () => {
    expect(rowTicks(stack(["A.AAB."]).after(swap("06 16"), 150))).toEqual([100 + CLEARING]);
    expect(rowTicks(stack(["A.CAB."]).after(swap("06 16"), 150))).toEqual([100]);
  });

  it("keep every move waiting once one is due, and enter at rest", () => {
    const { answer, after } = stack(["A.CAB."]);
    expect([answer(95, swap("06 16"), 4, swap("46 56")), answer(95, swap("06 16"), 5, swap("46 56"))]).toEqual([
      undefined,
      "busy",
    ]);
    expect(rowTicks(after(95, swap("06 16"), 50))).toEqual([95 + PACE.move]);
  });

  it.each([
    ["a match of three", ["......", "A.AAB."], swap("07 17"), 0],
    ["a match of four", [".A....", "BA.AA."], swap("16 26"), 40],
    ["a clearing of six", ["......", "AABABB"], swap("27 37"), 40],
    ["a chain of two", ["...B..", "A.AABB"], swap("07 17"), 40],
  ])("earn their grace for %s", (_, rows, move, grace) => {
    expect(stack(rows, { stop: 40 }).rested(move).state.rise).toEqual({ dueIn: 100, grace });
  });

  it("use grace up first", () => {
    const { rested, game } = stack(["AABABB"], { stop: 40 });
    expect(game.play(rested(swap("26 36")).state, tick(50)).state.rise).toEqual({ dueIn: 90, grace: 0 });
  });

  it("come at once for raise, which gives up any grace and counts as no move", () => {
    const { rested, game, answer } = stack(["C.....", "AABABB"], { stop: 40 });
    const before = rested(swap("27 37")).state;
    const { state } = game.play(before, raise);
    expect(listTiles(state.board).length - listTiles(before.board).length).toBe(6);
    expect(state).toMatchObject({ rise: { dueIn: 100, grace: 0 }, movesPlayed: 1 });
    expect(answer(swap("27 37"), raise)).toBe("busy");
  });

  it("top out, in a state that can be saved", () => {
    const { game, after } = stack(["ABCDEF"]);
    const turn = after(3600);
    expect([endOf(turn), turn.state.ticks]).toEqual(["over: topped-out", 700]);
    expect(game.restore(throughJson(turn.state))).toEqual(turn.state);
  });

  it("have no raise where they come with moves", () => {
    const game = createGame({ preset: "panels", pace: true });
    expect(game.play(game.start(1), raise).reason).toBe("bad-move");
  });

  it.each([
    [{ rise: { ticks: 100 }, pace: false }, /^rise needs pace/],
    [{ rise: {} }, /^rise must have either every or ticks/],
    [{ rise: { every: 2, ticks: 100 } }, /^rise must have either every or ticks/],
    [{ rise: { every: 2, stop: 10 } }, /^rise.stop goes with ticks/],
    [{ rise: { ticks: 0 } }, /^rise.ticks must be/],
    [{ preset: "pairs", rise: { ticks: 100 } }, /^rise needs every in place of ticks, where input is "drop"/],
  ])("refuse %j", (fields, message) => {
    expect(() => createGame({ preset: "panels", pace: true, ...fields })).toThrow(thrown("bad-level", message));
  });
});
