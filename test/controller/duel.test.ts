import { createGame } from "tilefall";
import { duelMove } from "tilefall/bots";
import { createDuelControllers } from "tilefall/controller";
import { createDuel, recordDuel, verifyDuel } from "tilefall/duel";
import { describe, expect, it } from "vitest";
import { clock, TWO_CHAIN, wells } from "../duel/support.js";
import { drop, resign, thrown, throughJson, tick } from "../support/words.js";
import { expectBoardShown, toRest } from "./support.js";

const open = (duel, options = {}) => createDuelControllers(duel, duel.start(1), { tileSize: 40, ...options });
const advance = ({ controllers }, ms) => controllers.map((controller) => controller.advance(ms));
const PACED = { preset: "pairs", colors: 4, clock: clock(6), pace: true };

function expectRecorded(duel, { moves, state }) {
  expect(verifyDuel(duel, 1, recordDuel(duel, 1, moves))).toEqual({ ok: true, state });
}

describe("two wells", () => {
  it.each([{}, { marginTicks: 60 }, { delayTicks: 2 }, { delayTicks: 40 }])(
    "are played on after a reload: %j",
    (options) => {
      const duel = wells(PACED, options);
      let match = open(duel);
      for (let frame = 1; match.state.status === "playing"; frame++) {
        const move = frame % 15 === 0 && duelMove(duel, match.state, 1, { bot: "greedy", seed: 1 });
        if (move) match.play(1, move);
        if (frame % 40 === 0) match.controllers[0].keyDown({ key: "ArrowLeft" });
        advance(match, 50);
        if (frame % 100 > 0) continue;
        const { state, moves } = throughJson({ state: match.state, moves: match.moves });
        match = open(duel);
        match.reset(duel.restore(state), moves);
      }
      expect([match.state.winner, match.state.scores[1] > 0]).toEqual([1, true]);
      expectRecorded(duel, match);
    },
  );

  it.each([2, 5, 60])("lose no time to a delay of %i, and show each event once", (delayTicks) => {
    const [delayed, plain] = [{ delayTicks }, {}].map((options) => open(wells(PACED, options)));
    const eventsOf = (match) => {
      const frames = [250, 16, 34, 200, ...Array(10).fill(250), 0].map((ms) => advance(match, ms));
      return frames.flatMap(([, second]) => second.events.map(({ type, tick }) => [type, tick]));
    };
    expect(eventsOf(delayed)).toEqual(eventsOf(plain));
    expect(delayed.state.clocks).toEqual([180, 180]);
    expect(delayed.state.games).toEqual(plain.state.games);
  });

  it("make up for time that the other's clock held up, but not while paused, nor for a refused tick", () => {
    const match = open(wells(PACED, { delayTicks: 10 }));
    const [first, second] = match.controllers;
    expect([first.play(tick(10)).reason, match.play(0, tick(10)).reason]).toEqual(["not-your-turn", "not-your-turn"]);
    first.advance(250);
    expect(match.state.clocks).toEqual([9, 0]);
    first.paused = true;
    second.advance(250);
    expect(match.state.clocks).toEqual([9, 15]);
    first.paused = false;
    first.advance(0);
    expect(match.state.clocks).toEqual([15, 15]);
  });

  it("do not rush through the time of a rival's stall", () => {
    const match = open(wells(PACED, { delayTicks: 60 }));
    const [first, second] = match.controllers;
    second.paused = true;
    for (let frame = 0; frame < 300; frame++) first.advance(100);
    for (let message = 0; message < 3; message++) {
      match.play(1, tick(30));
      first.advance(0);
    }
    expect(match.state.clocks).toEqual([59 + 6, 90]);
  });

  it("stop the time of a player who waits for the other's drop", () => {
    const match = open(wells({ preset: "pairs", time: 600 }));
    match.play(0, drop(0));
    advance(match, 200);
    match.play(1, drop(0));
    advance(match, 100);
    expect(match.state.games.map(({ ticks }) => ticks)).toEqual([6, 18]);
  });

  it("do not refuse a held arrow while its player waits, and steer with it once the other has dropped", () => {
    const refused = [];
    const match = open(wells({ preset: "pairs" }), { onTurn: (_, turn) => turn.ok || refused.push(turn.reason) });
    const [first] = match.controllers;
    first.keyUp({ key: "ArrowLeft" });
    first.play(drop(5));
    first.keyDown({ key: "ArrowLeft" });
    for (let frame = 0; frame < 10; frame++) advance(match, 200);
    expect(refused).toEqual(["not-your-turn"]);
    match.play(1, drop(0));
    advance(match, 200);
    expect(first.state.piece.col).toBe(0);
  });

  it("show a chain to its end once the duel is over, and then stand still", () => {
    const duel = wells({ ...TWO_CHAIN, clock: clock(1), pace: true });
    const match = open(duel);
    const [winner, loser] = match.controllers;
    winner.play(drop(0));
    loser.play(resign);
    const { state, moves } = match;
    expectBoardShown(winner, toRest(winner));
    expect([winner.state.score, winner.state.movesPlayed, winner.paused, loser.paused]).toEqual([360, 1, true, true]);
    expect([match.state === state, match.moves === moves, state.winner]).toEqual([true, true, 0]);
    expect(match.play(0, drop(1)).reason).toBe("game-over");
    match.reset(duel.start(1));
    expect([winner.paused, winner.state, match.moves]).toEqual([false, duel.start(1).games[0], []]);
  });
});

