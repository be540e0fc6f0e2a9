import { createGame } from "tilefall";
import { createDuel, recordDuel, verifyDuel } from "tilefall/duel";
import { createHistory, decodeReplay, encodeReplay, play, record, redo, seek, undo, verify } from "tilefall/replay";
import { describe, expect, it } from "vitest";
import { layersAt } from "../support/scene.js";
import { hammer, tap, throughJson, tick } from "../support/words.js";

const board = "AA/BB";
const level = {
  preset: "sameGame",
  board,
  layers: layersAt(board, { "01": { kind: "jelly", hits: 3 } }),
  goals: [{ kind: "jelly" }],
};
const [old, game] = [createGame({ ...level, rules: 1 }), createGame(level)];
const moves = [tap(0, 0), tap(0, 1)];
const won = { ...throughJson(record(old, 1, moves)), format: 2 };

describe("a replay of rules 1", () => {
  it("is judged by the server's rules", () => {
    expect(verify(game, 1, record(old, 1, moves.slice(0, 1))).ok).toBe(true);
    expect(verify(game, 1, won)).toEqual({ ok: false, reason: "older-rules" });
    expect(verify(game, 1, { ...won, status: "lost", score: won.score - 1000 }).state.status).toBe("lost");
  });

  it("is older-rules at a move that those reject", () => {
    const fields = {
      preset: "saga",
      board: "ABC/BCA",
      mustMatch: false,
      layers: layersAt("ABC/BCA", { "00": "stone" }),
    };
    const start = { boosters: { hammer: 1 } };
    const replay = record(createGame({ ...fields, rules: 1 }), 1, [hammer(0, 0)], start);
    expect(verify(createGame(fields), 1, replay, start)).toEqual({ ok: false, reason: "older-rules", index: 0 });
  });

  it("keeps its other reasons, and those of a server that has its rules", () => {
    expect(verify(game, 2, won).reason).toBe("wrong-seed");
    expect(verify(game, 1, { ...won, level: { ...won.level, colors: 4 } }).reason).toBe("wrong-level");
    expect(verify(old, 1, { ...won, score: 9 }).reason).toBe("wrong-result");
    expect(verify(old, 1, record(game, 1, [])).reason).toBe("wrong-level");
  });

  it("goes through a link of the present format unchanged", () => {
    expect([encodeReplay(won).slice(0, 4), decodeReplay(encodeReplay(won))]).toEqual(["tf3.", won]);
  });

  it("is watched under its own rules", () => {
    expect(seek(game, createHistory(game, 1, won), 2).state.status).toBe("won");
  });

  it("is older-rules as a duel, too", () => {
    const duelOf = (rules) =>
      createDuel(createGame({ preset: "columns", clock: { fallTicks: 1, sweepTicks: 0 }, rules }), {
        boards: "shared",
      });
    const replay = recordDuel(duelOf(1), 1, [{ player: 0, move: tick(3600) }]);
    expect([1, 2].map((rules) => verifyDuel(duelOf(rules), 1, replay).reason)).toEqual([undefined, "older-rules"]);
  });
});

describe("a history that names no rules", () => {
  const { rules, ...stored } = { ...throughJson(seek(old, createHistory(old, 1, { moves }), 1)), format: 2 };

  it("is played under rules 1, and names them from then on", () => {
    const { history } = play(game, stored, moves[1]);
    expect([history.format, history.rules, history.state.status]).toEqual([3, 1, "won"]);
    expect(redo(game, throughJson(undo(game, history))).state.status).toBe("won");
  });

  it("is played under them through a wrapper, whose game keeps its own rules", () => {
    const seen = [];
    const wrapper = { ...game, play: (state, move) => (seen.push(move), game.play(state, move)) };
    const { history } = play(wrapper, stored, moves[1]);
    expect([history.rules, history.state.status, seen.at(-1)]).toEqual([1, "won", moves[1]]);
    expect(redo(wrapper, throughJson(undo(wrapper, history))).state.status).toBe("won");
    expect(game.play(stored.state, moves[1]).state.status).toBe("lost");
  });

  it("leaves the game its own rules when a wrapper throws", () => {
    const wrapper = { ...game, play: () => JSON.parse("{") };
    expect(() => play(wrapper, stored, moves[1])).toThrow();
    expect(game.play(stored.state, moves[1]).state.status).toBe("lost");
  });

  it("is recorded under them", () => {
    expect(record(game, stored.seed, stored.moves, stored)).toEqual({ ...won, format: 3 });
  });
});

it("writes the present format on whatever it reads", () => {
  const sweep = createGame({ preset: "sweep" });
  const state = { ...sweep.start(1), format: 1 };
  const written = [sweep.restore(state), ...[tick(1), tick(60)].map((move) => sweep.play(state, move).state)];
  expect(written.map(({ format }) => format)).toEqual([3, 3, 3]);
});
