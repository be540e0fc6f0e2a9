import { applyEvents, createGame, formatBoard, levelWarnings, listTiles } from "tilefall";
import { decodeReplay, encodeReplay, record, verify } from "tilefall/replay";
import { checkGame } from "tilefall/testing";
import { describe, expect, it } from "vitest";
import chainsLevel from "../../examples/mechanics/chains.json";
import conveyorLevel from "../../examples/mechanics/conveyor.json";
import honeyLevel from "../../examples/mechanics/honey.json";
import { mechanics } from "../../examples/mechanics/index.js";

const swap = (col, row, toCol, toRow) => ({ type: "swap", from: { col, row }, to: { col: toCol, row: toRow } });

function playOnce(level, move) {
  const game = createGame(level, mechanics);
  const turn = game.play(game.start(0), move);
  expect(turn.ok).toBe(true);
  return { ...turn, rows: formatBoard(turn.state.board).replaceAll("\n", "/") };
}

describe("conveyor", () => {
  const belt = (data) => ({ kind: "belt", data });
  const legend = { ">": belt("right"), "<": belt("left"), "^": belt("up"), v: belt("down"), l: { kind: "lock" } };
  const level = (board, ...maps) => ({
    preset: "matchThree",
    colors: 26,
    board,
    mustMatch: false,
    refill: false,
    layers: maps.map((rows) => ({ rows, legend })),
  });
  // Two tiles of one color trade places, so that only the belts change the picture.
  const ride = (board, ...maps) => playOnce(level(board, ...maps), swap(0, 0, 1, 0));

  it("turns a ring by one cell", () => {
    expect(ride("ZZY/ABC/DEF", ".../>>v/^<<").rows).toBe("ZZY/DAB/EFC");
  });

  it("wraps a straight belt around to its start", () => {
    const { rows, events } = ride("ZZYX/ABCD", "..../.>>>");
    expect(rows).toBe("ZZYX/ADBC");
    const legs = events.flatMap(({ path = [] }) => path).map((leg) => leg.map(({ col }) => col).join(" to "));
    expect(legs).toEqual(["3 to 4", "0 to 1"]);
  });

  it("stands still while a locked piece is on it", () => {
    expect(ride("ZZYX/ABCD", "..../>>>>", "..../..l.").rows).toBe("ZZYX/ABCD");
  });

  it("keeps a piece waiting where its belt joins a full one", () => {
    expect(ride("ZZY/ABC", "..v/>>>").rows).toBe("ZZY/CAB");
  });

  it("clears a match that it brings about, in the same move", () => {
    const { events, state } = ride("ZZY/AAB/CDA", ".../..v/..v");
    expect(events.filter(({ type }) => type === "matched")).toMatchObject([{ color: 0 }]);
    expect([state.score, state.movesPlayed]).toEqual([300, 1]);
  });

  it("refuses a level with an unknown direction", () => {
    const layers = [{ rows: "b.", legend: { b: belt("north") } }];
    expect(() => createGame({ ...level("AB"), layers }, mechanics)).toThrow(/legend\.b: belt: data must be "left"/);
  });
});

describe("honey", () => {
  const spread = (rows, count = 9) => {
    const layers = [{ rows, legend: { h: { kind: "honey" }, j: { kind: "jelly", hits: 2 } } }];
    const level = { preset: "saga", board: "BCAD/AABC", refill: false, layers, goals: [{ kind: "honey", count }] };
    const { state } = playOnce(level, swap(2, 0, 2, 1));
    const tiles = listTiles(state.board).filter(({ tile }) => tile.kind === "honey");
    return { cells: tiles.map(({ at }) => `${at.col},${at.row}`), left: state.goals[0].left, status: state.status };
  };

  it("spreads under a match that lies on it, and only new cells count", () => {
    expect(spread("..../h...")).toMatchObject({ cells: ["0,1", "1,1", "2,1"], left: 7 });
  });

  it("does not spread under a match beside it", () => {
    expect(spread("..../...h")).toMatchObject({ cells: ["3,1"], left: 9 });
  });

  it("spreads along a blast only if that starts on honey", () => {
    const fire = (rows) => {
      const layers = [
        { rows: "r.../....", legend: { r: { kind: "rocketRow" } } },
        { rows, legend: { h: { kind: "honey" } } },
      ];
      const level = { preset: "blast", board: "BCAD/AABC", layers, goals: [{ kind: "honey", count: 7 }] };
      return playOnce(level, { type: "tap", at: { col: 0, row: 0 } }).state.goals[0].left;
    };
    expect([fire("h.../...."), fire(".h../....")]).toEqual([4, 7]);
  });

  it("leaves jelly in place", () => {
    expect(spread("..../hj..")).toMatchObject({ cells: ["0,1", "2,1"], left: 8 });
  });

  it("wins the game once it has spread far enough", () => {
    expect(spread("..../h...", 2).status).toBe("won");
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

describe.each([chainsLevel, conveyorLevel, honeyLevel])("the level $name", (level) => {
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
