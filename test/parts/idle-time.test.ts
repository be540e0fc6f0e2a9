// Time in which nothing happens. A mechanic counts how often the rules search the board.
import { createGame } from "tilefall";
import { createDuel } from "tilefall/duel";
import { record, verify } from "tilefall/replay";
import { describe, expect, it } from "vitest";
import { scene } from "../support/scene.js";
import { spin, stack, steer } from "../support/wells.js";
import { at, drop, eventsOf, hammer, throughJson, tick } from "../support/words.js";

const playThrough = (game, state, moves) => moves.reduce((before, move) => game.play(before, move).state, state);

/** A well with no match, in which the bottom left pair is tested in each search for one. */
function watchedWell(clock, mechanics = []) {
  const count = { searches: 0 };
  const match = { patterns: () => [[at(0, 7), at(1, 7)]], fits: () => (count.searches++, false) };
  const level = { preset: "sweep", board: stack("sweep", "AB"), clock };
  const game = createGame(level, [{ name: "watch", match }, ...mechanics]);
  const searchesIn = (run) => ((count.searches = 0), run(), count.searches);
  return { game, searchesIn };
}

describe.each([
  ["a sweep line", []],
  ["a sweep line and an onTick that does nothing", [{ name: "idle", onTick: () => undefined }]],
  ["a sweep line and an onTick that counts", [{ name: "count", onTick: (context, ticks) => (context.state = ticks) }]],
])("%s", (_, mechanics) => {
  const { game, searchesIn } = watchedWell({ fallTicks: 1e9, sweepTicks: 1 }, mechanics);
  const duel = createDuel(game, { boards: "shared" });

  it.each([
    ["record", (moves) => record(game, 1, moves)],
    ["play", (moves) => playThrough(game, game.start(1), moves)],
    ["a duel", (moves) => moves.reduce((state, move) => duel.play(state, 0, move).state, throughJson(duel.start(1)))],
  ])("searches no more for a long time than for a short one, in %s", (__, run) => {
    const short = searchesIn(() => run([tick(3)]));
    expect(short).toBeGreaterThan(0);
    expect(searchesIn(() => run([tick(3600), ...Array(100).fill(tick(1))]))).toBe(short);
  });
});

describe("the sweep line", () => {
  it("does not search again when only the held piece has moved", () => {
    const { game, searchesIn } = watchedWell({ fallTicks: 50, sweepTicks: 1 });
    const fidgets = Array(30).fill([steer(1), tick(2), spin(), steer(-1), tick(1)]);
    expect(searchesIn(() => record(game, 1, fidgets.flat()))).toBe(searchesIn(() => record(game, 1, [tick(3)])));
  });

  it.each([1, 3, 7, 20])("ends where it would step by step, when it skips ahead with sweepTicks %i", (sweepTicks) => {
    const game = createGame({ preset: "sweep", clock: { fallTicks: 21, sweepTicks } });
    const moves = [tick(5), drop(0), tick(100), drop(0), tick(21), drop(6), tick(1), tick(700)];
    const { state } = verify(game, 1, record(game, 1, moves));
    expect(state).toEqual(playThrough(game, game.start(1), moves));
    expect(state.score).toBeGreaterThan(0);
  });

  it("finds the matches of whichever state it is given", () => {
    const { game, state, play } = scene({ preset: "sweep", board: stack("sweep", "..AA/..AA") });
    const broken = play(hammer(2, 7)).state;
    const collected = [broken, state, broken].map((from) => eventsOf(game.play(from, tick(45)), "collected").length);
    expect(collected).toEqual([0, 2, 0]);
  });
});

describe("onTick, after ticks in which it did nothing", () => {
  const late = (act, fields = {}, more = {}) =>
    scene(
      { preset: "matchThree", moves: 5, ...fields },
      { mechanics: [{ name: "late", onTick: (context, ticks) => ticks === 9 && act(context), ...more }] },
    ).play(tick(20));

  it("still sets off waves", () => {
    expect(
      eventsOf(
        late((context) => context.hit([at(0, 0)])),
        "spawned",
      ),
    ).not.toEqual([]);
    expect(
      eventsOf(
        late((context) => context.remove(at(0, 0))),
        "spawned",
      ),
    ).not.toEqual([]);
  });

  it.each([
    ["end", (context) => context.end()],
    ["lose", (context) => context.lose()],
    ["win", (context) => context.win()],
    ["the last move", (context) => context.addMoves(-5)],
  ])("still ends the game by %s", (_, act) => {
    expect(late(act).state).toMatchObject({ ticks: 9, status: expect.not.stringMatching("playing") });
  });

  it("still finds that its state has left no move", () => {
    const veto = ({ state }) => (state ? "blocked" : undefined);
    const { state } = late((context) => (context.state = true), { whenStuck: "end" }, { veto });
    expect(state).toMatchObject({ ticks: 9, reason: "stuck" });
  });

  it("still has onRest follow each call, and isDue asked", () => {
    const onRest = (context) => (context.state = (context.state ?? 0) + 1);
    expect(late(() => undefined, {}, { onRest }).state.mechanics.late).toBe(20);
    const kinds = { fuse: { layer: "piece", isDue: ({ state }) => state === true } };
    const layers = [{ rows: ["f.......", ...Array(7).fill("........")], legend: { f: { kind: "fuse" } } }];
    const turn = late((context) => (context.state = true), { layers }, { kinds });
    expect(eventsOf(turn, "removed")[0].tile.kind).toBe("fuse");
  });
});
