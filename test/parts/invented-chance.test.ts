import { createGame, formatBoard } from "tilefall";
import { checkGame } from "tilefall/testing";
import { describe, expect, it } from "vitest";
import level from "../../examples/mechanics/marbles.json";
import { marbles } from "../../examples/mechanics/marbles.js";
import { cells, eventsOf } from "../support/words.js";

const roll = (text) => ({ type: "input", cells: cells(text) });
const { onStart, ...undealt } = marbles;

describe("the hooks after a move of a user's input", () => {
  it("draw from the seed, even if the move cleared nothing", () => {
    const game = createGame({ ...level, board: "A...../....../......" }, [undealt]);
    const boards = [1, 2, 3, 4, 5].map((seed) => formatBoard(game.play(game.start(seed), roll("00 10")).state.board));
    expect(new Set(boards).size).toBe(5);
  });

  it("are not foreseen, so what they set off is wave 2", () => {
    const mechanic = { ...undealt, afterMove: (context) => context.place(cells("30")[0], { kind: "plain", color: 0 }) };
    const game = createGame({ ...level, board: "AAA./B..." }, [mechanic]);
    const state = game.start(1);
    expect(game.preview(state, roll("01 11"))).toEqual([]);
    expect(eventsOf(game.play(state, roll("01 11")), "matched").map(({ wave }) => wave)).toEqual([2]);
  });

  it("keep every promise", () => {
    const game = createGame({ ...level, board: "..../..../....", colors: 3, match: { line: 3 } }, [marbles]);
    expect(() => checkGame(game, { runs: 10, seed: 1 })).not.toThrow();
  });
});

describe("an input that adds pieces", () => {
  const put = {
    moves: (view) => view.cells().flatMap((at) => (view.tileAt(at) ? [] : [{ cells: [at] }])),
    make: (context, { cells: [at] }) => context.place(at, { kind: "plain", color: 0 }),
  };
  const gameOf = (fields) =>
    createGame({ ...level, mechanics: ["own"], board: "...", match: { line: 3 } }, [
      { name: "own", inputs: { roll: { ...put, ...fields } } },
    ]);

  it("does not win by an empty board, at the start or later", () => {
    const game = gameOf({ addsPieces: true });
    const end = ["00", "10", "20"].reduce((state, cell) => game.play(state, roll(cell)).state, game.start(1));
    expect([formatBoard(end.board), end.movesPlayed, end.status]).toEqual(["...", 3, "playing"]);
  });

  it("must say so", () => {
    expect(gameOf({}).start(1).reason).toBe("cleared");
  });
});