describe("a shared board", () => {
  const shared = (fallTicks) =>
    createDuel(createGame({ preset: "pairs", pace: true, clock: clock(fallTicks) }), { boards: "shared" });

  it.each([
    ["not for the rival, once the turn has passed", "AACDBBCE", [0]],
    ["for the player who has earned another", "AACABBCE", [0, 0]],
  ])("plays a kept move %s", (_, bottom, movers) => {
    const level = { preset: "matchThree", colors: 6, board: ["CDEFCDEF", "EFACEFBD", bottom], refill: false };
    const match = open(createDuel(createGame(level), { boards: "shared" }));
    const [controller] = match.controllers;
    for (const col of [2, 6]) {
      controller.pointerDown(40 * col + 20, 60);
      controller.pointerUp(40 * col + 20, 100);
      controller.advance(100);
    }
    toRest(controller);
    expect(match.moves.map(({ player }) => player)).toEqual(movers);
  });

  it("has one controller, whose time goes to whoever has the turn", () => {
    const duel = shared(2);
    const match = open(duel);
    expect(match.controllers).toHaveLength(1);
    for (let frame = 0; frame < 10; frame++) advance(match, 250);
    expect(match.state.games[0].ticks).toBe(150);
    expect(new Set(match.moves.map(({ player }) => player))).toEqual(new Set([0, 1]));
    expectRecorded(duel, match);
  });

  it("moves for whoever has the turn, or only for its player", () => {
    const [either, first] = [open(shared(600)), open(shared(600), { player: 0 })];
    for (const { controllers, play } of [either, first]) {
      expect(play(1, drop(0)).reason).toBe("not-your-turn");
      controllers[0].play(drop(0));
      toRest(controllers[0]);
    }
    expect(first.controllers[0].play(drop(1)).reason).toBe("not-your-turn");
    for (const { controllers } of [either, first]) controllers[0].play(resign);
    expect([either.state.winner, first.state.winner]).toEqual([0, 1]);
  });
});

describe("a store", () => {
  it("hears of each accepted move and each reset, once the boards have them", () => {
    const duel = wells({ preset: "pairs" });
    const match = open(duel);
    const heard = [];
    const stop = match.subscribe(() => {
      heard.push([match.moves.length, ...match.controllers.map(({ state }) => state.movesPlayed)]);
    });
    const before = match.moves;
    match.controllers[0].configure({ onTurn: () => undefined });
    match.controllers[0].play(drop(0));
    match.play(0, drop(0));
    match.play(1, drop(0));
    expect([before, match.moves === match.moves]).toEqual([[], true]);
    match.reset(duel.start(2));
    stop();
    match.play(0, drop(0));
    expect(heard).toEqual([
      [1, 1, 0],
      [2, 1, 1],
      [0, 0, 0],
    ]);
  });
});

it("refuses wrong arguments, and answers a wrong move", () => {
  const duel = wells(PACED, { delayTicks: 9 });
  const match = open(duel);
  const calls = [
    [() => createDuelControllers(duel.game, duel.start(1), { tileSize: 1 }), /duel must be/],
    [() => createDuelControllers(duel, duel.game.start(1), { tileSize: 1 }), /state must be/],
    [() => createDuelControllers(duel, duel.start(1)), /options must be/],
    [() => open(duel, { tilesize: 1 }), /tilesize/],
    [() => open(duel, { onTurn: 1 }), /onTurn/],
    [() => open(duel, { player: 0 }), /player must be left out/],
    [() => match.play(2, resign), /player must be/],
    [() => match.subscribe(), /listener/],
    [() => match.reset(match.state, [resign]), /moves\[0\]/],
    [() => match.controllers[0].reset(match.state.games[0]), /reset together/],
  ];
  for (const [call, message] of calls) expect(call).toThrow(thrown("bad-argument", message));
  expect(() => match.reset(duel.view(match.state))).toThrow(thrown("bad-state", /view/));
  for (const move of [undefined, null, NaN, {}]) expect(match.play(0, move).reason).toBe("bad-move");
});

it("shows a paused well's tiles falling for as long as the ticks that are played on it", () => {
  const duel = wells({ ...TWO_CHAIN, clock: clock(30), pace: true });
  const [ownClock, given] = [open(duel), open(duel)];
  given.controllers[0].paused = true;
  const heights = ({ controllers }) => controllers[0].advance(1000 / 60).sprites.map(({ y }) => y.toFixed(3));
  for (const match of [ownClock, given]) match.play(0, drop(0));
  for (let frame = 0; frame < 8; frame++) {
    given.play(0, tick(1));
    expect(heights(given)).toEqual(heights(ownClock));
  }
  expect(heights(given)).toEqual(heights(given));
});
