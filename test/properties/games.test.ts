import fc from "fast-check";
import { createGame, presetNames } from "tilefall";
import { decodeReplay, encodeReplay, record, verify } from "tilefall/replay";
import { arbLevel, arbPlaythrough, checkGame } from "tilefall/testing";
import { expect, it } from "vitest";
import { arbAnyLevel } from "../../src/testing/arb-level.js";
import { effort, unlessRefused } from "./support.js";

const boosters = { hammer: 2, freeSwap: 2, shuffle: 1 };

it.each(presetNames)("%s keeps every promise", (preset) => {
  const { numRuns, seed } = effort(2);
  expect(() => checkGame(createGame({ preset }), { runs: numRuns, seed })).not.toThrow();
});

it("any combination of fields and kinds plays soundly, or is refused before the first move", () => {
  let played = 0;
  const property = fc.property(arbAnyLevel(), fc.nat(), (level, seed) => {
    const game = unlessRefused(["bad-level"], () => createGame(level));
    if (!game || !unlessRefused(["unplayable"], () => game.start(0))) return;
    checkGame(game, { runs: 2, seed });
    played++;
  });
  const options = effort(50);
  fc.assert(property, options);
  expect(played).toBeGreaterThan(options.numRuns / 4);
});

it("a game made again from its level, and a replay sent as a link, end in the same state", () => {
  const games = arbLevel().chain((level) =>
    fc.tuple(fc.constant(level), arbPlaythrough(createGame(level), { boosters })),
  );
  const property = fc.property(games, ([level, { seed, moves, state }]) => {
    const replay = decodeReplay(encodeReplay(record(createGame(level), seed, moves, { boosters })));
    const twin = createGame(replay.level);
    expect(twin.level).toStrictEqual(replay.level);
    expect(verify(twin, seed, { ...replay, level }, { boosters })).toStrictEqual({ ok: true, state });
  });
  fc.assert(property, effort(30));
});
