// What holds for every turn of every level.
import { applyEvents, createGame, listTiles } from "tilefall";
import { describe, expect, it } from "vitest";
import { everyLevel } from "../support/levels.js";
import { randomTurns } from "../support/player.js";
import { deepFreeze, eventsOf, pointsOf, sum, throughJson } from "../support/words.js";

const isSorted = (numbers) => numbers.every((number, index) => index === 0 || number >= numbers[index - 1]);
const keysOf = (cells) => cells.map(({ col, row }) => `${col},${row}`).sort();

/** As a reactive store wraps a state. It also refuses every write. */
const watched = (value) =>
  typeof value === "object" && value !== null
    ? new Proxy(value, { get: (target, key) => watched(target[key]), set: () => false, defineProperty: () => false })
    : value;

describe.each(everyLevel)("in %s", (_, level) => {
  const game = createGame(level);
  const turns = randomTurns(game, 11, 14);

  it("events are in order, name their sources, bring new ids and add up to the state", () => {
    const seen = new Set(listTiles(turns[0].before.board).map(({ tile }) => tile.id));
    for (const turn of turns) {
      const { before, state, events } = turn;
      expect(applyEvents(before.board, events)).toEqual(state.board);
      expect([
        events[0]?.step ?? 0,
        isSorted(events.map(({ step }) => step)),
        isSorted(events.map(({ wave }) => wave)),
      ]).toEqual([0, true, true]);
      expect(before.score + sum(pointsOf(turn))).toBe(state.score);
      expect(eventsOf(turn, "scored").at(-1)?.total ?? state.score).toBe(state.score);
      expect(
        events.filter(
          ({ source }, index) =>
            source !== undefined && !(source < index && /matched|triggered/.test(events[source].type)),
        ),
      ).toEqual([]);
      expect(eventsOf(turn, "spawned").filter(({ tile }) => seen.size === seen.add(tile.id).size)).toEqual([]);
    }
  });

  it("a state that is frozen, watched or restored from JSON plays the same", () => {
    for (const { before, move, state, events } of turns.slice(-3)) {
      const expected = { ok: true, state, events };
      expect(throughJson(expected)).toStrictEqual(expected);
      for (const given of [
        deepFreeze(throughJson(before)),
        watched(throughJson(before)),
        game.restore(throughJson(before)),
      ]) {
        expect(throughJson(game.play(given, move))).toEqual(expected);
      }
    }
  });

  it("a preview needs no generator, and is what wave 1 removes", () => {
    for (const turn of turns.filter(({ move }) => move.type !== "tick")) {
      const { rng, ...visible } = turn.before;
      const removed = eventsOf(turn, "removed", 1).filter(({ layer }) => layer === "piece");
      expect(keysOf(game.preview(visible, turn.move))).toEqual(keysOf(removed.map(({ at }) => at)));
    }
  });

  it("a hint needs no generator, and is the legal move that scores most in wave 1", () => {
    const { before } = turns.at(-1);
    const { rng, ...visible } = before;
    const worth = (move) =>
      sum(eventsOf(game.play(before, move), "scored", 1).map(({ points, at }) => (at ? points : 0)));
    const legal = game.legalMoves(visible);
    expect(legal).toContainEqual(game.hint(visible));
    expect(worth(game.hint(visible))).toBe(Math.max(...legal.map(worth)));
  });
});
