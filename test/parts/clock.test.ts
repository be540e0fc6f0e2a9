import { createGame } from "tilefall";
import { describe, expect, it } from "vitest";
import { chanceOf, range } from "../support/chance.js";
import { endOf, scene } from "../support/scene.js";
import { at, booster, cells, drop, eventsOf, pointsOf, show, tick } from "../support/words.js";

const NEVER = 9999;
const sweeping = (well, fallTicks, sweepTicks, pieces = ["AB/BA", "BA/AB"]) =>
  scene({ preset: "sweep", colors: 3, board: `....../....../${well}`, pieces, clock: { fallTicks, sweepTicks } });
/** The line enters one column a tick, and the piece waits. */
const swept = (well) => sweeping(well, NEVER, 1);
const wellOf = ({ state }) => show(state.board).slice(14);

describe("the clock", () => {
  const { game, state, play, reject } = scene({ preset: "sweep" });

  it("moves the piece every 60 ticks and the line every 15, which wraps", () => {
    const after = (count) => play(tick(count)).state;
    expect([59, 60, 120].map((count) => after(count).piece.row)).toEqual([0, 1, 2]);
    expect([state.sweep, ...[14, 15, 239, 240].map((count) => after(count).sweep)]).toEqual([0, 0, 1, 15, 0]);
    expect(play({ type: "tick" }).state).toEqual(after(1));
  });

  it("copies no board for a tick in which nothing happens", () => {
    const turn = game.play(state, tick(14));
    expect(turn.state.board).toBe(state.board);
    expect(turn.events).toEqual([]);
  });

  it("moves the piece before the line on a tick that moves both", () => {
    expect(play(tick(59), tick(1)).events.map(({ type }) => type)).toEqual([
      "moved",
      "moved",
      "moved",
      "moved",
      "swept",
    ]);
  });

  it("is not advanced by other moves", () => {
    expect(play(tick(14), { type: "steer", by: 1 }, drop(0), drop(2)).state.sweep).toBe(0);
  });

  it("takes from 1 to 3,600 ticks at once", () => {
    expect([0, -1, 1.5, 3601, 3600].map((count) => reject(tick(count)))).toEqual([
      "bad-move",
      "bad-move",
      "bad-move",
      "bad-move",
      undefined,
    ]);
  });

  it.each([0, 1, 3])("gives the same game for ticks at once as for single ones, with seed %d", (seed) => {
    const fast = createGame({
      preset: "sweep",
      board: { width: 6, height: 9 },
      clock: { fallTicks: 7, sweepTicks: 2 },
    });
    const { below, pick } = chanceOf(seed);
    const unnumbered = (events) => events.map(({ step, wave, source, ...event }) => event);
    let now = fast.start(seed);
    while (now.status === "playing" && now.movesPlayed < 25) {
      const count = 1 + below(40);
      const batch = fast.play(now, tick(count));
      const singles = range(count).flatMap(() => {
        const turn = fast.play(now, tick(1));
        now = turn.state;
        return turn.events;
      });
      expect([batch.state, unnumbered(batch.events)]).toEqual([now, unnumbered(singles)]);
      if (now.status === "playing") now = fast.play(now, pick(fast.legalMoves(now))).state;
    }
    expect(now.score).toBeGreaterThan(0);
  });
});

describe("a falling piece", () => {
  const { game, play } = sweeping("....../.C..../.B..C.", 10, NEVER);

  it("lands when either column is blocked, which counts as a move, and its columns settle", () => {
    expect(play(tick(29)).state).toMatchObject({ piece: at(3, 2), movesPlayed: 0 });
    const turn = play(tick(30));
    expect([wellOf(turn), turn.state.piece, turn.state.movesPlayed]).toEqual(["....B./.C.AA./.B.BC.", at(3, 0), 1]);
  });

  it("cannot be steered or dropped past a stack", () => {
    const { state } = play(tick(20), { type: "steer", by: -1 });
    expect([{ type: "steer", by: -1 }, drop(0), drop(1)].map((move) => game.play(state, move).reason)).toEqual([
      "blocked",
      "blocked",
      "blocked",
    ]);
    expect(new Set(game.legalMoves(state).map(({ col }) => col))).toEqual(new Set([2, 3, 4]));
  });

  it("ends the game once the stack reaches the entry rows, however many ticks are left", () => {
    const turn = play(tick(3600));
    expect([endOf(turn), turn.events.at(-1).type]).toEqual(["over: stuck", "ended"]);
  });
});

describe("the sweep line", () => {
  it("leaves a square that forms until it comes by", () => {
    const turn = sweeping("....../......", NEVER, 1, ["AA/AA"]).play(drop(1));
    expect(eventsOf(turn, "formed")).toMatchObject([{ shape: "square", color: 0, cells: cells("12 22 13 23") }]);
    expect([wellOf(turn), turn.state.score]).toEqual([".AA.../.AA...", 0]);
  });

  it("collects column by column, and removes all together at a column with nothing to collect", () => {
    const { play } = swept(".C..../.AA.../.AAB..");
    expect(eventsOf(play(tick(2)), "collected").map((event) => event.cells)).toEqual([cells("13 14"), cells("23 24")]);
    expect(wellOf(play(tick(2)))).toBe(".C..../.AA.../.AAB..");
    expect(wellOf(play(tick(3)))).toBe("....../....../.C.B..");
  });

  it("removes what it holds when it leaves the last column", () => {
    const { play } = swept("....AA/BC..AA");
    expect([wellOf(play(tick(5))), wellOf(play(tick(6)))]).toEqual(["....AA/BC..AA", "....../BC...."]);
  });

  it("takes only the half of a square that was ahead of it, for no points", () => {
    const turn = sweeping("....../....BC", NEVER, 1, ["AA/AA"]).play(tick(1), drop(1), tick(5));
    expect([wellOf(turn), turn.state.score]).toEqual([".A..../.A..BC", 0]);
  });

  it("takes a square that is written in column 0 whole", () => {
    const turn = swept("AA..../AABC..").play(tick(6));
    expect([wellOf(turn), turn.state.score]).toEqual(["....../..BC..", 40]);
  });

  it("keeps what it has collected from swaps and shuffles", () => {
    const { game, play } = swept("BAA.BC/CAABCB");
    const { state } = play(tick(1));
    expect(game.play(state, booster("freeSwap", { at: at(0, 3), to: at(1, 3) })).reason).toBe("blocked");
    expect(game.play(state, booster("freeSwap", { at: at(2, 3), to: at(3, 3) })).ok).toBe(true);
    const moved = eventsOf(game.play(state, booster("shuffle")), "moved").map(({ id }) => id);
    expect([moved.length > 0, moved.filter((id) => state.clock.collected.includes(id))]).toEqual([true, []]);
  });

  it("pays nothing until the end of the pass", () => {
    const { play } = swept(".AA.../BAAC..");
    expect([play(tick(5)).state.score, play(tick(6)).state.score, play(tick(12)).state.score]).toEqual([0, 40, 40]);
  });

  it.each([
    ["40 each for three squares", ".AAAA./BAAAAC", [120]],
    ["160 each for four", "C...../BAAAAA/BAAAAA", [640]],
    ["160 each for four that went at two times", ".AA.BB/.AA.BB/CAAABB", [640]],
    ["1,000 more for a well of one color", ".AA.../BAAB..", [40, 1000]],
    ["10,000 more for an empty well", ".AA.../.AA...", [40, 10_000]],
    ["no bonus for a pass that removed nothing", "....../.AA...", []],
  ])("pays %s", (_, well, points) => {
    expect(pointsOf(swept(well).play(tick(6)))).toEqual(points);
  });
});
