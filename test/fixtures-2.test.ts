// Files as 0.2.0 wrote them. They are never made again: if one fails, a change has broken players' saves.
import { createGame, presetNames } from "tilefall";
import { createDuel, verifyDuel } from "tilefall/duel";
import { decodeReplay, record, redo, seek, undo, verify } from "tilefall/replay";
import { describe, expect, it } from "vitest";
import { duelResultOf, fixturesOf, NEWER, playOn, resultOf } from "./support/stored.js";

const { foldersIn, readText, read } = fixturesOf(2);

/** The mechanic of the fixture `own-input`, and so as unchanging as its files. */
const chisel = {
  name: "chisel",
  state: { chips: 0, seconds: 0 },
  inputs: {
    chisel: {
      moves: (view) => view.cells().map((cell) => ({ cells: [cell], data: { chips: 1 + (cell.col % 2) } })),
      make(context, { cells, data }) {
        context.state = { ...context.state, chips: context.state.chips + data.chips };
        context.hit(cells);
      },
    },
  },
  goals: { chips: { progress: ({ state }) => state.chips } },
  tickEvery: 60,
  onTick(context) {
    context.state = { ...context.state, seconds: context.state.seconds + 1 };
  },
};
const gameOf = (level) => createGame(level, level.mechanics.includes("chisel") ? [chisel] : []);

it("has fixtures of every preset that 0.2.0 added", () => {
  expect(foldersIn("games")).toEqual(expect.arrayContaining(presetNames.slice(10, 18)));
});

describe.each(foldersIn("games"))("the fixtures of %s", (folder) => {
  const [replay, state, history, result] = ["replay", "state", "history", "result"].map((name) =>
    read(`games/${folder}/${name}`),
  );
  const link = readText(`games/${folder}/link.txt`);
  const { level, seed, moves, boosters, specials, mechanics } = replay;
  const start = { boosters, specials, mechanics };
  const game = gameOf(level);

  it("has a level that means what it did", () => {
    expect(game.level).toEqual(level);
  });

  it("has a replay that plays to the same result", () => {
    const verdict = verify(game, seed, replay, start);
    expect(verdict.reason).toBeUndefined();
    expect(resultOf(verdict.state)).toEqual(result.end);
  });

  it("is recorded as that replay, in the present format", () => {
    expect(record(game, seed, moves, start)).toEqual({ ...replay, format: 3, fingerprint: game.fingerprint });
  });

  it("has a link that opens as that replay", () => {
    expect(link).toMatch(/^tf2\./);
    expect(decodeReplay(link)).toEqual(replay);
  });

  it("has a save that opens whole, and plays on to the same result", () => {
    const saved = game.restore(state);
    expect(resultOf(saved)).toEqual(result.saved);
    expect(resultOf(playOn(game.play, saved, moves.slice(result.savedAfter)))).toEqual(result.end);
  });

  it("has a history that goes both ways", () => {
    expect(resultOf(redo(game, undo(game, history)).state)).toEqual(result.saved);
    expect(resultOf(seek(game, history, moves.length).state)).toEqual(result.end);
    expect(resultOf(seek(game, history, 0).state)).toEqual(resultOf(game.start(seed, start)));
  });

  it("refuses each of them from a newer release, and says so", () => {
    expect(() => game.restore({ ...state, format: 999 })).toThrow(NEWER);
    expect(() => undo(game, { ...history, format: 999 })).toThrow(NEWER);
    expect(() => decodeReplay(link.replace("tf2", "tf999"))).toThrow(NEWER);
    expect(verify(game, seed, { ...replay, format: 999 }, start).reason).toBe("newer-format");
  });
});

describe.each(foldersIn("duels"))("the fixtures of the duel %s", (folder) => {
  const [replay, state, result] = ["replay", "state", "result"].map((name) => read(`duels/${folder}/${name}`));
  const { level, boards, seed, moves } = replay;
  const duel = createDuel(gameOf(level), { boards });

  it("has a replay that plays to the same result", () => {
    const verdict = verifyDuel(duel, seed, replay, { requireEnded: true });
    expect(verdict.reason).toBeUndefined();
    expect(duelResultOf(verdict.state)).toEqual(result.end);
  });

  it("has a save that opens whole, and plays on to the same result", () => {
    const saved = duel.restore(state);
    const play = (before, { player, move }) => duel.play(before, player, move);
    expect(duelResultOf(saved)).toEqual(result.saved);
    expect(duelResultOf(playOn(play, saved, moves.slice(result.savedAfter)))).toEqual(result.end);
  });

  it("refuses each of them from a newer release, and says so", () => {
    expect(() => duel.restore({ ...state, format: 999 })).toThrow(NEWER);
    expect(verifyDuel(duel, seed, { ...replay, format: 999 }).reason).toBe("newer-format");
  });
});
