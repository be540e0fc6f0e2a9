import fc from "fast-check";
import { createGame, presetNames } from "tilefall";
import { arbLevel } from "tilefall/testing";
import { expect, it } from "vitest";
import { expectSoundInHurry, expectWaitingIsTurnBased, PACE, toRest, withoutTime } from "../support/pace.js";
import { chanceOf } from "../support/chance.js";
import { throughJson, tick } from "../support/words.js";
import { arbDamage, damaged, effort, unlessRefused } from "./support.js";

const arbPaceable = () => arbLevel().filter((level) => !createGame(level).level.clock?.sweepTicks);
const presets = presetNames.filter((preset) => preset !== "sweep");

it.each(presets)("%s is the turn-based game for a player who waits, and sound for one who hurries", (preset) => {
  expectWaitingIsTurnBased({ preset }, 1, { moves: 8 });
  const early = expectSoundInHurry({ preset }, 1, { steps: 30 });
  expect(early > 0).toBe(!["drop", "shoot"].includes(createGame({ preset }).level.input));
});

it("any level is the turn-based game for a player who waits", () => {
  const paces = fc.constantFrom(
    PACE,
    { move: 0, clear: 0, blast: 0, hover: 0, fall: 0 },
    { move: 1, clear: 0, fall: 1 },
  );
  fc.assert(
    fc.property(arbPaceable().map(withoutTime), fc.nat(2), paces, (level, seed, pace) => {
      // Without its rising rows, a level may have no deal.
      if (unlessRefused(["bad-level", "unplayable"], () => createGame(level).start(seed))) {
        expectWaitingIsTurnBased(level, seed, { moves: 8, pace });
      }
    }),
    effort(30),
  );
});

it("any level is sound for a player who hurries", () => {
  let early = 0;
  const options = effort(30);
  fc.assert(
    fc.property(
      arbPaceable(),
      fc.nat(2),
      (level, seed) => void (early += expectSoundInHurry(level, seed, { steps: 40 })),
    ),
    options,
  );
  expect(early).toBeGreaterThan(options.numRuns);
});

const anyCell = (context) => context.cells()[context.draw(context.cells().length)];
const hitAny = (context) => context.hit([anyCell(context)]);
/** It leaves work of every kind pending between two phases. */
const meddler = {
  name: "meddler",
  state: 0,
  onWave(context) {
    if (context.wave > 2) return;
    const [from, to] = [anyCell(context), anyCell(context)];
    if (context.isMovable(from) && context.isMovable(to) && from.col !== to.col) context.swap(from, to);
    hitAny(context);
  },
  afterMove(context) {
    if (context.movesPlayed % 3 === 0) hitAny(context);
    if (context.movesPlayed % 4 === 0) context.remove(anyCell(context));
    if (context.movesPlayed % 5 === 0) context.shuffle();
  },
  onRest(context) {
    if (context.state === context.movesPlayed) return;
    context.state = context.movesPlayed;
    context.score(context.draw(10));
  },
};
const drummer = { name: "drummer", tickEvery: 25, onTick: hitAny };
const meddled = { preset: "rockets", board: { width: 6, height: 7 }, colors: 4, slide: true, moves: 12 };

it("a mechanic's hooks keep both promises", () => {
  const { numRuns, seed } = effort(4);
  for (let run = seed; run < seed + numRuns; run++) {
    expectWaitingIsTurnBased(meddled, run, { mechanics: [meddler] });
    expect(expectSoundInHurry(meddled, run, { mechanics: [meddler, drummer] })).toBeGreaterThan(0);
  }
});

it("a save that is damaged in mid-cascade is refused, or plays on to rest and saves again", () => {
  const game = createGame({ ...meddled, moves: null, pace: PACE }, [meddler]);
  const { pick } = chanceOf(1);
  const saves = [];
  for (let state = game.start(1); saves.length < 60;) {
    ({ state } = game.play(state, (saves.length % 2 && pick(game.legalMoves(state))) || tick(9)));
    saves.push(state);
  }
  let refused = 0;
  const property = fc.property(
    fc.constantFrom(...saves),
    arbDamage,
    ({ isMoving, ticks, cascades, ...rest }, edits) => {
      const state = unlessRefused(["bad-state"], () =>
        game.restore({ ...rest, ...damaged({ isMoving, ticks, cascades }, edits) }),
      );
      if (!state) return void refused++;
      const rested = toRest(game, state).state;
      expect(game.restore(throughJson(rested))).toEqual(rested);
    },
  );
  const options = effort(200);
  fc.assert(property, options);
  expect(refused).toBeGreaterThan(options.numRuns / 2);
});
