import { applyEvents, createGame, formatBoard } from "tilefall";
import { buildTimeline, sample } from "tilefall/timeline";
import { describe, expect, it } from "vitest";
import { FINALE, levelWith, ONLY_BURSTS } from "../support/blasts.js";
import { tap } from "../support/words.js";
import { at } from "./support.js";

const swapRight = (col, row) => ({ type: "swap", from: at(col, row), to: at(col + 1, row) });

function film(level, move, options = {}, mechanics = []) {
  const game = createGame(level, mechanics);
  const before = game.start(1, { boosters: { hammer: 1 } });
  const { events, state } = game.play(before, move);
  const timeline = buildTimeline(before.board, events, options);
  const cuesOf = (type) => timeline.cues.filter(({ event }) => event.type === type && event.wave === 1);
  const shots = cuesOf("triggered");
  /** Plain pieces, each with the time since the first shot. */
  const hits = cuesOf("removed")
    .filter(({ event }) => event.tile.kind === "plain")
    .map(({ ms, event }) => ({ ...event.at, id: event.tile.id, ms: ms - shots[0].ms }));
  const after = (ms) => sample(timeline, shots[0].ms + ms);
  return { before, state, events, timeline, cuesOf, shots, hits, after };
}

const headings = ({ blasts }) =>
  blasts[0].heads.map(({ angle }) => Math.round(360 + (angle * 180) / Math.PI) % 360).sort((a, b) => a - b);

describe("a line", () => {
  it("removes each tile as a head passes it, both ways", () => {
    const { hits, after } = film(levelWith([["rocketRow", 2, 4]]), tap(2, 4));
    expect(hits.map(({ col }) => col)).toEqual([1, 3, 0, 4, 5, 6, 7, 8]);
    expect(headings(after(1))).toEqual([0, 180]);
    for (const { col, row, id, ms } of hits) {
      const [{ heads, reached }] = after(ms).blasts;
      expect(heads).toContainEqual(expect.objectContaining({ type: "line", x: expect.closeTo(col), y: row }));
      expect(reached).toContainEqual({ at: at(col, row), progress: expect.closeTo(0) });
      expect(after(ms - 1).blasts[0].reached.map((hit) => hit.at)).not.toContainEqual(at(col, row));
      const scales = [-1, 200].map((by) => after(ms + by).sprites.find(({ tile }) => tile.id === id)?.scale);
      expect(scales).toEqual([1, undefined]);
    }
  });

  it("crosses holes, and a large board in the time of a small one", () => {
    const level = levelWith([["rocketRow", 0, 0]], {}, 40);
    level.board[0] = level.board[0].slice(0, 5) + "###" + level.board[0].slice(8);
    const { hits, after } = film(level, tap(0, 0));
    expect([headings(after(1)), new Set(hits.map(({ ms }) => ms)).size, hits.at(-1).ms]).toEqual([[0], 36, 300]);
  });

  it.each([
    ["rocketRow", [0, 180]],
    ["rocketColumn", [60, 120, 240, 300]],
  ])("sends a %s along the axes of hexRows", (kind, angles) => {
    const fields = { tiling: "hexRows", gravity: "none", match: { line: 3 }, specials: [] };
    expect(headings(film(levelWith([[kind, 4, 4]], fields), tap(4, 4)).after(1))).toEqual(angles);
  });

  it("follows both slants on hexes", () => {
    const { after } = film(
      levelWith([["rocketRow", 4, 4]], { tiling: "hex", match: { line: 3 }, specials: [] }),
      tap(4, 4),
    );
    expect(headings(after(1))).toEqual([30, 150, 210, 330]);
  });

  it.each([
    ["rocketColumn", 1],
    ["bomb", 3],
  ])("with a %s has %i heads on each side", (kind, count) => {
    const level = levelWith([
      ["rocketRow", 3, 4],
      [kind, 4, 4],
    ]);
    const { after } = film(level, swapRight(3, 4));
    expect(headings(after(1))).toEqual([0, 90, 180, 270].flatMap((angle) => Array(count).fill(angle)));
    expect(after(1).blasts[0].partner).toBeDefined();
  });

  it("travels when a hammer sets it off, too", () => {
    const { hits } = film(levelWith([["rocketRow", 0, 4]]), { type: "booster", name: "hammer", at: at(0, 4) });
    expect(new Set(hits.map(({ ms }) => ms)).size).toBe(8);
  });
});

