import { createGame, findLanding, formatBoard } from "tilefall";
import { decodeReplay, encodeReplay, record, verify } from "tilefall/replay";
import { describe, expect, it } from "vitest";
import { chanceOf } from "../support/chance.js";
import { expectSoundInHurry, expectWaitingIsTurnBased, PACE } from "../support/pace.js";
import { endOf, kindsOn, layersOf, scene } from "../support/scene.js";
import { at, cells, eventsOf, hammer, place, show, throughJson, thrown, thrownBy } from "../support/words.js";

const blocks = (board, pieces, fields = {}, maps = [], options = {}) =>
  scene({ preset: "blocks", board, pieces, shapes: ["X"], layers: layersOf(...maps), ...fields }, options);
const refusalOf = (fields) => thrownBy(() => createGame({ preset: "blocks", ...fields }));
const matchesOf = (turn) => eventsOf(turn, "matched").map(({ shape, color, cells }) => [shape, color, cells.length]);

describe("a placing", () => {
  it("puts the top left of the piece's box at the cell, even over a hole or a piece", () => {
    const { play } = blocks("#.../..../.C../..../....", [".B/BB", ".A/AA"]);
    expect(show(play(place(0, 0, 0), place(1, 1, 2)).state.board)).toBe("#B../BB../.CA./.AA./....");
  });

  it("empties its slot, and says so in no step of its own", () => {
    const turn = blocks("..../..../....", ["A", "BB", "C"]).play(place(1, 0, 0));
    expect(turn.state.hand).toEqual(["A", null, "C"]);
    expect(turn.events.map(({ type, step }) => `${step} ${type}`)).toEqual([
      "0 spawned",
      "0 spawned",
      "0 hand",
      "0 scored",
    ]);
    expect(eventsOf(turn, "hand")[0].hand).toEqual(turn.state.hand);
  });

  it("is refused from an empty slot, past the edge, and onto a piece or a hole", () => {
    const { game, play, reject } = blocks("A.../..#./....", ["BB", "B", "B"]);
    const malformed = [place(3, 0, 0), place(-1, 0, 0), place(0.5, 0, 0), { type: "place", slot: 0 }];
    expect(malformed.map(reject)).toEqual(Array(4).fill("bad-move"));
    expect([place(0, 3, 0), place(0, -1, 0), place(0, 0, 3)].map(reject)).toEqual(Array(3).fill("off-board"));
    expect([place(0, 0, 0), place(0, 1, 1)].map(reject)).toEqual(["blocked", "blocked"]);
    expect(game.play(play(place(0, 0, 2)).state, place(0, 1, 0)).reason).toBe("bad-move");
  });

  it("is listed for every slot, also where two hold the same piece", () => {
    const { game, state } = blocks("A./.A", ["B", "B", "B"]);
    expect(game.legalMoves(state)).toEqual([0, 1, 2].flatMap((slot) => [place(slot, 1, 0), place(slot, 0, 1)]));
  });

  it("is foretold by findLanding and preview", () => {
    const { game, state } = blocks("AB../....", ["CC"]);
    expect(findLanding(game, state, place(0, 2, 0)).map(({ tile, to }) => [tile.color, to])).toEqual([
      [2, at(2, 0)],
      [2, at(3, 0)],
    ]);
    expect(findLanding(game, state, place(0, 1, 0))).toEqual([]);
    expect(game.preview(state, place(0, 2, 0))).toEqual(cells("00 10 20 30"));
  });
});

describe("full lines", () => {
  it("clear at once, each with the color of the piece, and nothing falls", () => {
    const turn = blocks("AB.A/..C./F.DF", ["E"]).play(place(0, 2, 0));
    expect(matchesOf(turn)).toEqual([
      ["line", 4, 4],
      ["line", 4, 3],
    ]);
    expect([show(turn.state.board), turn.state.score]).toEqual(["..../..../F..F", 1 + 30]);
  });

  it("include the boxes that lie whole on the board", () => {
    const { play } = blocks("AB..A/A...A/...../.....", ["C", "C"], { match: { full: true, box: 2 } });
    expect(matchesOf(play(place(0, 1, 1)))).toEqual([["square", 2, 4]]);
  });

  it("need no hole filled, and something that breaks", () => {
    expect(show(blocks("A#.A/..../....", ["B"]).play(place(0, 2, 0)).state.board)).toBe(".#../..../....");
    const walled = blocks("..../..../....", ["B"], {}, ["ssns/..../...."]).play(place(0, 0, 1));
    expect([matchesOf(walled), endOf(walled)]).toEqual([[], "playing"]);
  });

  it("hit each blocker in them once, and the jelly under what clears", () => {
    const { play } = blocks("...A./...../.....", ["B"], {}, ["sIcl./...../.....", "....j/....j/....."]);
    expect(kindsOn(play(place(0, 4, 0)))).toEqual(["stone 0,0", "icing 1,0", "jelly 4,1"]);
  });

  it("go with other match rules, and with gravity", () => {
    const turn = blocks("..../..../AA..", ["A"], { match: { full: true, line: 3 }, gravity: "down" }).play(
      place(0, 2, 0),
    );
    expect([matchesOf(turn), endOf(turn)]).toEqual([[["line", 0, 3]], "playing"]);
  });
});

