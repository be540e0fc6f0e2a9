import { createGame } from "tilefall";
import { createHistory, seek } from "tilefall/replay";
import { describe, expect, it } from "vitest";
import { takeBack } from "../../examples/playground/play/take-back.js";

const game = createGame({ preset: "pairs", pace: true, clock: { fallTicks: 2, sweepTicks: 0 } });
const historyOf = (moves) => seek(game, createHistory(game, 1, { moves }), moves.length);
const undone = (moves) => takeBack(game, historyOf(moves));
const [drop, tick] = [(col) => ({ type: "drop", col }), (count) => ({ type: "tick", count })];

describe("undo in a paced drop game", () => {
  it.each([
    ["dropped", [drop(0), tick(20), drop(5), tick(3)]],
    ["lowered", [{ type: "lower" }, drop(0), tick(20), { type: "lower" }, drop(5), tick(3)]],
    ["landed by the clock", [tick(45), drop(5), tick(3)]],
  ])("goes back to where the piece came in, after one that was %s", (_, moves) => {
    expect(historyOf(moves).state).toMatchObject({ movesPlayed: 2, isMoving: true });
    expect(historyOf(undone(moves)).state).toMatchObject({ movesPlayed: 1, isMoving: false, piece: { row: 0 } });
    expect(undone(undone(moves))).toEqual([]);
  });
});
