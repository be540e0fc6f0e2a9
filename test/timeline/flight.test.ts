import { createGame } from "tilefall";
import { buildTimeline, sample } from "tilefall/timeline";
import { expect, it } from "vitest";
import { atRest, sorted } from "./support.js";

function shoot(dx, dy, fields = {}) {
  const board = ["BAAB.", ".C...", ...Array(6).fill(".....")];
  const game = createGame({ preset: "bubbles", board, pieces: ["A"], ...fields });
  const before = game.start(1);
  const { events, state } = game.play(before, { type: "shoot", dx, dy });
  const timeline = buildTimeline(before.board, events);
  return {
    before,
    events,
    state,
    timeline,
    spriteAt: (id, ms) => sample(timeline, ms).sprites.find(({ tile }) => tile.id === id),
    cueOf: (cause) => timeline.cues.find(({ event }) => event.cause === cause),
  };
}

it("flies a shot through each of its corners at one speed, and then into its cell", () => {
  const { cueOf, spriteAt, timeline, state } = shoot(3, -1);
  const { tile, corners } = cueOf("shoot").event;
  expect(corners.length).toBeGreaterThan(3);
  let way = 0;
  corners.forEach(({ x, y }, n) => {
    way += n && Math.hypot(x - corners[n - 1].x, y - corners[n - 1].y);
    expect(spriteAt(tile.id, 35 * way + 0.001)).toMatchObject({
      x: expect.closeTo(x - 0.5),
      y: expect.closeTo(y - 0.5),
    });
  });
  expect(sorted(sample(timeline, timeline.duration).sprites)).toEqual(atRest(state.board));
});

it("pops a group once the shot has settled, and then lets what hung from it fall off the board", () => {
  const { cueOf, spriteAt, timeline } = shoot(1, -25);
  const [shot, pop, drop] = ["shoot", "match", "drop"].map(cueOf);
  expect(spriteAt(shot.event.tile.id, pop.ms)).toMatchObject({ x: 2.5, y: Math.sqrt(3) / 2 });
  const falling = [0, 0.5, 0.99].map((share) =>
    spriteAt(drop.event.tile.id, drop.ms + share * (timeline.settled - drop.ms)),
  );
  expect(falling).toMatchObject([{ x: 1.5, alpha: 1 }, { x: 1.5, alpha: 1, scale: 1 }, { x: 1.5 }]);
  expect([drop.ms > pop.ms, falling[1].y > 2, falling[2].y > 7.5]).toEqual([true, true, true]);
});

it("pushes the bubbles down as one with the new rows", () => {
  const { events, cueOf, spriteAt } = shoot(-1, -4, { rise: { every: 1 } });
  const risen = events.filter(({ cause }) => cause === "rise");
  const lags = risen.map(({ id, tile, at, to = at }) => {
    const sprite = spriteAt(id ?? tile.id, cueOf("rise").ms + 160);
    return ((to.row * Math.sqrt(3)) / 2 - sprite.y).toFixed(5);
  });
  expect([risen.length > 10, new Set(lags).size, Number(lags[0]) > 0]).toEqual([true, 1, true]);
});

it("refuses corners that are no points", () => {
  const { before, events } = shoot(0, -1);
  const broken = events.map((event) => (event.corners ? { ...event, corners: [{ x: 1 }] } : event));
  expect(() => buildTimeline(before.board, broken)).toThrow(/corners\[0\] must be a point/);
});
