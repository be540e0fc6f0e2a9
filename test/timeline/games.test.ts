import { applyEvents, createGame, createRng, listTiles, nextInt } from "tilefall";
import { buildTimeline, sample } from "tilefall/timeline";
import { describe, expect, it } from "vitest";
import { ONLY_BURSTS, PRESETS_AND_EXAMPLES } from "../support/blasts.js";
import { at, atRest, collisions, frames, sorted } from "./support.js";

const stones = (...rows) => [{ rows, legend: { s: { kind: "stone" } } }];
const walls = [
  { from: at(1, 2), to: at(1, 3) },
  { from: at(3, 1), to: at(4, 1) },
];
const crowded = { preset: "saga", colors: 4, board: "??????/??????/??#???/??????/??????", walls };
const levels = [
  ...["up", "left", "right"].map((gravity) => [`gravity ${gravity}`, { ...crowded, gravity }]),
  ["a snake", { ...crowded, walls: [], gravity: [">>>>>v", "v<<<<<", ">>>>>v", "v<<<<<", ">>>>>>"] }],
  ["streams that join", { ...crowded, gravity: ["vvvvvv", ">>v<<v", "v>v<<<", ">>v<<<", "^^v^^^"] }],
  ["hexes that rise", { ...crowded, preset: "hexSwap", colors: 5, gravity: "up" }],
  ["rows of hexes", { ...crowded, preset: "hexSwap", colors: 5, tiling: "hexRows", gravity: "none" }],
  ["a sideways portal", { ...crowded, gravity: "left", portals: [{ from: at(0, 0), to: at(5, 4) }] }],
  ...PRESETS_AND_EXAMPLES,
  ["shifts across holes", { preset: "dragMatch", board: "#????#/??#???/??????/???#??/??????/#???##", colors: 4 }],
  [
    "slides under a roof",
    {
      preset: "saga",
      colors: 4,
      board: { width: 7, height: 7 },
      layers: stones(".......", ".sss.s.", ".......", ".......", "...s...", ".......", "......."),
    },
  ],
  [
    "spawners in mid-column",
    {
      preset: "saga",
      colors: 4,
      board: { width: 4, height: 6 },
      layers: [{ rows: "..../..../s.s./.s.s/..../....", legend: { s: { kind: "spawner" } } }],
    },
  ],
  [
    "portals",
    {
      preset: "saga",
      colors: 4,
      board: Array(6).fill("???#???"),
      portals: [0, 1, 2].map((col) => ({ from: at(col, 5), to: at(6 - col, 0) })),
    },
  ],
];

/** Turns of seeded random play, with the board that each began on. Ticks come between the moves of a timed game. */
function playedTurns(level, seeds = ["a", "b"]) {
  const game = createGame(level);
  return seeds.flatMap((seed) => {
    let [state, rng] = [game.start(seed), createRng(seed)];
    const turns = [];
    while (turns.length < 12 && state.status === "playing") {
      const moves = game.level.clock && turns.length % 2 ? [{ type: "tick", count: 200 }] : game.legalMoves(state);
      const [pick, next] = nextInt(rng, moves.length);
      const turn = game.play(state, moves[pick]);
      turns.push({ before: state.board, events: turn.events, after: turn.state.board });
      [state, rng] = [turn.state, next];
    }
    return turns;
  });
}

const ONLY_FALLS = { ...ONLY_BURSTS, fall: undefined, compress: undefined };

