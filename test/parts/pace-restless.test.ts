import { createGame, levelWarnings } from "tilefall";
import { playDuel, playGame } from "tilefall/bots";
import { createController } from "tilefall/controller";
import { createDuel } from "tilefall/duel";
import { record, verify } from "tilefall/replay";
import { describe, expect, it } from "vitest";
import { at, thrownBy, tick } from "../support/words.js";

const drip = { name: "drip", onTick: (context) => context.hit([at(0, 0)]) };
const dripping = (pace) => createGame({ preset: "matchThree", moves: 2, pace }, [drip]);

// Its cascades pile up until all are played out, which leaves the board at rest for one tick in seventeen.
const seldomResting = dripping({ clear: 30 });
// Each cascade ends on the tick on which the next begins.
const neverResting = dripping({ move: 0, clear: 1, blast: 0, hover: 0, fall: 0 });

describe.each([
  ["seldom", seldomResting],
  ["never", neverResting],
])("a board that an onTick %s lets rest", (_, game) => {
  const moves = [tick(2), { type: "resign" }];

  it("can be resigned, and verified", () => {
    const moving = game.play(game.start(1), moves[0]).state;
    expect(moving.isMoving).toBe(true);
    const { state } = game.play(moving, moves[1]);
    expect(game.restore(state)).toMatchObject({ isMoving: false, reason: "resigned" });
    expect(verify(game, 1, record(game, 1, moves))).toEqual({ ok: true, state });
  });

  it("holds up no warning about its script", () => {
    const first = game.hint(game.start(0));
    const scripted = createGame({ ...game.level, script: [first, first] }, [drip]);
    expect(levelWarnings(scripted).filter((warning) => !warning.startsWith("script[1]"))).toEqual([]);
  });
});

it.each([15, 30, 32])("lets a bot find a rest of one tick, with a clearing of %i ticks", (clear) => {
  expect(playGame(dripping({ clear }), { bot: "random", seed: 1 }).state.movesPlayed).toBe(2);
});

it("has a bot wait no more often for an onTick that leaves the board alone", () => {
  const movesWith = (mechanics) => {
    const game = createGame({ preset: "matchThree", moves: 3, pace: true }, mechanics);
    return playDuel(createDuel(game, { boards: "shared" }), { bots: ["random", "random"], seed: 1 }).moves;
  };
  expect(movesWith([{ name: "idle", onTick() {} }]).length).toBeLessThan(2 * movesWith([]).length);
});

it("draws a frame for a player who aims at a board that never rests", () => {
  const hail = {
    name: "hail",
    tickEvery: 15,
    onTick(context) {
      context.place(at(7, 7), { kind: "plain", color: 0 });
      context.hit([at(7, 7)]);
    },
  };
  const game = createGame({ preset: "blocks", pace: true }, [hail]);
  const controller = createController(game, game.start(1), { tileSize: 1 });
  controller.play(tick(30));
  expect(controller.advance(16).busy).toBe(true);
});

it("tells why no bot can play a board that never rests", () => {
  const duel = createDuel(neverResting, { boards: "shared" });
  for (const play of [
    () => playGame(neverResting, { bot: "random", seed: 1 }),
    () => playDuel(duel, { bots: ["random", "random"], seed: 1 }),
  ]) {
    expect(thrownBy(play)).toMatchObject({
      code: "bad-mechanic",
      message: expect.stringMatching(/never lets the board rest/),
    });
  }
});

it("refuses a tick that no save could count", () => {
  const game = createGame({ preset: "matchThree", pace: true });
  const late = game.restore({ ...game.start(1), ticks: Number.MAX_SAFE_INTEGER });
  expect(game.play(late, tick(5)).reason).toBe("too-large");
});
