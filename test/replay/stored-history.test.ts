import { createGame } from "tilefall";
import { createHistory, play, redo, seek, undo } from "tilefall/replay";
import { describe, expect, it } from "vitest";
import { thrown, throughJson } from "../support/words.js";
import { followHints } from "./support.js";

const game = createGame({ preset: "matchThree", whenStuck: "shuffle" });
const { moves, states } = followHints(game, 1, 120);
const stored = throughJson(seek(game, createHistory(game, 1, { moves }), 110));
const uses = [
  (history) => undo(game, history),
  (history) => redo(game, history),
  (history) => seek(game, history, 110),
  (history) => play(game, history, moves[110]),
];

describe("a stored history", () => {
  it.each([
    ["no state", { state: null }],
    ["an empty state", { state: {} }],
    ["another score", { state: { ...stored.state, score: 1e6 } }],
    ["a damaged board", { state: { ...stored.state, board: { ...stored.state.board, tiles: { 2: null } } } }],
    ["another seed", { seed: 2 }],
    ["a seed that is none", { seed: [] }],
    ["other boosters", { boosters: { hammer: 1 } }],
    ["boosters that are none", { boosters: "all" }],
    ["an early move changed", { moves: moves.with(3, moves[4]) }],
    ["a move that is none", { moves: moves.with(105, null) }],
    ["moves that are no list", { moves: "many" }],
    ["another position", { position: 109 }],
    ["a position past its moves", { position: 121 }],
    ["no format", { format: undefined }],
    ["no rules", { rules: undefined }],
    ["newer rules", { rules: 99 }],
  ])("is bad-state with %s", (_, damage) => {
    for (const use of uses) expect(() => use({ ...stored, ...damage })).toThrow(thrown("bad-state", /history/));
  });

  it("is bad-state once it is taken to a move ahead that is damaged", () => {
    expect(() => redo(game, { ...stored, moves: moves.with(110, {}) })).toThrow(thrown("bad-state", /moves\[110\]/));
  });

  it("is bad-state in another game", () => {
    const other = createGame({ preset: "matchThree", whenStuck: "shuffle", scoring: "waves" });
    expect(() => undo(other, stored)).toThrow(thrown("bad-state", /another level/));
  });

  it("can be made again from its moves, as the error says", () => {
    const damaged = { ...stored, state: null };
    expect(seek(game, createHistory(game, damaged.seed, damaged), damaged.position)).toEqual(stored);
  });

  it("has a checkpoint made again that was changed, even in place", () => {
    const opened = undo(game, throughJson(stored));
    opened.checkpoints[1].state = { ...opened.checkpoints[1].state, score: 1e6 };
    expect(undo(game, opened).state).toEqual(states[108]);
    expect(undo(game, throughJson(opened)).state).toEqual(states[108]);
  });

  it("keeps its checkpoints if a database has put its keys in another order", () => {
    const reversed = JSON.parse(JSON.stringify(stored), (_, value) =>
      value?.constructor === Object ? Object.fromEntries(Object.entries(value).reverse()) : value,
    );
    expect(undo(game, reversed).checkpoints[1]).toBe(reversed.checkpoints[1]);
  });
});