it.each([
  [4, 4, 2],
  [0, 0, 1],
  [4, 4, 4],
])("a bomb at %i,%i of radius %i widens as a ring, with no head", (col, row, radius) => {
  const { hits, after } = film(levelWith([["bomb", col, row, { data: { radius } }]]), tap(col, row));
  const ways = hits.map((hit) => Math.hypot(hit.col - col, hit.row - row));
  expect(hits.map(({ ms }) => ms / hits[0].ms)).toEqual(ways.map((way) => expect.closeTo(way)));
  expect(after(1).blasts[0].heads).toEqual([]);
});

describe("a flight", () => {
  it.each([
    [8, 0],
    [1, 8],
  ])("to %i,%i takes over 200 ms, and its goal and points wait for it", (col, row) => {
    const tiles = [
      ["propeller", 0, 8],
      ["jelly", col, row],
    ];
    const { hits, after, cuesOf } = film(levelWith(tiles, { goals: [{ kind: "jelly" }] }), tap(0, 8));
    const [{ ms }] = hits;
    expect(ms).toBeGreaterThan(200);
    const angle = Math.atan2(row - 8, col);
    expect(after(ms / 2).blasts[0]).toMatchObject({
      reached: [],
      heads: [{ type: "flight", x: expect.closeTo(col / 2), y: expect.closeTo((row + 8) / 2), angle }],
    });
    const jelly = cuesOf("removed").find(({ event }) => event.layer === "floor");
    expect([jelly, ...cuesOf("goal"), cuesOf("scored")[0]].map((cue) => cue.ms)).toEqual([ms, ms, ms]);
  });

  it("takes its partner along, which fires where they land", () => {
    const level = levelWith([
      ["propeller", 0, 8],
      ["rocketRow", 1, 8],
    ]);
    const { shots, hits, after } = film(level, swapRight(0, 8));
    const { tile, at: target } = shots[1].event;
    expect(shots[1].ms - shots[0].ms).toBeCloseTo(hits[0].ms);
    expect(after(hits[0].ms).sprites.find((sprite) => sprite.tile.id === tile.id)).toMatchObject({
      x: expect.closeTo(target.col),
      y: expect.closeTo(target.row),
    });
  });

  it("goes to each tile of a color, and what it converts shows that before it fires", () => {
    const level = levelWith([
      ["colorBomb", 3, 4],
      ["rocketRow", 4, 4],
    ]);
    const { shots, cuesOf, after } = film(level, swapRight(3, 4));
    expect(after(100).blasts[0].heads).toHaveLength(cuesOf("changed").length);
    for (const { ms, event } of cuesOf("changed")) {
      expect(ms - shots[0].ms).toBeGreaterThan(200);
      expect(shots.find((shot) => shot.event.tile.id === event.tile.id).ms).toBeGreaterThanOrEqual(ms + 180);
    }
  });
});

it("tells a user's own blast by its shape", () => {
  const headsOf = (...offsets) => {
    const fire = (_, { at: { col, row } }) => ({ cells: offsets.map(([x, y]) => at(col + x, row + y)) });
    const own = { name: "own", kinds: { own: { layer: "piece", fire } } };
    const { after } = film(levelWith([["own", 4, 4]]), tap(4, 4), {}, [own]);
    return after(1).blasts[0].heads.map(({ type }) => type);
  };
  const diagonal = [-3, -2, -1, 1, 2, 3].map((way) => [way, way]);
  expect(headsOf(...diagonal)).toEqual(["line", "line"]);
  expect(headsOf([2, 1], [-1, 2])).toEqual(["flight", "flight"]);
  expect(headsOf([1, 0], [-1, 0], [0, 1], [0, -1], [4, 3])).toEqual(["flight"]);
});