describe.each(levels)("%s", (_, level) => {
  const turns = playedTurns(level);

  it("runs from the board before to the board after", () => {
    expect(turns.length).toBeGreaterThan(0);
    for (const { before, events, after } of turns) {
      const timeline = buildTimeline(before, events);
      expect(sorted(sample(timeline, 0).sprites)).toEqual(atRest(before));
      expect(sorted(sample(timeline, timeline.settled).sprites)).toEqual(atRest(after));
      expect(sample(timeline, timeline.duration)).toMatchObject({ bursts: [], blasts: [] });
      expect(sorted(sample(buildTimeline(before, events, { speed: 0 }), 0).sprites)).toEqual(atRest(after));
    }
  });

  it("cues every event once, step by step, and each match on the board that made it", () => {
    for (const { before, events } of turns) {
      const timeline = buildTimeline(before, events);
      const times = timeline.cues.map(({ ms }) => ms);
      const cued = timeline.cues.map(({ event }) => event);
      expect(cued.toSorted((a, b) => events.indexOf(a) - events.indexOf(b))).toEqual(events);
      expect(cued.map(({ step }) => step)).toEqual(events.map(({ step }) => step));
      expect(listTiles(applyEvents(before, cued))).toEqual(listTiles(applyEvents(before, events)));
      expect(times).toEqual([...times].sort((a, b) => a - b));
      expect(times.at(-1) ?? 0).toBeLessThanOrEqual(timeline.settled);
      for (const { ms, event } of timeline.cues.filter(({ event }) => event.type === "matched")) {
        const earlier = events.filter(({ step }) => step < event.step);
        expect(sorted(sample(timeline, ms).sprites)).toEqual(atRest(applyEvents(before, earlier)));
      }
    }
  });

  it("never lets falling tiles overlap", () => {
    for (const { before, events } of turns) {
      expect(frames(buildTimeline(before, events, { durations: ONLY_FALLS }), 80).flatMap(collisions)).toEqual([]);
    }
  });

  it("moves every tile without a jump, under keys that are unique", () => {
    const faults = [];
    for (const { before, events } of turns.slice(0, 6)) {
      const timeline = buildTimeline(before, events);
      let last = atRest(before);
      for (const { sprites } of frames(timeline, Math.ceil(timeline.settled / 4) + 1)) {
        if (new Set(sprites.map(({ key }) => key)).size < sprites.length) faults.push("a key is used twice");
        const seen = new Map();
        for (const sprite of last) seen.set(sprite.tile.id, [...(seen.get(sprite.tile.id) ?? []), sprite]);
        for (const { tile, x, y, scale, alpha } of sprites) {
          const near = seen.get(tile.id)?.some((was) => Math.hypot(was.x - x, was.y - y) < 0.8);
          if (!(scale > 0 && alpha > 0 && alpha <= 1 && (near || alpha < 0.8))) faults.push({ tile, x, y, alpha });
        }
        last = sprites;
      }
    }
    expect(faults).toEqual([]);
  });
});

it("never lets falling tiles overlap among random holes, blockers, spawners and portals", () => {
  let rng = createRng("obstacles");
  const roll = (bound) => ([, rng] = nextInt(rng, bound))[0];
  const legend = { s: { kind: "stone" }, i: { kind: "icing" }, l: { kind: "lock" }, p: { kind: "spawner" } };
  const paths = [];
  for (let n = 0; n < 40; n++) {
    const map = Array.from({ length: 6 }, () => Array.from({ length: 6 }, () => "#silp"[roll(18)] ?? ".").join(""));
    const [from, to] = [at(roll(3), roll(6)), at(3 + roll(3), roll(6))];
    const level = {
      preset: "saga",
      colors: 4,
      board: map.map((row) => row.replace(/[^#]/g, "?")),
      layers: [{ rows: map.map((row) => row.replaceAll("#", ".")), legend }],
      portals: [from, to].some(({ col, row }) => map[row][col] === "#") ? [] : [{ from, to }],
      throughHoles: n % 2 === 0,
    };
    for (const { before, events } of playedTurns(level, ["a"]).slice(0, 5)) {
      paths.push(...events.map(({ path }) => path?.length));
      const timeline = buildTimeline(before, events, { durations: ONLY_FALLS });
      expect(frames(timeline, 60).flatMap(collisions), JSON.stringify(level)).toEqual([]);
    }
  }
  // Slides have one leg, and portals two.
  expect(paths).toEqual(expect.arrayContaining([1, 2]));
});
