// Files as 0.1.0 wrote them, of a level whose bombs have a `radius` of the level's own. They are never made again.
import { readFileSync } from "node:fs";
import { createGame } from "tilefall";
import { createHistory, decodeReplay, record, redo, seek, undo, verify } from "tilefall/replay";
import { expect, it } from "vitest";
import { thrown, throughJson } from "../support/words.js";

const readText = (name) => readFileSync(new URL(`../fixtures/bomb-data/${name}`, import.meta.url), "utf8");
const [replay, history] = ["replay.json", "history.json"].map((name) => JSON.parse(readText(name)));
const game = createGame(replay.level);
const end = { ...history.state, format: 3 };

it("verifies the replay and its link, with every bomb at 3×3", () => {
  expect(verify(game, "bombs", replay)).toEqual({ ok: true, state: end });
  expect(verify(game, "bombs", decodeReplay(readText("link.txt"))).ok).toBe(true);
});

it("verifies it through a wrapper", () => {
  const wrapper = { ...game, play: (state, move) => game.play(state, move) };
  expect(verify(wrapper, "bombs", replay)).toEqual({ ok: true, state: end });
});

it("lets a sound radius count in a later format", () => {
  expect(verify(game, "bombs", { ...replay, format: 2 }).ok).toBe(false);
});

it("opens the save and the history, which still records a replay that verifies", () => {
  expect(game.restore(history.state)).toEqual(end);
  const redone = redo(game, throughJson(undo(game, history)));
  expect(redone.state).toEqual(end);
  expect(seek(game, createHistory(game, "bombs", replay), replay.moves.length).state).toEqual(end);
  expect(verify(game, "bombs", record(game, "bombs", redone.moves, redone)).state).toEqual(end);
});

it("refuses a radius out of range under the present rules", () => {
  expect(() => createGame({ ...replay.level, rules: 2 })).toThrow(thrown("bad-level", /radius/));
});
