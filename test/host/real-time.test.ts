import { createGame } from "tilefall";
import { createDuel } from "tilefall/duel";
import { createGuest, createHost } from "tilefall/host";
import { describe, expect, it } from "vitest";
import { clock, wells } from "../duel/support.js";
import { OPENING, TWO_BOARDS } from "../support/scenes.js";
import { booster, drop, resign, sum, thrown, tick } from "../support/words.js";
import { FRAME, movesOf, Network, PAIRS, realTimeDuel, SLOW_PAIRS, timed } from "./support.js";

const slowDuel = realTimeDuel(SLOW_PAIRS);
const secondsToEnd = (net) => {
  const { now } = net;
  return Math.round((net.until(() => net.host.replay()).now - now) / 1000);
};
const ticksOf = (net, player) => sum(net.turns[player].map(({ move, turn }) => (turn.ok && move.count) || 0));

function countResets({ controller }) {
  const count = { resets: 0 };
  controller.subscribe((played) => played ?? count.resets++);
  return count;
}

describe("a real-time duel", () => {
  it("starts when both have come", () => {
    const net = new Network(slowDuel);
    const [first] = net.guests;
    first.connect();
    net.seconds(30);
    expect([first.phase, first.state.clocks, first.controller.play(drop(0)).reason]).toEqual([
      "waiting",
      [0, 0],
      "busy",
    ]);
    net.guests[1].connect();
    expect([net.seconds(1).host.state.clocks.map((ticks) => ticks > 30), first.phase]).toEqual([
      [true, true],
      "playing",
    ]);
  });

  it("holds no one up, and takes nothing back, over 400 ms of lag", () => {
    const net = new Network(realTimeDuel(), { lag: 8, jitter: 4 }).begin();
    const counts = net.guests.map(countResets);
    const made = [[], []];
    const replay = net.expectAgreed(() => {
      for (const [player, { controller, state }] of net.guests.entries()) {
        if (state.status !== "playing" || state.games.some(({ status }) => status !== "playing")) continue;
        expect(ticksOf(net, player)).toBeGreaterThanOrEqual(net.frame - 30);
        if (controller.state.piece && net.chance.percent(5)) made[player].push(net.playAny(player));
      }
    });
    expect([movesOf(replay, 0), movesOf(replay, 1)]).toEqual(made);
    expect([counts, replay.scores[0] + replay.scores[1] > 0]).toEqual([[{ resets: 0 }, { resets: 0 }], true]);
  });

  it.each([2, 10])("is played out with a delay of %i, which is less than the lag", (delayTicks) => {
    const net = new Network(realTimeDuel({ ...PAIRS, clock: clock(1) }, delayTicks), { lag: 6 }).begin();
    const replay = net.expectAgreed(() => [0, 1].forEach((player) => net.chance.percent(10) && net.playAny(player)));
    expect([...movesOf(replay, 0), ...movesOf(replay, 1)]).not.toContainEqual(resign);
  });

  it("shows the rival's ticks evenly, although they come eight at a time", () => {
    const net = new Network(slowDuel, { lag: 5, jitter: 3 }).begin().seconds(2);
    const { rival } = net.guests[0];
    const frames = [];
    rival.subscribe(() => frames.push(net.frame));
    net.seconds(2);
    expect(new Set(frames).size).toBeGreaterThan(115);
    expect([rival.state, rival.keyDown({ key: "ArrowLeft" })]).toEqual([net.guests[0].state.games[1], false]);
  });

  it("goes on after a reload, a cut line and a restart from an old save, with no move lost or taken back", () => {
    const net = new Network(slowDuel, { lag: 5 }).begin();
    const steady = countResets(net.guests[0]);
    const made = [[], []];
    const playBoth = () => [0, 1].forEach((player) => made[player].push(net.playAny(player)));
    playBoth();
    net.seconds(2).reload(1).seconds(1);
    const saved = net.save();
    for (let count = 0; count < 3; count++) {
      playBoth();
      net.seconds(2);
    }
    net.cut(0);
    playBoth();
    net.seconds(4).mend(0).seconds(2).restart(saved, 60).seconds(30);
    net.guests[0].controller.play(resign);
    expect(steady.resets).toBe(0);
    const replay = net.expectAgreed();
    expect([movesOf(replay, 0), movesOf(replay, 1)]).toEqual([[...made[0], resign], made[1]]);
  });

  it("ends alike for both when they resign at the same moment", () => {
    const net = new Network(slowDuel, { lag: 10 }).begin().seconds(1);
    for (const { controller } of net.guests) controller.play(resign);
    expect(net.expectAgreed().winner).toBe(1);
    expect(net.guests.map(({ controller }) => controller.paused)).toEqual([true, true]);
  });

  it("takes no move from one player for the other", () => {
    const net = new Network(slowDuel).begin();
    const forged = {
      type: "moves",
      from: net.save().seats[1].played,
      player: 0,
      by: 0,
      moves: [{ ...resign, player: 0 }],
    };
    net.host.receive(1, forged, net.now);
    expect(net.host.replay().winner).toBe(0);
  });

  it.each([
    [wells(PAIRS), /needs delayTicks/],
    [wells({ preset: "pairs", pace: true }), /needs delayTicks/],
    [createDuel(timed({ moves: 9 }), { boards: "shared" }), /shared board/],
  ])("needs a well each, and a delay", (duel, message) => {
    expect(() => createHost(duel)).toThrow(thrown("bad-argument", message));
    expect(() => createGuest(duel, { tileSize: 50, send() {} })).toThrow(thrown("bad-argument", message));
  });
});