describe("the scoring rule blocks", () => {
  const level = ["AA../AA../AA../..../....", ["BB", "BB", "B", "BB"]];

  it("multiplies by the clearing moves in a row, and starts again after one that clears nothing", () => {
    const { play } = blocks(...level);
    const moves = [place(0, 2, 0), place(1, 2, 1), place(2, 3, 4), place(0, 2, 2)];
    expect([1, 2, 3, 4].map((count) => play(...moves.slice(0, count)).state.score)).toEqual([12, 34, 35, 47]);
  });

  it("keeps the streak through a save and a booster", () => {
    const { game, play } = blocks(...level);
    const saved = game.restore(throughJson(play(place(0, 2, 0), hammer(0, 2)).state));
    expect(game.play(saved, place(1, 2, 1)).state).toMatchObject({ score: 34, streak: 2 });
  });
});

describe("the hand", () => {
  it("is dealt again once all three are played, the level's pieces first", () => {
    const { play } = blocks("...../...../.....", ["A", "A", "A", "b.\n.b", "../.C"]);
    const turn = play(place(0, 0, 0), place(2, 2, 0), place(1, 4, 0));
    expect(eventsOf(turn, "hand").map(({ hand }) => hand)).toEqual([
      [null, null, null],
      ["B./.B", "C", expect.stringMatching(/^[A-F]$/)],
    ]);
  });

  it("has three pieces that can all be placed in some order", () => {
    const game = createGame({ preset: "blocks", board: { width: 6, height: 6 } });
    const canFinish = (state, left) =>
      left === 0 || game.legalMoves(state).some((move) => canFinish(game.play(state, move).state, left - 1));
    const { pick } = chanceOf("hands");
    let hands = 0;
    for (let seed = 0; seed < 12; seed++) {
      for (
        let state = game.start(seed);
        state.status === "playing";
        state = game.play(state, pick(game.legalMoves(state))).state
      ) {
        if (state.hand.includes(null)) continue;
        expect(canFinish(state, 3), formatBoard(state.board)).toBe(true);
        hands++;
      }
    }
    expect(hands).toBeGreaterThan(25);
  });

  it("finds the order in which a given piece needs another to make room", () => {
    const { state } = blocks("AAA./..../A.AA", ["BBB/BBB"], { shapes: ["XX./..X", "X"] });
    expect(state.hand.slice(1).join()).toMatch(/(^|,)[A-F](,|$)/);
  });

  it("is sought without a word to any mechanic", () => {
    let calls = 0;
    const spy = { name: "spy", onMatch: () => void calls++, afterMove: () => void calls++ };
    createGame({ preset: "blocks", board: "..", shapes: ["XX"] }, [spy]).start(1);
    expect(calls).toBe(0);
  });

  it("is sought without leaving hits for a hint to count", () => {
    const { game, state } = blocks("../..", ["AA", "A", "A"], { scoring: "waves" });
    expect(game.hint(state)).toEqual(game.hint(state));
  });

  it("ends the game once none of it fits, and an empty board does not", () => {
    expect(endOf(blocks("A./.A", ["BB", "BB", "B/B"]))).toBe("over: stuck");
    expect(endOf(blocks("A./..", ["B"]).play(place(0, 1, 0)))).toBe("playing");
  });

  it.each([
    [["A", "A"]],
    [[null, null, null]],
    [["AB", "A", "A"]],
    [["A./A.", "A", "A"]],
    [["Z", "A", "A"]],
    [["AA/A", "A", "A"]],
    [["", "A", "A"]],
    [undefined],
  ])("is refused in a save as %j", (hand) => {
    const { game, state } = blocks("../..", []);
    expect(() => game.restore({ ...throughJson(state), hand })).toThrow(thrown("bad-state", /hand/));
  });

  it("is refused in a save with a piece that is longer than any board", () => {
    const { game, state } = blocks("../..", []);
    const hand = [`A${".".repeat(30_000)}A`, "A", "A"];
    expect(() => game.restore({ ...throughJson(state), hand })).toThrow(thrown("bad-state", /hand/));
  });
});

