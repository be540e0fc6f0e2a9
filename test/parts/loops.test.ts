import { createGame, levelWarnings } from "tilefall";
import { playGame, simulate } from "tilefall/bots";
import { defineGame, link, matchThree } from "tilefall/lean";
import { decodeReplay, encodeReplay, record, verify } from "tilefall/replay";
import { checkGame } from "tilefall/testing";
import { describe, expect, it } from "vitest";
import { cells, eventsOf, throughJson, thrown } from "../support/words.js";

const linkOf = (text) => ({ type: "link", cells: cells(text) });
const RING = "00 10 20 21 22 12 02 01 00";
const level = { preset: "link", board: "AAAC/ABAD/AAAC/CDCA" };

function linked(trail, fields = {}, mechanics = []) {
  const game = createGame({ ...level, ...fields }, mechanics);
  return game.play(game.start(1), linkOf(trail));
}

describe("the matched of a loop has what it encloses", () => {
  const open = { board: Array(6).fill("AAAAAA") };
  const diagonal = { ...open, match: { group: 2, diagonal: true } };

  it.each([
    ["a ring", RING, {}, "11"],
    ["the other way round", "00 01 02 12 22 21 20 10 00", {}, "11"],
    ["a 2×2", "00 10 11 01 00", open, ""],
    ["after a tail", "50 40 30 20 21 22 12 02 01 00 10 20", open, "11"],
    ["its own tail", "11 10 20 30 31 32 33 23 13 03 02 01 00 10", open, "11 21 12 22"],
    [
      "not the bay of a U",
      "00 10 20 21 22 32 42 41 40 50 51 52 53 54 44 34 24 14 04 03 02 01 00",
      open,
      "11 12 13 23 33 43",
    ],
    [
      "nor a bay whose mouth is shut",
      "00 10 20 21 11 12 13 23 33 43 42 41 31 30 40 50 51 52 53 54 44 34 24 14 04 03 02 01 00",
      open,
      "",
    ],
    ["no hole", "00 10 20 30 31 32 22 12 02 01 00", { board: "AAAA/A#BA/AAAA" }, "21"],
    ["a diamond", "10 21 12 01 10", diagonal, "11"],
    ["a triangle", "00 10 11 00", diagonal, ""],
    ["both halves of an eight", "01 10 21 32 42 51 40 30 31 22 12 01", diagonal, "11 41"],
    ["six hexes", "21 31 32 23 12 11 21", { ...open, tiling: "hex" }, "22"],
    ["six hexes around an odd column", "10 21 22 12 02 01 10", { ...open, tiling: "hex" }, "11"],
    ["three hexes", "00 10 01 00", { ...open, tiling: "hex" }, ""],
    ["with pace", RING, { pace: true }, "11"],
  ])("%s", (_, trail, fields, inside) => {
    const [matched] = eventsOf(linked(trail, fields), "matched");
    expect(matched.loop).toEqual({ inside: inside ? cells(inside) : [] });
  });

  it("and that of any other link has no such field", () => {
    expect(eventsOf(linked(RING.slice(0, -3)), "matched")[0]).not.toHaveProperty("loop");
  });

  it("and so has the match that hooks get, once the goal has counted it", () => {
    const heard = [];
    const hear = ({ goals }, match) => void heard.push([match.loop, goals[0].left]);
    const moss = { layer: "floor", indestructible: true, onMatch: (context, _, match) => hear(context, match) };
    const layers = [{ rows: "m.../..../..../....", legend: { m: { kind: "moss" } } }];
    linked(RING, { layers, goals: [{ loops: true, count: 3 }] }, [{ name: "m", kinds: { moss }, onMatch: hear }]);
    expect(heard).toEqual(Array(2).fill([{ inside: cells("11") }, 2]));
  });
});

describe("a goal of loops", () => {
  const goals = [{ loops: true, count: 2 }];
  const game = createGame({ ...level, goals });

  it("counts loops and no tiles, and is saved", () => {
    const turn = linked(RING, { goals });
    expect(eventsOf(turn, "goal")).toMatchObject([{ index: 0, left: 1, id: 0, source: 0 }]);
    expect(game.restore(throughJson(turn.state)).goals).toEqual([{ loops: true, count: 2, left: 1 }]);
    expect(eventsOf(linked(RING.slice(0, -3), { goals }), "goal")).toEqual([]);
    expect(() => game.restore({ ...turn.state, goals: [{ count: 2, left: 1 }] })).toThrow(thrown("bad-state", /goals/));
  });

  it("wins a game, also a lean one, whose link verifies", () => {
    const lean = defineGame(link, { ...level, goals: [{ loops: true, count: 1 }] });
    const replay = decodeReplay(encodeReplay(record(lean, 1, [linkOf(RING)])));
    expect(verify(lean, 1, replay).state).toMatchObject({ status: "won", reason: "goals" });
  });

  it.each([{ count: undefined }, { color: 0 }, { kind: "plain" }, { name: "own" }, { loops: false }, { loops: 1 }])(
    "is bad-level with %j",
    (change) => {
      const make = () => createGame({ ...level, goals: [{ ...goals[0], ...change }] });
      expect(make).toThrow(thrown("bad-level", /goals\[0\].*loops/));
    },
  );

  it("is bad-level with another input", () => {
    const refusal = thrown("bad-level", /goals\[0\]: loops need the input "link"/);
    expect(() => createGame({ preset: "blast", goals })).toThrow(refusal);
    expect(() => defineGame(matchThree, { goals })).toThrow(refusal);
  });

  it("is not taken for one of tiles by levelWarnings", () => {
    expect(levelWarnings(createGame({ ...level, refill: false, goals: [{ loops: true, count: 17 }] }))).toEqual([]);
  });

  it.each(["greedy", "lookahead"])("is what %s plays for, while the hint plays for points", (bot) => {
    const board = "BBBBBBBB/CDCDCDCB/AACDCDCB/AADCDCDB";
    const choice = createGame({ preset: "link", board, moves: 1, goals: [goals[0], { color: 1, count: 30 }] });
    expect(playGame(choice, { bot, seed: 1 }).state.goals[0].left).toBe(1);
    expect(choice.hint(choice.start(1)).cells).toHaveLength(11);
  });

  it("is named in a report", () => {
    const report = simulate(createGame({ preset: "link", moves: 1, goals }), { bot: "greedy", games: 2, seed: 1 });
    expect(report.goalsLeft).toMatchObject([{ loops: true, unmetRate: 1 }]);
  });

  it.each([{}, { pace: true }, { tiling: "hex" }])("keeps a game sound: %j", (fields) => {
    const own = createGame({ preset: "link", colors: 3, goals: [{ loops: true, count: 5 }], ...fields });
    expect(() => checkGame(own, { runs: 3, seed: 1, maxMoves: 10 })).not.toThrow();
  });
});