it("a move in real time that the server's wrapper refuses is taken back, and onTurn hears why", () => {
  const game = timed();
  const play = (state, move) =>
    move.type === "swap" ? { ok: false, reason: "unpaid", state, events: [] } : game.play(state, move);
  const net = new Network(game);
  net.host = createHost({ ...game, play });
  const move = net.begin().playAny(0);
  const refusals = net.seconds(1).turns[0].filter(({ turn }) => !turn.ok);
  expect(refusals.map(({ move, turn }) => [move, turn.reason])).toEqual([[move, "unpaid"]]);
  expect(net.guests[0].controller.state.board).toEqual(net.host.state.board);
});

describe("a player resigns whose clock", () => {
  it.each([
    ["stops", 0, 10],
    ["runs at half speed", 0.5, 21],
    ["runs at double speed", 2, 10],
  ])("%s", (_, speed, seconds) => {
    const net = new Network(timed()).begin().seconds(1);
    net.speeds = [speed];
    expect(secondsToEnd(net)).toBe(seconds);
    net.speeds = [1];
    expect(net.expectAgreed().moves.at(-1)).toEqual(resign);
  });

  it("leaps ahead, and the leap is not played", () => {
    const net = new Network(timed(), { graceMs: 2000 }).begin();
    net.guests[0].controller.play(tick(200));
    net.expectAgreed();
    expect([net.host.state.reason, net.host.state.ticks < 10]).toEqual(["resigned", true]);
  });

  it("is advanced by 15 seconds in no time", () => {
    const net = new Network(timed()).begin().seconds(1);
    for (let frame = 0; frame < 900; frame++) net.guests[0].controller.advance(FRAME);
    expect(net.step(10).host.state.reason).toBe("resigned");
  });

  it.each([
    [0, 0, 10],
    [1, 0, 10],
    [1, 0.5, 21],
  ])("holds the other up: player %i at a speed of %d", (player, speed, seconds) => {
    const net = new Network(slowDuel).begin().seconds(1);
    net.speeds[player] = speed;
    expect([secondsToEnd(net), net.host.replay().winner]).toEqual([seconds, 1 - player]);
  });

  it("stalls for a few seconds again and again", () => {
    const net = new Network(slowDuel).begin();
    net.until(
      () => net.host.replay(),
      () => (net.speeds[0] = Number(net.frame % 300 > 180)),
    );
    expect([net.host.replay().winner, net.now < 30_000]).toEqual([1, true]);
  });

  it.each([1, 2])("creeps, although one in %i of its guest's messages says that it is held up", (every) => {
    const net = new Network(slowDuel).begin();
    net.cut(0);
    for (let from = net.save().seats[0].played; !net.host.replay() && net.now < 60_000; net.seconds(1)) {
      net.host.receive(0, { type: "moves", from: from++, moves: [1], isHeld: from % every === 0 }, net.now);
    }
    expect([net.host.replay().winner, net.now < 17_000]).toEqual([1, true]);
  });

  it("was behind before a restart, and falls further behind after it", () => {
    const net = new Network(timed()).begin();
    net.speeds = [0];
    expect(secondsToEnd(net.seconds(6).restart(undefined, 100))).toBe(4);
  });

  it("has no line for the whole grace", () => {
    const net = new Network(timed()).begin().cut(0).seconds(30);
    expect(Math.round(net.guests[0].state.ticks / 60)).toBe(20);
    expect(net.mend(0).expectAgreed().moves.at(-1)).toEqual(resign);
  });
});

