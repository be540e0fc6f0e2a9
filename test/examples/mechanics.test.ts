import { applyEvents, createGame, formatBoard, levelWarnings } from "tilefall";
import { decodeReplay, encodeReplay, record, verify } from "tilefall/replay";
import { checkGame } from "tilefall/testing";
import { describe, expect, it } from "vitest";
import chainsLevel from "../../examples/mechanics/chains.json";
import { mechanics } from "../../examples/mechanics/index.js";
import powerUpsLevel from "../../examples/mechanics/power-ups.json";

function playOnce(level, move) {
  const game = createGame(level, mechanics);
  const turn = game.play(game.start(0), move);
  expect(turn.ok).toBe(true);
  return { ...turn, rows: formatBoard(turn.state.board).replaceAll("\n", "/") };
}

describe("powerUps", () => {
  const tapOn = (kind) => {
    const layers = [{ rows: "..../..../x...", legend: { x: { kind } } }];
    const level = { preset: "sameGame", board: "...B/ACBA/AACB", colors: 3, scoring: "multiplied", layers };
    return playOnce({ ...level, mechanics: ["powerUps"] }, { type: "tap", at: { col: 0, row: 2 } });
  };

  it("clears the whole color with a wipe", () => {
    expect([tapOn("plain").rows, tapOn("wipe").rows]).toEqual(["..B./.BA./CCB.", "..../.BB./CCB."]);
  });

  it("triples the match's score with a triple", () => {
    expect([tapOn("plain").state.score, tapOn("triple").state.score]).toEqual([30, 90]);
  });

  it("drops a piece on each column that is left and has room, with a downpour", () => {
    expect(tapOn("downpour").rows).toMatch(/^\.[A-C]B\.\/[A-C]BA\.\/CCB\.$/);
  });
});

describe("chains", () => {
  const scores = (board, piece) =>
    playOnce({ ...chainsLevel, board, pieces: [piece] }, { type: "drop", col: 0 })
      .events.filter(({ type }) => type === "scored")
      .map(({ points }) => points);

  it("pays more for each tile of a large group", () => {
    expect(scores(".../.../.../.../AAB", "AA/AA")).toEqual([10 * 6 * 3]);
  });

  it("pays four times as much in the second wave, and a bonus for an empty board", () => {
    expect(scores(".../.../.../.../AA./BB.", "BB/AA")).toEqual([40, 160, 2000]);
  });
});

describe.each([chainsLevel, powerUpsLevel])("the level $name", (level) => {
  const game = createGame(level, mechanics);

  it("needs its mechanic, and has no warnings", () => {
    expect(() => createGame(level)).toThrow(`the level needs "${level.mechanics[0]}"`);
    expect(levelWarnings(game)).toEqual([]);
  });

  it("keeps every promise of the rules", () => {
    expect(() => checkGame(game, { runs: 8, seed: 1 })).not.toThrow();
  });

  it("is saved, restored, followed by events and replayed like any game", () => {
    const moves = [];
    let state = game.start("example");
    while (state.status === "playing") {
      const move = game.hint(state);
      const turn = game.play(state, move);
      expect(game.play(game.restore(JSON.parse(JSON.stringify(state))), move)).toEqual(turn);
      expect(applyEvents(state.board, turn.events)).toEqual(turn.state.board);
      moves.push(move);
      state = turn.state;
    }
    expect(moves.length).toBeGreaterThan(3);
    const shared = decodeReplay(encodeReplay(record(game, "example", moves)));
    expect(verify(game, "example", shared)).toEqual({ ok: true, state });
  });
});
