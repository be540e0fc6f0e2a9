import { createGame, formatBoard, presetNames } from "tilefall";
import { describe, expect, it, vi } from "vitest";
import { inspect } from "../../examples/playground/editor/inspect.js";
import { erase } from "../../examples/playground/editor/model/paint.js";
import {
  boostersOf,
  levelToRecord,
  rehearse,
  scriptOf,
  seedAdvice,
  withDeal,
} from "../../examples/playground/editor/model/script.js";
import { withField, withSize } from "../../examples/playground/editor/model/sheet.js";
import { moveInWords } from "../../examples/playground/play/move-words.js";
import { atRest } from "../../examples/playground/play/time.js";
import { at, hammer, swapOf } from "../support/words.js";

vi.hoisted(() => vi.stubGlobal("matchMedia", () => ({})));

const SAGA = { preset: "saga", board: { width: 6, height: 6 } };
const WRITTEN = { preset: "saga", board: "CDEFC/EFADE/AABFC/CDECD/EFCEF" };
const match = swapOf(at(2, 1), at(2, 2));

/** The level with some hints for its script, made as on the screen that records them. */
function recorded(level, count) {
  const game = createGame(levelToRecord(level));
  const script = [];
  for (let state = game.start(0); script.length < count;) {
    script.push(game.hint(state));
    state = atRest(game, game.play(state, script.at(-1)).state).state;
  }
  return { ...level, script };
}

describe("a recording", () => {
  const timed = [
    { preset: "saga", pace: true, time: 600 },
    { preset: "panels", pace: true, rise: { ticks: 300 } },
    { preset: "pairs", pace: true, clock: { fallTicks: 20, sweepTicks: 0, lockTicks: 10 } },
  ];

  it.each([...presetNames.map((preset) => ({ preset })), ...timed])("of %j plays in the level itself", (level) => {
    const scripted = recorded(level, 3);
    const game = createGame(scripted);
    expect(scriptOf(rehearse(game, game.start(0), scripted.script))).toEqual(scripted.script);
    expect(inspect({ level: scripted })).toEqual([]);
    for (const move of scripted.script)
      expect(moveInWords(move)).toMatch(/^[A-Z].* ((column|row) \d+|\d+°|straight up).*\.$/);
  });

  it.each(timed)("of %j is not hurried", (level) => {
    const game = createGame(levelToRecord(level));
    const start = game.start(0);
    const { state } = game.play(start, { type: "tick", count: 3600 });
    expect([state.status, formatBoard(state.board)]).toEqual(["playing", formatBoard(start.board)]);
  });

  it("goes on from the last move of a script that can be played", () => {
    const game = createGame(WRITTEN);
    expect(rehearse(game, game.start(0), [match, swapOf(at(0, 0), at(3, 3)), match])).toEqual([match]);
  });
});

describe("the advice on seeds", () => {
  it("offers the dealt board where a move depends on it, and that mends it", () => {
    const level = recorded(SAGA, 1);
    const { text, dealt } = seedAdvice(level);
    expect(text).toMatch(/^Move 1 depends on dealt pieces: .* only \d+ of 20 .* it holds for all\.$/);
    expect(dealt.board.join("\n")).toBe(formatBoard(createGame(level).start(0).board));
    expect(seedAdvice(dealt)).toEqual({ text: "It holds for all 20 seeds tried." });
  });

  it("offers nothing where a move depends on refills", () => {
    const { text, dealt } = seedAdvice(recorded(WRITTEN, 8));
    expect([text, dealt]).toEqual([expect.stringMatching(/^Move [2-8] depends on dealt pieces/), undefined]);
  });

  it("holds the script's boosters", () => {
    const script = [hammer(0, 0), { type: "booster", name: "shuffle" }, hammer(1, 1)];
    expect(boostersOf({ ...SAGA, script })).toEqual({ hammer: 2, shuffle: 1 });
    expect(seedAdvice({ ...SAGA, script }).text).toBe("It holds for all 20 seeds tried.");
  });

  it("is not worked out on a vast board", () => {
    expect(seedAdvice({ ...SAGA, board: { width: 128, height: 128 }, script: [match] }).text).toMatch(/too large/);
  });

  it("is silent on a level with errors, or with no script", () => {
    expect([seedAdvice(SAGA), seedAdvice({ ...SAGA, colors: 99, script: [match] })]).toEqual([
      { text: "" },
      { text: "" },
    ]);
  });
});

it("writes the deal into random cells alone", () => {
  const layers = [{ rows: ["....", ".c..", "....", "...."], legend: { c: { kind: "crate" } } }];
  const { board } = withDeal({ preset: "saga", board: ["#???", "????", "B???", "????"], layers });
  expect(board.join("/")).toMatch(/^#[A-F]{3}\/[A-F]\?[A-F]{2}\/B[A-F]{3}\/[A-F]{4}$/);
});

it("keeps a script whole through erasing, resizing and another game", () => {
  const level = { ...SAGA, script: [hammer(5, 5), match] };
  const small = withSize({ level: erase(level, at(2, 1)) }, { width: 4, height: 4 });
  const other = withField(small, "preset", "blast");
  expect([small, other, withSize(other, SAGA.board)].map(({ level }) => level.script)).toEqual(
    Array(3).fill(level.script),
  );
});

it("leads from a script that is dropped to its move", () => {
  const script = [hammer(4, 4), swapOf(at(0, 0), at(1, 0))];
  expect(inspect({ level: { ...WRITTEN, script } })).toEqual([
    {
      grade: "warning",
      path: ["script", 1],
      cells: [at(0, 0), at(1, 0)],
      text: expect.stringMatching(/^Script move 2: .*dropped/),
    },
  ]);
});
