import { createGame, listTiles } from "tilefall";
import { describe, expect, it } from "vitest";
import { range } from "../support/chance.js";
import { endOf, scene } from "../support/scene.js";
import { at, cells, drop, hammer, pointsOf, show, tick } from "../support/words.js";

const steer = (by) => ({ type: "steer", by });
const spin = (direction) => ({ type: "spin", direction });
const dropping = (well, pieces, fields = {}) =>
  scene({ preset: "quadDrop", colors: 4, board: `...../...../${well}`, pieces, ...fields });
const entryOf = ({ state }) => show(state.board).slice(0, 11);
const wellOf = ({ state }) => show(state.board).slice(12);

describe("the piece of a drop game", () => {
  const game = dropping("...../...../...A.", ["AB/CD", "AA/AA", "BB/CC", "CC/DD", "DD/AA"]);

  it("waits in columns 8 and 9 of an empty 16×12 board", () => {
    const { board, piece } = createGame({ preset: "quadDrop" }).start(1);
    expect([board.width, board.height, piece]).toEqual([16, 12, at(8, 0)]);
    expect(listTiles(board).map((placed) => placed.at)).toEqual(cells("80 90 81 91"));
  });

  it("is steered and spun for free, as far as a wall", () => {
    expect(entryOf(game.play(steer(-1), spin("cw")))).toBe(".CA../.DB..");
    const turn = game.play(steer(1), spin("ccw"));
    expect([entryOf(turn), turn.state.piece, turn.state.movesPlayed]).toEqual(["...BD/...AC", at(3, 0), 0]);
    expect(game.game.play(turn.state, steer(1)).reason).toBe("off-board");
  });

  it("falls as two columns, each on its own, and then the next piece enters", () => {
    const turn = game.play({ type: "drop" });
    expect([entryOf(turn), wellOf(turn), turn.state.movesPlayed]).toEqual(["..AA./..AA.", "...B./..AD./..CA.", 1]);
    expect([game.state.queue, turn.state.queue]).toEqual([
      ["AA/AA", "BB/CC", "CC/DD"],
      ["BB/CC", "CC/DD", "DD/AA"],
    ]);
  });

  it("takes no part in matches until it drops", () => {
    expect(game.play(drop(0), spin("cw"), steer(1)).state.score).toBe(0);
    expect(game.play(drop(0), drop(0)).state.score).toBe(40);
  });

  it("is turned and steered by the drop itself", () => {
    expect(game.play(drop(0, 3)).state).toEqual(game.play(spin("ccw"), steer(-1), steer(-1), { type: "drop" }).state);
  });

  it("has a legal move for every column with 0 to 3 turns", () => {
    expect(game.game.legalMoves(game.state)).toEqual(
      range(4).flatMap((col) => range(4).map((turns) => drop(col, turns))),
    );
  });

  it.each([
    ["off-board", drop(4)],
    ["off-board", drop(-1)],
    ["bad-move", drop(0.5)],
    ["bad-move", steer(2)],
    ["bad-move", spin("left")],
    ["bad-move", tick(1)],
    ["blocked", hammer(2, 0)],
  ])("is %s for %j", (reason, move) => {
    expect(game.reject(move)).toBe(reason);
  });
});

describe("the well", () => {
  it("chains squares", () => {
    const chained = dropping(".B.../.B.../BA.../BA...", ["AC/AD"]).play(drop(2));
    expect([pointsOf(chained, 1), pointsOf(chained, 2), wellOf(chained)]).toEqual([
      [40],
      [40],
      "...../...../...C./...D.",
    ]);
  });

  it("ends the game when a tile is left in the entry rows", () => {
    const turn = dropping("A....", ["BC/CB"]).play(drop(3));
    expect([endOf(turn), turn.state.piece, show(turn.state.board)]).toEqual([
      "over: stuck",
      undefined,
      "...../...BC/A..CB",
    ]);
  });

  it("does not end it for tiles that clear from the entry rows, nor for being empty", () => {
    const turn = dropping(".....", ["AA/AA"]).play(drop(0));
    expect([endOf(turn), wellOf(turn)]).toEqual(["playing", "....."]);
  });
});