describe("no one resigns", () => {
  const expectPlaying = (net) =>
    expect([net.host.state.status, ...net.guests.map(({ phase }) => phase)].every((word) => word === "playing")).toBe(
      true,
    );

  it("whom the other's clock holds up, on a line that takes two seconds each way", () => {
    expectPlaying(new Network(slowDuel, { lag: 120 }).begin().seconds(60));
  });

  it.each([timed(), slowDuel])("for the time that the host was down, by whatever clock it then has", (subject) => {
    const net = new Network(subject).begin().seconds(5);
    const saved = net.save();
    net.seconds(15).restart(saved, 60);
    net.frame -= 4000;
    for (const message of net.onTheWay) message.due -= 4000;
    expectPlaying(net.seconds(30));
  });

  it("whom it holds up while the line is cut, for four seconds again and again", () => {
    const net = new Network(slowDuel).begin();
    for (let count = 0; count < 5; count++) net.seconds(3).cut(0).seconds(4).mend(0);
    expectPlaying(net);
  });

  it("whom the other's clock held up when the host went down", () => {
    const net = new Network(realTimeDuel(SLOW_PAIRS, 2), { lag: 30, graceMs: 4000 }).begin();
    for (let count = 0; count < 8; count++) net.seconds(3).restart();
    expectPlaying(net);
  });

  it.each([{}, { pace: true }])("whose clock waits for the next scene", (fields) => {
    const net = new Network(createGame({ ...TWO_BOARDS, time: 9000, ...fields }), { graceMs: 600 }).begin();
    net.guests[0].controller.play(OPENING);
    expect(net.seconds(10).host.state.scene).toBe(1);
    expectPlaying(net);
    net.speeds = [0];
    expect(secondsToEnd(net)).toBeLessThanOrEqual(1);
  });

  it("for ticks that wait to share a message, however short the grace", () => {
    expectPlaying(new Network(timed(), { lag: 1, graceMs: 100 }).begin().seconds(2));
  });

  it("who loses two seconds to a reload every minute", () => {
    const net = new Network(timed()).begin();
    for (let count = 0; count < 7; count++) {
      net.speeds = [0];
      net.seconds(2).reload(0).speeds = [1];
      net.seconds(58);
    }
    expectPlaying(net);
  });

  it("while the game waits for them to buy more moves", () => {
    const game = createGame({ preset: "saga", pace: true, moves: 1, target: 1e6 });
    const net = new Network(game, { start: { boosters: { extraMoves: 1 } } }).begin();
    net.playAny(0);
    expect(net.seconds(60).host.state.status).toBe("outOfMoves");
    net.guests[0].controller.play(booster("extraMoves"));
    expectPlaying(net.seconds(15));
  });

  it("with a grace that has no end", () => {
    const net = new Network(timed(), { graceMs: Infinity }).begin().restart();
    net.guests[0].controller.paused = true;
    net.host.poll(1e12);
    expectPlaying(net);
  });

  it("whose frames are uneven", () => {
    const net = new Network(timed()).begin();
    net.speeds = [0];
    for (let count = 0; count < 300; count++) {
      const frames = 1 + net.chance.below(14);
      net.step(frames).guests[0].controller.advance(frames * FRAME);
    }
    expectPlaying(net);
  });
});
