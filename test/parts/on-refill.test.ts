import { createGame, tileAt } from "tilefall";
import { simulate } from "tilefall/bots";
import { checkGame } from "tilefall/testing";
import { expect, it } from "vitest";
import { at, eventsOf, show, tap, thrown } from "../support/words.js";

const level = { preset: "blast", board: "BC/AD/AD", colors: 4, specials: [] };
const spawning = (data) => ({ layers: [{ rows: "s./../..", legend: { s: { kind: "spawner", data } } }] });

/** Taps the two As away, under a mechanic for each hook. */
function refilled(hooks, fields = {}, options = {}) {
  const mechanics = hooks.map((onRefill, place) => ({ name: `m${place}`, onRefill }));
  const game = createGame({ ...level, ...fields }, mechanics);
  return game.play(game.start(1, options), tap(0, 2));
}

const tilesOf = (turn) => eventsOf(turn, "spawned").map(({ tile }) => tile);

it.each([0, 1])("is shown each refill as it then enters, and changes nothing by looking, at a luck of %i", (luck) => {
  const seen = [];
  const turn = refilled([(_, refill) => void seen.push(refill)], {}, { luck });
  expect(turn).toEqual(refilled([], {}, { luck }));
  expect(seen).toEqual(
    tilesOf(turn).map((tile, place) => ({ tile, at: at(0, 1 - place), entry: at(0, 0), isFromFixture: false })),
  );
  expect(seen).toHaveLength(2);
});

it("chooses the color, whatever the luck", () => {
  expect(show(refilled([() => ({ color: 2 })], {}, { luck: -1 }).state.board)).toBe("CC/CD/BD");
});

it("chooses a kind, which keeps the color that was drawn", () => {
  const tiles = tilesOf(refilled([() => ({ kind: "countdown", data: { moves: 7 } })]));
  expect(tiles).toEqual(tilesOf(refilled([])).map((tile) => ({ ...tile, kind: "countdown", data: { moves: 7 } })));
});

it("comes after a spawner, and after the mechanics before it", () => {
  const next = (_, { tile, isFromFixture }) => (isFromFixture ? { ...tile, color: tile.color + 1 } : { color: 3 });
  expect(show(refilled([next, next], spawning({ script: "A" })).state.board)).toBe("DC/CD/BD");
});

it("keeps a spawner's kind and data if it gives only a color", () => {
  const kinds = [{ kind: "countdown", data: { moves: 7 } }, "bomb"];
  const fed = (kind) => tileAt(refilled([() => ({ color: 2 })], spawning({ kinds: [kind] })).state.board, at(0, 0));
  expect(kinds.map(fed)).toMatchObject([
    { kind: "countdown", color: 2, data: { moves: 6 } },
    { kind: "bomb", color: null },
  ]);
});

it("draws a color for a tile that had none", () => {
  const tiles = tilesOf(refilled([() => ({ kind: "plain" })], spawning({ kinds: ["bomb"] })));
  expect(tiles).toMatchObject([0, 1].map(() => ({ kind: "plain", color: expect.any(Number) })));
});

it.each([
  [() => 2, /must be an object/],
  [() => ({ color: 4 }), /color/],
  [() => ({ kind: "jelly" }), /not a piece that falls/],
  [() => ({ kind: "bom" }), /unknown kind/],
  [(context) => context.remove(at(1, 2)), /must not change the board/],
])("is bad-mechanic if it is %s", (hook, message) => {
  expect(() => refilled([hook])).toThrow(thrown("bad-mechanic", message));
});

it("does not run from wave 50 on, so that it cannot keep a cascade going", () => {
  let latest = 0;
  const onRefill = ({ wave }) => ((latest = Math.max(latest, wave)), { color: 0 });
  const game = createGame({ preset: "shaped", moves: 2 }, [{ name: "red", onRefill }]);
  expect(simulate(game, { bot: "random", games: 2, seed: 1 }).endings).toEqual({ "out-of-moves": 2 });
  expect(latest).toBe(49);
});

it.each([false, true])("may draw and keep a state, with pace %j", (pace) => {
  function onRefill(context) {
    context.state += 1;
    return context.state % 5 === 0 ? { kind: "wrapped", color: context.draw(3) } : undefined;
  }
  const game = createGame({ preset: "saga", ...(pace && { pace }) }, [{ name: "fifth", state: 0, onRefill }]);
  expect(() => checkGame(game, { runs: 3, seed: 1, maxMoves: 10, luck: 0.5 })).not.toThrow();
});
