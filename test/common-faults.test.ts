// Faults that bug reports on games of this kind tell of again and again.
import { execFileSync } from "node:child_process";
import { createGame, parseBoard, presetNames, shiftColumnWrap, shiftRowWrap } from "tilefall";
import { record } from "tilefall/replay";
import { expect, it } from "vitest";
import { frozenCopy, viaJson } from "../src/testing/expect.js";
import { followHints } from "./replay/support.js";

it("ends a game whose tiles have no playable arrangement, instead of shuffling for ever", () => {
  const game = createGame({ preset: "matchThree", board: "AAB/BCC/DDE", whenStuck: "shuffle" });
  expect(game.start(1)).toMatchObject({ status: "over", reason: "stuck" });
});

it.each([
  { preset: "matchThree", board: { width: 2, height: 2 } },
  { preset: "matchThree", board: "?#?#?/#?#?#/?#?#?" },
  { preset: "sameGame", board: { width: 1, height: 1 } },
  { preset: "twist", board: { width: 9, height: 1 } },
])("stops with an error at a deal that cannot succeed: %j", (level) => {
  expect(() => createGame(level).start(1)).toThrow(expect.objectContaining({ code: "unplayable" }));
});

it("resumes a save of 5 moves in a new process, to the state of 10 unbroken ones", () => {
  const games = presetNames.map((preset) => ({ preset, ...followHints(createGame({ preset }), "resume", 10) }));
  const resume = `
    import { readFileSync } from "node:fs";
    import { createGame } from ${JSON.stringify(new URL("../dist/index.js", import.meta.url))};
    const ends = JSON.parse(readFileSync(0, "utf8")).map(({ preset, saved, moves }) => {
      const game = createGame({ preset });
      return moves.reduce((state, move) => game.play(state, move).state, game.restore(saved));
    });
    console.log(JSON.stringify(ends));`;
  const input = JSON.stringify(
    games.map(({ preset, states, moves }) => ({ preset, saved: states[5], moves: moves.slice(5) })),
  );
  const output = execFileSync(process.execPath, ["--input-type=module", "--eval", resume], { input, encoding: "utf8" });
  expect(JSON.parse(output)).toStrictEqual(games.map(({ states }) => states[10]));
});

it.each(presetNames)("changes nothing with 100 hints and previews of %s", (preset) => {
  const game = createGame({ preset });
  const state = game.start("hints");
  const [saved, move] = [viaJson(state), game.hint(state)];
  const unasked = createGame({ preset }).play(saved, move);
  const legal = game.legalMoves(state);
  for (let count = 0; count < 100; count++) {
    expect(game.hint(state)).toEqual(move);
    game.preview(state, legal[count % legal.length]);
  }
  expect(state).toStrictEqual(saved);
  expect(game.play(state, move)).toStrictEqual(unasked);
});

it("keeps two games from one frozen level apart", () => {
  const rows = ["j.....", "......", "......", "....t.", "......", "c....j"];
  const legend = {
    j: { kind: "jelly", hits: 2 },
    c: { kind: "chocolate" },
    t: { kind: "countdown", data: { moves: 30 } },
  };
  const level = frozenCopy({ preset: "saga", board: { width: 6, height: 6 }, layers: [{ rows, legend }] });
  const alone = ["one", "two"].map((seed) => followHints(createGame(viaJson(level)), seed, 10));
  const games = [createGame(level), createGame(level)];
  let states = [games[0].start("one"), games[1].start("two")];
  for (let turn = 0; turn < 10; turn++) {
    states = states.map((state, index) => games[index].play(state, alone[index].moves[turn]).state);
    expect(states).toStrictEqual(alone.map((played) => played.states[turn + 1]));
  }
});

it("leaves no -0 in any output of a shift by -0, or of row -0", () => {
  const board = parseBoard("ABC/DEF");
  const game = createGame({ preset: "dragMatch", mustMatch: false });
  const state = game.start(-0);
  const shift = (index, by) => ({ type: "shift", axis: "row", index, by });
  const outputs = [
    ...[shiftRowWrap, shiftColumnWrap].flatMap((reducer) => [-0, -1, -6].map((by) => reducer(board, -0, by))),
    ...[-0, -1, -6].flatMap((by) => [game.play(state, shift(-0, by)), game.preview(state, shift(-0, by))]),
    record(game, -0, [shift(-0, -1)]),
  ];
  // JSON turns -0 into 0, and this comparison tells them apart.
  expect(outputs).toStrictEqual(viaJson(outputs));
  expect(outputs[0]).toStrictEqual({ board, events: [] });
  expect(game.play(state, shift(0, -0)).reason).toBe("bad-move");
});
