import { createGame, gravity, parseBoard } from "tilefall";
import { buildTimeline } from "tilefall/timeline";
import { describe, expect, it } from "vitest";
import { drawRows, range } from "../support/chance.js";
import { comb, portalChain, snake, stairs } from "../support/winding.js";
import { at, eventsOf, hammer, thrownBy } from "../support/words.js";

describe("the path of a fall on a gravity map", () => {
  it("shares its corners with the other pieces that pass them, frozen", () => {
    const board = parseBoard("ABC/.../...", { gravity: [">>v", "v<<", ">>>"] });
    const corners = eventsOf(gravity(board), "moved").flatMap(({ path }) => path[0].slice(1, -1));
    expect(corners).toHaveLength(10);
    expect(Array.from(new Set(corners))).toEqual([at(2, 1), at(0, 1), at(0, 2), at(2, 0)]);
    expect(corners.every(Object.isFrozen)).toBe(true);
  });

  it("has no corner in a hole, whichever way the map points there", () => {
    const board = parseBoard("A##../####.", { gravity: [">^<>v", "vvvvv"] });
    expect(gravity(board, { throughHoles: true }).events).toMatchObject([{ path: [[at(0, 0), at(4, 0), at(4, 1)]] }]);
  });

  it("has a timeline, even for the refills of the longest way", () => {
    const { gravity: map } = snake(32);
    const mirrored = map.map((row) =>
      [...row]
        .reverse()
        .map((sign) => ({ "<": ">", ">": "<" })[sign] ?? sign)
        .join(""),
    );
    const board = drawRows(32, 32, () => "A");
    const game = createGame({ preset: "blast", board, gravity: mirrored, specials: [], slide: false });
    const state = game.start(1);
    const { events } = game.play(state, game.legalMoves(state)[0]);
    expect(eventsOf({ events }, "spawned").at(-1).from).toEqual(at(31 + 1024, 0));
    expect(buildTimeline(state.board, events).duration).toBeGreaterThan(0);
  });
});

describe("the limit on winding", () => {
  it.each([
    ["a snake of 1,024 cells", snake(32)],
    ["stairs", stairs(40)],
    ["streams that join on the largest board", comb(128)],
    ["21 columns in a chain", portalChain(21)],
    ["a few portals on the largest board", { ...portalChain(128), portals: portalChain(128).portals.slice(0, 2) }],
  ])("lets %s be", (_, level) => {
    expect(createGame(level).level.rules).toBe(2);
  });

  it.each([
    [snake(33), /^gravity: the way from .*0.* has 1089 cells, but the most is 1024/],
    [portalChain(64), /^portals: the way from .* has 4096 cells/],
    [stairs(64), /^gravity: the ways from all cells add up to \d+ corners .* the most is 100000/],
    [portalChain(22), /^portals: the ways from all cells add up to 111804 /],
  ])("refuses what winds too far (%#)", (level, message) => {
    expect(thrownBy(() => createGame(level))).toMatchObject({
      code: "too-large",
      problems: [expect.stringMatching(message)],
    });
  });

  it("does not hold under rules 1", () => {
    const game = createGame({ ...snake(64), rules: 1, refill: false });
    const turn = game.play(game.start(1, { boosters: { hammer: 1 } }), hammer(3, 0));
    expect(eventsOf(turn, "moved", 1).map(({ to }) => to)).toEqual(range(3).map((n) => at(3 - n, 0)));
  });
});
