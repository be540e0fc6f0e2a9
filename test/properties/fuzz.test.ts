import fc from "fast-check";
import { createGame, createProgress, formatBoard, parseBoard, restoreProgress, updateProgress } from "tilefall";
import { decodeReplay, encodeReplay, record, verify } from "tilefall/replay";
import { arbBoard, arbLevel, arbPlaythrough } from "tilefall/testing";
import { afterEach, describe, expect, it } from "vitest";
import { checksum, Writer } from "../../src/replay/bytes.js";
import { expectJson, viaJson } from "../../src/testing/expect.js";
import { arbDamage, damaged, effort, unlessRefused } from "./support.js";

const anything = fc.anything({ withBigInt: true, withMap: true, withNullPrototype: true, withSparseArray: true });
const inherited = () => [Object, Array, Function, String].map(({ prototype }) => Reflect.ownKeys(prototype));
const pristine = inherited();
const boosters = { hammer: 1, freeSwap: 1, shuffle: 1 };

afterEach(() => expect(inherited()).toEqual(pristine));

/** Real games, drawn once: a level, and a state some moves into it. */
const saves = fc.sample(arbLevel(), effort(30)).map((level, seed) => {
  const game = createGame(level);
  const [played] = fc.sample(arbPlaythrough(game, { boosters, maxMoves: 8 }), { seed, numRuns: 1 });
  return { level, game, ...played, [fc.toStringMethod]: () => JSON.stringify({ level, state: played.state }) };
});
const arbSave = fc.noBias(fc.constantFrom(...saves));

/** Makes some of every sort of move. The last state must be fit to save again. */
function playOn(game, state) {
  const at = { col: 1, row: 1 };
  const others = [
    { type: "tick", count: 90 },
    { type: "spin", direction: "cw" },
    { type: "booster", name: "hammer", at },
    { type: "booster", name: "freeSwap", at, to: { col: 1, row: 2 } },
    { type: "booster", name: "shuffle" },
    { type: "resign" },
  ];
  for (const other of others) {
    const move = game.hint(state) ?? game.legalMoves(state)[0];
    game.preview(state, move);
    state = game.play(game.play(state, move).state, other).state;
  }
  expectJson(state, "state");
  game.restore(viaJson(state));
}

describe("each parser gives a value or a TilefallError, and pollutes no prototype", () => {
  it("the notation", () => {
    const noise = fc.string({ unit: fc.constantFrom(..."ABz09.#*?/ ,;\t\r\n\uFEFFéıſ\0"), size: "medium" });
    const edited = fc
      .tuple(arbBoard(), fc.nat(), fc.string({ unit: "binary", maxLength: 2 }))
      .map(([board, at, extra]) => {
        const text = formatBoard(board);
        return text.slice(0, at % text.length) + extra + text.slice(at % text.length);
      });
    const property = fc.property(fc.oneof(noise, fc.array(noise), edited, anything), (text) => {
      const board = unlessRefused(["bad-board", "bad-argument", "too-large"], () => parseBoard(text));
      if (board) expect(parseBoard(formatBoard(board))).toStrictEqual(board);
    });
    fc.assert(property, effort(1000));
  });

  it("levels, and one that is accepted plays", () => {
    const broken = fc
      .tuple(arbSave, fc.boolean(), arbDamage)
      .map(([{ level, game }, full, edits]) => damaged(full ? game.level : level, edits));
    const property = fc.property(fc.oneof(broken, broken, broken, anything), (level) => {
      const game = unlessRefused(["bad-level", "too-large"], () => createGame(level));
      const state = game && unlessRefused(["unplayable"], () => game.start(1, { boosters }));
      if (state) playOn(game, state);
    });
    fc.assert(property, effort(500));
  });

  it("saves, and one that is accepted plays", () => {
    let accepted = 0;
    const property = fc.property(arbSave, arbDamage, fc.boolean(), ({ game, state }, edits, onBoard) => {
      const saved = onBoard ? { ...state, board: damaged(state.board, edits) } : damaged(state, edits);
      const restored = unlessRefused(["bad-state"], () => game.restore(saved));
      if (!restored) return;
      accepted++;
      playOn(game, restored);
    });
    fc.assert(property, effort(1500));
    expect(accepted).toBeGreaterThan(100);
  });

  it("saves of another level, and values that are no save", () => {
    const foreign = arbSave.map(({ state }) => state);
    const property = fc.property(arbSave, fc.oneof(foreign, anything), ({ game }, saved) => {
      const restored = unlessRefused(["bad-state"], () => game.restore(saved));
      if (restored) playOn(game, restored);
    });
    fc.assert(property, effort(500));
  });

  it("progress", () => {
    const won = { ...saves[0].state, status: "won", score: 200 };
    const progress = updateProgress(createProgress(), 1, won);
    const broken = arbDamage.map((edits) => damaged(progress, edits));
    const property = fc.property(fc.oneof(broken, anything), (saved) => {
      const restored = unlessRefused(["bad-progress"], () => restoreProgress(saved));
      if (restored) expect(updateProgress(restored, 1, won).best[0]).toBeGreaterThanOrEqual(200);
    });
    fc.assert(property, effort(250));
  });

  it("replays", () => {
    const property = fc.property(arbSave, arbDamage, ({ game, seed, moves }, edits) => {
      const replay = damaged(record(game, seed, moves, { boosters }), edits);
      expect(verify(game, seed, replay, { boosters }).reason).not.toBe("game-error");
      const link = unlessRefused(["bad-replay"], () => encodeReplay(replay));
      if (link) expect(decodeReplay(link).level).toEqual(replay.level);
    });
    fc.assert(property, effort(100));
  });

  it("links, even forged ones with a right checksum", () => {
    const header = [1, "seed", 0, "playing", ["saga", 1, 1], { colors: 4 }, { boosters }];
    const sign = (payload) => `tf1.${payload}.${checksum(`tf1.${payload}`)}`;
    const forged = fc.tuple(fc.option(arbDamage, { freq: 2 }), fc.array(fc.nat(130))).map(([edits, numbers]) => {
      const writer = new Writer();
      writer.string(JSON.stringify(damaged(header, edits ?? [])));
      for (const number of numbers) writer.number(number % 2 ? number : number % 22);
      return sign(writer.finish());
    });
    let opened = 0;
    const property = fc.property(fc.oneof(forged, fc.stringMatching(/^[\w-]*$/).map(sign), anything), (link) => {
      const replay = unlessRefused(["bad-replay"], () => decodeReplay(link));
      if (!replay) return;
      opened++;
      expect(decodeReplay(encodeReplay(replay))).toEqual(replay);
    });
    fc.assert(property, effort(1000));
    expect(opened).toBeGreaterThan(20);
  });
});
