import { readFileSync } from "node:fs";
import { createGame, formatBoard, levelWarnings } from "tilefall";
import { playGame, simulate, solve } from "tilefall/bots";
import { createController } from "tilefall/controller";
import { decodeReplay, encodeReplay, record, verify } from "tilefall/replay";
import { checkGame } from "tilefall/testing";
import { describe, expect, it } from "vitest";
import { mechanics } from "../../examples/mechanics/index.js";
import { endOf, playAll } from "../support/scene.js";
import { at, cells, eventsOf, rotate, swapOf, throughJson, tick } from "../support/words.js";

const sourceOf = (file) => readFileSync(new URL(`../../examples/mechanics/${file}`, import.meta.url), "utf8");
const gameOf = (name, fields = {}) => createGame({ ...JSON.parse(sourceOf(`${name}.json`)), ...fields }, mechanics);

describe.each(["hexic", "clockwise", "cascade", "timed", "marbles"])("%s", (name) => {
  const game = gameOf(name);

  it("is under 100 lines, and imports only types", () => {
    const lines = sourceOf(`${name}.ts`).split("\n");
    expect(lines.length).toBeLessThan(100);
    expect(lines.filter((line) => /^import (?!type .* from "tilefall";)/.test(line))).toEqual([]);
  });

  it("has no warnings, and keeps every promise of the rules", () => {
    expect(levelWarnings(game)).toEqual([]);
    checkGame(
      gameOf(name, Array.isArray(game.level.board) ? { moves: 4 } : { board: { width: 5, height: 5 }, moves: 6 }),
      {
        runs: 4,
        seed: 1,
      },
    );
  });

  it("is saved, and verified from a link", () => {
    const { moves, state } = playGame(game, { bot: "random", seed: "example" });
    expect(game.restore(throughJson(state))).toEqual(state);
    expect(verify(game, "example", decodeReplay(encodeReplay(record(game, "example", moves))))).toEqual({
      ok: true,
      state,
    });
  });
});

describe("Hexic", () => {
  const turn = (text) => ({ type: "input", cells: cells(text) });

  it("turns three touching hexes, from any of them and either way", () => {
    const game = gameOf("hexic", { board: "AB/CD", mustMatch: false, refill: false });
    const after = (text) => formatBoard(game.play(game.start(0), turn(text)).state.board);
    expect(["00 10 01", "01 00 10", "00 01 10"].map(after)).toEqual(["CA\nBD", "CA\nBD", "BC\nAD"]);
    expect(game.play(game.start(0), turn("00 10 11")).reason).toBe("not-adjacent");
  });

  it("does not turn through a wall", () => {
    const game = gameOf("hexic", { board: "AB/CD", mustMatch: false, walls: [{ from: at(0, 0), to: at(1, 0) }] });
    expect(["00 10 01", "10 11 01"].map((text) => game.play(game.start(0), turn(text)).reason)).toEqual([
      "blocked",
      undefined,
    ]);
  });

  it("matches three that all touch, and not three in a line", () => {
    const game = gameOf("hexic", { board: "AAB/CDE/ABC", refill: false });
    expect(eventsOf(playAll(game, game.start(0), [turn("02 01 11")]), "matched", 1)).toMatchObject([
      { cells: cells("00 10 01") },
    ]);
    const column = gameOf("hexic", { board: "AB/AC/DA", refill: false, whenStuck: "end", mustMatch: false });
    expect(column.preview(column.start(0), turn("12 02 11"))).toEqual([]);
  });

  it("is played better by the greedy bot than by the random one", () => {
    const [random, greedy] = ["random", "greedy"].map(
      (bot) => simulate(gameOf("hexic", { moves: 10 }), { bot, games: 8, seed: 1 }).meanScore,
    );
    expect(greedy).toBeGreaterThan(1.1 * random);
  });
});

describe("the clockwise twist", () => {
  it("lists just the clockwise turns, and refuses the others", () => {
    const game = gameOf("clockwise");
    const state = game.start(1);
    const both = createGame({ preset: "twist", moves: 20 }).legalMoves(state);
    expect(game.legalMoves(state)).toEqual(both.filter(({ direction }) => direction === "cw"));
    expect(
      game.play(
        state,
        both.find(({ direction }) => direction === "ccw"),
      ).reason,
    ).toBe("only-clockwise");
  });

  it("is stuck where only the other way would match", () => {
    const level = { board: "AABA/DEFC", whenStuck: "end" };
    const free = createGame({ preset: "twist", ...level });
    expect(free.legalMoves(free.start(0))).toEqual([rotate(2, 0, "ccw")]);
    expect(gameOf("clockwise", level).start(0).reason).toBe("stuck");
  });
});

describe("the cascade puzzle", () => {
  const game = gameOf("cascade");
  const solution = [swapOf(at(2, 2), at(3, 2)), swapOf(at(1, 4), at(2, 4))];

  it("is won by a move of three waves, which the solver finds", () => {
    const turn = playAll(game, game.start(0), solution);
    expect([endOf(turn), eventsOf(turn, "matched").at(-1).wave]).toEqual(["won: goals", 3]);
    expect(solve(game, game.start(0), { nodes: 500 }).moves).toEqual(solution);
  });

  it("is lost with shorter ones, and the report says by how much", () => {
    const [goal] = simulate(game, { bot: "random", games: 20, seed: 1 }).goalsLeft;
    expect(goal).toMatchObject({ name: "cascade", unmetRate: 1 });
    expect(goal.meanLeft).toBeGreaterThan(1);
    expect(goal.meanLeft).toBeLessThanOrEqual(2);
  });
});

describe("the timed game", () => {
  it("ends after a minute, and is won only with the target", () => {
    const endings = [0, 1e6].map((target) => {
      const game = gameOf("timed", { target });
      return [tick(3599), tick(3600)].map((move) => endOf(game.play(game.start(0), move)));
    });
    expect(endings).toEqual([
      ["playing", "won: time-up"],
      ["playing", "lost: time-up"],
    ]);
  });

  it("is timed by the controller, which keeps a selection while time passes", () => {
    const game = gameOf("timed");
    const controller = createController(game, game.start(0), { tileSize: 10, catchUpMs: 60_000 });
    controller.pointerDown(5, 5);
    controller.pointerUp(5, 5);
    expect(controller.advance(2000)).toMatchObject({ selected: [at(0, 0)], tally: { ticks: 120 } });
    controller.advance(60_000);
    expect(controller.state.reason).toBe("time-up");
  });
});
