import { createGame, formatBoard } from "tilefall";
import { record } from "tilefall/replay";
import { checkGame } from "tilefall/testing";
import { describe, expect, it } from "vitest";
import { layersOf } from "../support/scene.js";
import { at, thrownBy } from "../support/words.js";

const level = (locks) => ({
  preset: "matchThree",
  colors: 5,
  board: "AAABCDE/BCDECBD/CDEBDCE/DEBCEEB",
  layers: layersOf(`${locks}..../......./......./.......`),
});
const swap = (from, to) => ({ type: "swap", from, to });

it("refuses a written run under covers that never break, since it would match for ever", () => {
  const layers = [{ rows: "ccc./..../....", legend: { c: { kind: "glass" } } }];
  const glass = { name: "glass", kinds: { glass: { layer: "cover", indestructible: true } } };
  expect(() => createGame({ preset: "saga", board: "AAA?/????/????", layers }, [glass])).toThrow(/already match/);
});

describe("a written run that lies wholly under locks", () => {
  const game = createGame(level("lll"));
  const start = game.start(1);
  const far = swap(at(0, 3), at(1, 3));

  it("stands at the start", () => {
    expect([formatBoard(start.board).slice(0, 3), start.score]).toEqual(["AAA", 0]);
  });

  it("makes no swap legal", () => {
    expect(game.play(start, swap(at(0, 1), at(1, 1))).reason).toBe("no-match");
    expect(game.play(start, far).reason).toBe("no-match");
  });

  it("clears with the first move, wherever that is, in play and in a replay alike", () => {
    for (const move of game.legalMoves(start)) {
      const { events, state } = game.play(start, move);
      const unlocked = events.filter(({ type, layer, wave }) => type === "removed" && layer === "cover" && wave === 1);
      expect(unlocked).toHaveLength(3);
      expect(record(game, 1, [move]).score).toBe(state.score);
    }
    expect(start.status).toBe("playing");
  });

  it("keeps the promises of a game", () => {
    expect(() => checkGame(game, { runs: 3 })).not.toThrow();
  });

  it("is refused if one of its tiles is free", () => {
    expect(thrownBy(() => createGame(level("ll."))).message).toMatch(/already match/);
  });
});
