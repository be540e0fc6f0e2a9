import { describe, expect, it } from "vitest";
import { FINALE, levelWith, ONLY_BURSTS, overlaps, PRESETS_AND_EXAMPLES } from "../support/blasts.js";
import { tap } from "../support/words.js";
import { at, expectBoardShown, open } from "./support.js";

const FRAME = 1000 / 60;

/** The frames until all is at rest and has faded. */
function watch(controller) {
  const frames = [controller.advance(0)];
  do frames.push(controller.advance(FRAME));
  while (frames.at(-1).busy || frames.at(-1).bursts.length > 0);
  return frames;
}

describe.each([
  ["turn by turn", {}],
  ["with pace", { pace: true }],
])("%s", (_, pace) => {
  it("a finale counts its moves down", () => {
    const { controller } = open({ ...FINALE, ...pace });
    controller.play(tap(2, 4));
    const frames = watch(controller);
    const counts = frames.map(({ tally }) => tally.movesLeft);
    expect(counts).toEqual(counts.toSorted((a, b) => b - a));
    expect(Array.from(new Set(counts))).toEqual(Array.from({ length: 26 }, (_, n) => 25 - n));
    expect([frames.at(-1).tally.status, controller.state.movesLeft]).toEqual(["won", 25]);
  });

  it("a propeller carries a rocket with no jump, and nothing falls before their cells are empty", () => {
    const tiles = [
      ["propeller", 0, 8],
      ["rocketRow", 1, 8],
      ["jelly", 8, 3],
    ];
    const { controller } = open(levelWith(tiles, { goals: [{ kind: "jelly" }], ...pace }));
    controller.play({ type: "swap", from: at(0, 8), to: at(1, 8) });
    const frames = watch(controller);
    const flying = frames.filter(({ blasts }) => blasts.some(({ heads }) => heads[0]?.type === "flight"));
    expect(flying.length * FRAME).toBeGreaterThan(200);
    const ride = frames.flatMap(({ sprites }) => sprites.filter(({ tile }) => tile.kind === "rocketRow"));
    expect(ride.at(-1)).toMatchObject({ x: 8, y: 3 });
    expect(Math.max(...ride.slice(1).map(({ x, y }, n) => Math.hypot(x - ride[n].x, y - ride[n].y)))).toBeLessThan(1);

    const fall = frames.findIndex(({ events }) => events.some(({ cause }) => cause === "fall"));
    const gone = frames.slice(0, fall + 1).flatMap(({ events }) => events.filter(({ type }) => type === "removed"));
    expect(gone.length).toBeGreaterThan(9);
    expect(frames[fall].sprites.filter(({ tile }) => gone.some((event) => event.tile.id === tile.id))).toEqual([]);
  });

  it("the bursts of two moves keep apart", () => {
    const board = ["CDCDEDCD", "DCDCFCDC", "EFAEDBEF", "AAFCECBB"];
    const { controller } = open(
      { preset: "matchThree", board, refill: false, ...pace },
      { durations: ONLY_BURSTS, burstText: () => "Splendid!" },
    );
    for (const col of [2, 5]) {
      expect(controller.play({ type: "swap", from: at(col, 2), to: at(col, 3) }).ok).toBe(true);
    }
    const frames = watch(controller);
    expect(frames.flatMap(overlaps)).toEqual([]);
    expect(frames.reduce((sum, { bursts }) => sum + bursts.length, 0) * FRAME).toBeGreaterThan(5.8 * 500);
  });
});

const MODES = [
  ["turn by turn", {}, {}],
  ["with pace", { pace: true }, {}],
  ["with reduced motion", {}, { durations: ONLY_BURSTS }],
];

describe.each(PRESETS_AND_EXAMPLES)("%s", (name, level) => {
  // A sweep line does not go with pace.
  it.each(MODES.filter(([, { pace }]) => !pace || name !== "sweep"))("is told right %s", (_, fields, options) => {
    const { game, controller } = open({ ...level, ...fields }, options);
    for (let turn = 0; turn < 6 && controller.state.status === "playing"; turn++) {
      const start = controller.state.score;
      controller.play(game.hint(controller.state));
      const frames = watch(controller);
      const heard = frames.flatMap(({ events }, frame) => events.map((event) => ({ ...event, frame })));

      let total = start;
      for (const event of heard) if (event.type === "scored") expect(event.total).toBe((total += event.points));
      expect([total, frames.at(-1).tally.score]).toEqual([controller.state.score, controller.state.score]);
      for (const [index, { left }] of controller.state.goals.entries()) {
        expect(heard.findLast((event) => event.type === "goal" && event.index === index)?.left ?? left).toBe(left);
      }
      if (!game.level.clock) expectBoardShown(controller, frames.at(-1));

      expect(frames.flatMap(overlaps)).toEqual([]);
      const texts = new Set(frames.flatMap(({ bursts }) => bursts.map(({ text }) => text)));
      expect(texts).toEqual(new Set(heard.flatMap(({ type, points }) => (type === "scored" ? String(points) : []))));

      for (const shot of heard.filter(({ tile, type }) => type === "triggered" && /fish|propeller/.test(tile.kind))) {
        const isFlying = ({ tile, heads }) => tile.id === shot.tile.id && heads.length > 0;
        const flight = frames.filter(({ blasts }) => blasts.some(isFlying)).length * FRAME;
        if (!options.durations) expect(flight).toBeGreaterThanOrEqual(200);
      }
    }
  });
});
