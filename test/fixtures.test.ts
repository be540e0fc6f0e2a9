// Files as the first release wrote them. They are never made again: if one fails, a change has broken players' saves.
import { readdirSync, readFileSync } from "node:fs";
import { createGame, formatBoard, listTiles, nextFloat, presetNames, restoreProgress, updateProgress } from "tilefall";
import { decodeReplay, redo, seek, undo, verify } from "tilefall/replay";
import { describe, expect, it } from "vitest";

const root = new URL("fixtures/format-1/", import.meta.url);
const folders = readdirSync(root);
const readText = (folder, name) => readFileSync(new URL(`${folder}/${name}`, root), "utf8");
const read = (folder, name) => JSON.parse(readText(folder, `${name}.json`));

/** Only what is public, so that the private fields of a state are free to change. */
const resultOf = ({ score, status, movesPlayed, goals, rng, board }) => ({
  score,
  status,
  movesPlayed,
  left: goals.map((goal) => goal.left),
  nextFloat: nextFloat(rng)[0],
  board: formatBoard(board).split("\n"),
  kinds: listTiles(board).flatMap(({ tile, at }) => (tile.kind === "plain" ? [] : `${tile.kind} ${at.col},${at.row}`)),
});

it("has fixtures of every preset of 0.1.0", () => {
  expect(folders).toEqual(expect.arrayContaining(presetNames.slice(0, 10)));
});

describe.each(folders)("the fixtures of %s", (folder) => {
  const level = read(folder, "level");
  const replay = read(folder, "replay");
  const { savedAfter, ...result } = read(folder, "result");
  const game = createGame(level);
  const check = (claim) => verify(game, replay.seed, claim, { boosters: replay.boosters });
  const expectResult = (claim) => {
    const { state, ...verdict } = check(claim);
    expect(verdict).toEqual({ ok: true });
    expect(resultOf(state)).toEqual(result);
  };

  it("has a level that means what it did", () => {
    expect(game.level).toMatchObject(level);
  });

  it("has a replay that plays to the same result", () => {
    expectResult(replay);
  });

  it("has a link that opens as that replay", () => {
    const opened = decodeReplay(readText(folder, "link.txt"));
    expect(opened).toMatchObject(replay);
    expectResult(opened);
  });

  it("has a save that plays on to the same result", () => {
    const saved = game.restore(read(folder, "state"));
    const end = replay.moves.slice(savedAfter).reduce((state, move) => game.play(state, move).state, saved);
    expect(resultOf(end)).toEqual(result);
  });

  it("refuses each of them from a newer release, and says so", () => {
    const newer = /newer|update|upgrade/i;
    expect(() => createGame({ ...level, rules: 999 })).toThrow(newer);
    expect(() => game.restore({ ...read(folder, "state"), format: 999 })).toThrow(newer);
    expect(() => decodeReplay(readText(folder, "link.txt").replace("tf1", "tf999"))).toThrow(newer);
    expect(check({ ...replay, format: 999 }).reason).toBe("newer-format");
  });
});

it("opens a history, and goes both ways in it", () => {
  const game = createGame(read("matchThree", "level"));
  const history = read("matchThree", "history");
  const { savedAfter, ...result } = read("matchThree", "result");
  expect(resultOf(redo(game, undo(game, history)).state)).toEqual(resultOf(game.restore(history.state)));
  expect(resultOf(seek(game, history, history.moves.length).state)).toEqual(result);
});

it.each(["collapse", "shaped"])("opens the progress of %s, and carries on from it", (preset) => {
  const saved = read(preset, "progress");
  const progress = restoreProgress(saved);
  expect(progress).toMatchObject({ unlocked: 3, best: saved.best, total: saved.total });

  const won = { ...createGame({ preset, stage: 3 }).start(1), status: "won", score: 700 };
  expect(updateProgress(progress, 3, won)).toMatchObject({ unlocked: 4, total: saved.total + 700 });
  expect(() => restoreProgress({ ...saved, format: 999 })).toThrow(/newer|update|upgrade/i);
});