describe("a level of blocks", () => {
  it("is won by its goals, and lost with its moves", () => {
    const fields = { moves: 1, goals: [{ kind: "crate" }, { color: 1, count: 1 }] };
    const { play } = blocks("A../...", ["B"], fields, ["..c/..."]);
    expect([place(0, 1, 0), place(0, 0, 1)].map((move) => endOf(play(move)))).toEqual([
      "won: goals",
      "lost: out-of-moves",
    ]);
  });

  it("has goals of a color that only its pieces bring", () => {
    const { play } = blocks("../..", ["AA"], { colors: 2, weights: [0, 1], goals: [{ color: 0, count: 2 }] });
    expect(endOf(play(place(0, 0, 0)))).toBe("won: goals");
  });

  it("reads a shape however it is written, with one fingerprint", () => {
    const spellings = [
      "XX/X.",
      ["##", "#."],
      "\r\n  o o\r\n  o .\r\n",
      "..../.🟦🟦./.🟦../....",
      "1,1\n1,.",
      "❤️❤️/❤️.",
    ];
    const games = spellings.map((map) => createGame({ preset: "blocks", colors: 1, shapes: [map] }));
    expect(games.map((game) => game.start(1).hand[0])).toEqual(Array(6).fill("AA/A."));
    expect(new Set(games.map(({ fingerprint }) => fingerprint)).size).toBe(1);
    expect(createGame({ preset: "blocks", colors: 1, shapes: ["XX/.X"] }).fingerprint).not.toBe(games[0].fingerprint);
  });

  it.each([
    [{ shapes: [] }, /shapes must have a shape/],
    [{ shapes: ["X", "../.."] }, /shapes\[1\] is empty/],
    [{ shapes: [""] }, /shapes\[0\] is empty/],
    [{ shapes: [[]] }, /shapes\[0\] is empty/],
    [{ shapes: ["XX/X"] }, /shapes\[0\] has rows that do not line up/],
    [{ shapes: [["XX ", " XX"]] }, /shapes\[0\] has rows that do not line up/],
    [{ shapes: ["X,,X\nX,X,X"] }, /shapes\[0\] row 0 has a blank cell/],
    [{ shapes: ["XXXXXXXXX"] }, /shapes\[0\] is 9×1, and fits nowhere/],
    [{ shapes: ["XX"], board: ".#/#." }, /shapes\[0\] is 2×1, and fits nowhere/],
    [{ pieces: ["AAAAAAAAA"] }, /pieces\[0\] is 9×1/],
    [{ pieces: ["AB"] }, /pieces\[0\] must have one of the level's colors/],
    [{ pieces: [".."] }, /pieces\[0\] must have one/],
    [{ specials: [{ figure: "line", kind: "bomb" }] }, /specials cannot go with match.full/],
    [{ rise: { every: 3 }, gravity: "down" }, /rise cannot go with match.full/],
    [{ tiling: "hex" }, /tiling must be "square" with input "place"/],
    [{ refill: true }, /refill must be false with input "place"/],
    [{ input: "swap" }, /match.full needs the built-in input "place".*shapes needs the built-in input "place"/s],
    [{ board: "AB/..", shapes: ["X"] }, /already match/],
  ])("refuses %j", (fields, message) => expect(refusalOf(fields)).toEqual(thrown("bad-level", message)));

  it.each([{ full: true }, { box: 2 }])("refuses rise with %j, and blames no board that it did not write", (match) => {
    const { details } = refusalOf({ match, rise: { every: 3 }, gravity: "down" });
    expect(details.map(({ message }) => message)).toEqual([`rise cannot go with match.${Object.keys(match)[0]}`]);
  });

  it("replays from a link", () => {
    const { game, play } = blocks("..../....", ["A", "B", "C"]);
    const moves = [place(2, 3, 1), place(0, 0, 0)];
    const replay = decodeReplay(encodeReplay(record(game, 1, moves)));
    expect([replay.moves, verify(game, 1, replay).state.board]).toEqual([moves, play(...moves).state.board]);
  });
});

describe("blocks with pace", () => {
  it("takes a piece while a line clears, but not in that line", () => {
    const { game, play } = blocks("AA./.../...", ["B", "C", "D"], { pace: PACE });
    const { state } = play(place(0, 2, 0));
    expect([place(1, 0, 0), place(1, 0, 1), place(0, 0, 1)].map((move) => game.play(state, move).reason)).toEqual([
      "busy",
      undefined,
      "bad-move",
    ]);
  });

  it("lets no later wave of a move bring back a streak that the next has ended", () => {
    const { play } = blocks(".CC.../CAA...", ["A", "D"], { pace: true, gravity: "down", match: { line: 3 } });
    const { state } = play(place(0, 3, 1), place(1, 5, 1), { type: "tick", count: 600 });
    expect([show(state.board), state.streak]).toEqual(["....../.....D", undefined]);
  });

  it("is the turn-based game for one who waits, and sound for one who does not", () => {
    const level = { preset: "blocks", board: { width: 5, height: 5 }, shapes: ["X", "XX", "X/X/X"] };
    expectWaitingIsTurnBased(level, 1);
    expect(expectSoundInHurry(level, 1)).toBeGreaterThan(3);
  });
});