it.each([at(4, 4), at(0, 4), at(0, 0)])("hits the neighbors of a user's piece at %j as a ring", ({ col, row }) => {
  const fire = (context, shot) => ({ cells: context.neighbors(shot.at) });
  const own = { name: "own", kinds: { own: { layer: "piece", fire } } };
  const { hits, after } = film(levelWith([["own", col, row]]), tap(col, row), {}, [own]);
  expect([after(1).blasts[0].heads, hits.at(-1).ms]).toEqual([[], 60]);
});

describe("a chain", () => {
  const crossed = (col) =>
    film(
      levelWith([
        ["rocketRow", 0, 4],
        ["rocketColumn", col, 4],
      ]),
      tap(0, 4),
    );

  it("goes on as the next piece is reached, while tiles still vanish", () => {
    const { shots, hits } = crossed(8);
    expect(shots[1].ms).toBeCloseTo(8 * hits[0].ms);
  });

  it("has a piece that is reached early pulse until the step's last hit", () => {
    const { shots, hits, after } = crossed(2);
    const scaleAt = (tiles) => after(tiles * hits[0].ms).sprites.find(({ tile }) => tile.kind === "rocketColumn").scale;
    expect([scaleAt(1.9), scaleAt(3) > 1, shots[1].ms]).toEqual([1, true, expect.closeTo(8 * hits[0].ms)]);
  });

  it("quickens", () => {
    const stairs = Array.from({ length: 16 }, (_, n) => [n % 2 ? "rocketColumn" : "rocketRow", (n + 1) >> 1, n >> 1]);
    const { shots } = film(levelWith(stairs), tap(0, 0));
    expect([shots.length, shots.at(-1).ms < 2000]).toEqual([16, true]);
  });
});

it("keeps running figures in order although a rocket meets their tiles backward", () => {
  const level = levelWith([["rocketRow", 8, 4]], { scoring: "perTile", goals: [{ color: 3, count: 9 }] });
  const { before, state, events, timeline, cuesOf, hits, after } = film(level, tap(8, 4));
  const cued = timeline.cues.map(({ event }) => event);
  expect(cued).not.toEqual(events);
  for (const type of ["scored", "goal"]) {
    expect(cuesOf(type).length).toBeGreaterThan(1);
    expect(cued.filter((event) => event.type === type)).toEqual(events.filter((event) => event.type === type));
  }
  expect(formatBoard(applyEvents(before.board, cued))).toBe(formatBoard(state.board));
  // The bursts need not wait.
  expect(hits.map(({ ms }) => after(ms + 1).bursts.length)).toEqual([2, 3, 4, 5, 6, 7, 8, 9]);
});

it("converts and fires the pieces of a finale one after another, in under 3 seconds", () => {
  const { cues } = film(FINALE, tap(2, 4)).timeline;
  const converted = cues.filter(({ event }) => event.cause === "finale").map(({ ms }) => ms);
  const fired = cues.filter(({ event }) => event.type === "triggered" && event.wave === 2).map(({ ms }) => ms);
  expect([new Set(converted).size, new Set(fired).size]).toEqual([25, 25]);
  expect(fired.at(-1) - converted[0]).toBeLessThan(3000);
});

it.each([{ speed: 0 }, { durations: ONLY_BURSTS }])("takes no time with %j", (options) => {
  const { timeline, events } = film(FINALE, tap(2, 4), options);
  expect(timeline).toMatchObject({ settled: 0, cues: events.map((event) => ({ ms: 0, event })) });
});
