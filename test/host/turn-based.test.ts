import { createGame, presetNames } from "tilefall";
import { createController } from "tilefall/controller";
import { createDuel } from "tilefall/duel";
import { asHosted, createGuest, createHost } from "tilefall/host";
import { describe, expect, it } from "vitest";
import { expectBoardShown } from "../controller/support.js";
import { TWO_CHAIN, wells } from "../duel/support.js";
import { range } from "../support/chance.js";
import { at, booster, drop, resign, swapOf, tap, thrown } from "../support/words.js";
import { FRAME, movesOf, Network, SECRET } from "./support.js";

const saga = createGame({ preset: "saga", moves: 6 });
const shared = createDuel(createGame({ preset: "matchThree", moves: 8 }), { boards: "shared" });
const steer = (by) => ({ type: "steer", by });

/** The frames of a controller until it is at rest. */
function framesOf(controller, before = () => {}) {
  const frames = [];
  do {
    before(frames.length);
    frames.push(controller.advance(FRAME));
  } while (frames.at(-1).busy);
  return frames;
}

describe("a guest's move", () => {
  const turnBased = presetNames.filter((preset) => !createGame({ preset }).level.clock);

  it.each(turnBased)("in %s looks as it does with no host, if the answer comes in time", (preset) => {
    const game = createGame({ preset });
    const net = new Network(game).begin();
    const [guest] = net.guests;
    const local = createController(asHosted(game), asHosted(game).start(`${SECRET} 1`), { tileSize: 50 });
    net.speeds = [0];
    for (let count = 0; count < 2; count++) {
      const move = game.hint(guest.state);
      local.play(move);
      guest.controller.play(move);
      const frames = framesOf(guest.controller, (frame) => frame === 2 && net.step(10));
      expect(frames).toEqual(framesOf(local));
    }
    expect(net.turns[0].map(({ turn }) => turn.state.movesPlayed)).toEqual([1, 2]);
    expect(net.traffic.down.join()).not.toMatch(/"rng"|"s0"|no guest may/);
  });

  it.each(["saga", "collapse", "pairs"])(
    "in %s shows at once, waits for a slow host, and tells each event once",
    (preset) => {
      const game = createGame({ preset });
      const net = new Network(game).begin();
      const { controller, state } = net.guests[0];
      const still = controller.advance(0).sprites;
      controller.play(game.hint(state));
      const waiting = range(300).map(() => controller.advance(FRAME));
      expect(waiting[4].sprites).not.toEqual(still);
      expect([waiting.at(-1).busy, controller.state, net.turns[0]]).toEqual([true, state, []]);
      expect(controller.play(game.hint(state)).reason).toBe("busy");

      net.speeds = [0];
      net.step(10);
      const frames = [...waiting, ...framesOf(controller)];
      const { events } = net.turns[0].at(-1).turn;
      expect(frames.flatMap((frame) => frame.events)).toHaveLength(events.length);
      expect(frames.flatMap((frame) => frame.events)).toEqual(expect.arrayContaining(events));
      expectBoardShown(controller, frames.at(-1));
    },
  );

  it("shows nothing of a shuffle until the host has drawn it", () => {
    const net = new Network(saga, { start: { boosters: { shuffle: 1 } } }).begin();
    const { events } = net.guests[0].controller.play(booster("shuffle"));
    expect(events.filter(({ type }) => type === "moved")).toEqual([]);
    expect(net.step(10).guests[0].state.boosters.shuffle).toBe(0);
  });

  it("is refused at once if the rules can tell, and is not sent", () => {
    const net = new Network(saga).begin();
    const { controller } = net.guests[0];
    const answers = [swapOf(at(0, 0), at(3, 3)), { type: "fly" }, undefined, booster("shuffle")].map(controller.play);
    expect(answers.map(({ reason }) => reason)).toEqual(["not-adjacent", "bad-move", "bad-move", "none-left"]);
    expect([controller.busy, net.onTheWay, "rng" in controller.state]).toEqual([false, [], false]);
  });

  it("needs no answer if it only places a piece", () => {
    const net = new Network(createGame({ preset: "pairs" }), { lag: 30 }).begin();
    const [guest] = net.guests;
    const { col } = guest.state.piece;
    for (const key of ["ArrowLeft", "ArrowLeft"]) guest.controller.keyDown({ key });
    expect(guest.state.piece.col).toBe(col - 2);
    guest.controller.play({ type: "drop" });
    guest.controller.play(resign);
    expect(movesOf(net.expectAgreed())).toEqual([steer(-1), steer(-1), { type: "drop" }, resign]);
  });

  it("can be made by a click on a special piece, or under a script, which both try it out first", () => {
    const board = ["ABCD", "BCDA", "CDAB", "ABAD"];
    const layers = [{ legend: { b: { kind: "bomb" } }, rows: ["....", ".b..", "....", "...."] }];
    const game = createGame({ preset: "rockets", board, layers, script: [tap(1, 1)] });
    const net = new Network(game).begin();
    net.guests[0].controller.pointerDown(75, 75);
    net.guests[0].controller.pointerUp(75, 75);
    expect(net.step(10).host.state.movesPlayed).toBe(1);
  });

  it("is kept if it is made on other pieces while the last awaits its answer", () => {
    const game = createGame({ preset: "sameGame", board: ["AABCDD", "CDCBCB"] });
    const net = new Network(game, { lag: 30 }).begin();
    for (const x of [25, 275]) {
      net.guests[0].controller.pointerDown(x, 25);
      net.guests[0].controller.pointerUp(x, 25);
    }
    expect(movesOf(net.expectAgreed())).toEqual([tap(0, 0), tap(5, 0)]);
  });

  it("is taken back if the server's wrapper refuses it", () => {
    const stingy = {
      ...saga,
      play: (state, move) =>
        move.type === "booster" ? { ok: false, reason: "unpaid", state, events: [] } : saga.play(state, move),
    };
    const net = new Network(saga);
    net.host = createHost(stingy, { start: { boosters: { hammer: 1 } } });
    const { controller, state } = net.begin().guests[0];
    expect(controller.play(booster("hammer", { at: at(2, 2) })).ok).toBe(true);
    net.seconds(2);
    expect([net.turns[0].map(({ turn }) => turn.reason), controller.state, controller.busy]).toEqual([
      ["unpaid"],
      state,
      false,
    ]);
    expectBoardShown(controller, controller.advance(0));
    expect(net.playAny(0) && net.step(10).host.state.movesPlayed).toBe(1);
  });

  it("gets its answer from a host in the same call, with no line between them", () => {
    const host = createHost(saga);
    const send = (sent) => host.receive(0, sent, 0).forEach(({ message }) => guest.receive(message));
    const guest = createGuest(saga, { tileSize: 50, send });
    guest.connect();
    while (guest.phase === "playing") guest.controller.play(saga.hint(guest.state));
    expect([guest.state, guest.controller.moves]).toEqual([host.state, host.replay().moves]);
  });
});

describe("a turn-based game loses no move", () => {
  it.each([
    ["on its way to the host", 1],
    ["whose answer is on its way", 4],
  ])("%s when the line is cut", (_, frames) => {
    const net = new Network(saga).begin();
    const move = net.playAny(0);
    net.step(frames).cut(0).seconds(60).mend(0).seconds(5);
    expect([net.host.state.movesPlayed, net.guests[0].controller.busy]).toEqual([1, false]);
    expect(net.guests[0].controller.moves).toEqual([move]);
  });

  it("and shows none twice, when a new connection repeats all that the host has said", () => {
    const net = new Network(saga).begin();
    const made = range(3).map(() => net.step(10).playAny(0));
    const { state } = net.step(10).guests[0];
    net.mend(0);
    for (const text of net.traffic.down) {
      net.guests[0].receive(JSON.parse(text));
      expect(net.guests[0].state).toEqual(state);
    }
    made.push(net.playAny(0));
    expect(net.step(20).turns[0].map(({ move }) => move)).toEqual(made);
  });

  it("to the repeated refusal of another", () => {
    const net = new Network(saga).begin();
    const refusal = net.host.receive(0, { type: "moves", from: 0, moves: [swapOf(at(0, 0), at(3, 3))] }, net.now);
    const move = net.cut(0).playAny(0);
    net.mend(0).pass(refusal);
    expect(net.step(20).moves).toEqual([{ player: 0, move }]);
  });

  it.each([saga, shared, wells({ preset: "pairs" })])("when its host starts again from an old save", (subject) => {
    const net = new Network(subject).begin();
    const saved = net.save();
    const play = () => net.guests.forEach((_, player) => net.playAny(player));
    net.until(() => net.moves.length >= 4, play).step(10);
    const { state } = net.host;
    expect(net.restart(saved).seconds(3).host.state).toEqual(state);
    expect(net.guests.flatMap(({ controller }) => controller.moves)).toHaveLength(net.moves.length);
    net.expectAgreed(play);
  });

  it("and two wells keep their order, whoever is back first", () => {
    const net = new Network(wells(TWO_CHAIN)).begin();
    const saved = net.save();
    net.guests[0].controller.play(drop(0));
    net.step(10).guests[1].controller.play(drop(4));
    const { state } = net.step(10).host;
    expect(net.restart(saved).cut(0).seconds(1).guests[1].controller.play(drop(5)).reason).toBe("busy");
    expect(net.mend(0).seconds(1).host.state).toEqual(state);
  });

  it("but makes none again on a board that the other has since made otherwise", () => {
    const net = new Network(shared).begin();
    const saved = net.save();
    const [first, second] = shared.game.legalMoves(net.host.state.games[0]).filter((move) => {
      return asHosted(shared).play(saved.state, 0, move).state.turn === 1;
    });
    net.guests[0].controller.play(first);
    net.step(10).playAny(1);
    net.step(10).restart(saved).reload(0).step(10).guests[0].controller.play(second);
    expect(net.seconds(3).moves).toEqual([{ player: 0, move: second }]);
    expect(net.guests[1].state).toEqual(net.host.state);
  });
});

describe("a turn-based duel", () => {
  it("on one board shows each player's moves to both, and refuses those out of turn", () => {
    const net = new Network(shared).begin();
    expect([
      net.guests[1].rival,
      net.guests[1].controller.play(shared.game.hint(net.host.state.games[0])).reason,
    ]).toEqual([undefined, "not-your-turn"]);
    const replay = net.expectAgreed(() => [0, 1].forEach((player) => net.playAny(player)));
    for (const turns of net.turns)
      expect(turns.filter(({ turn }) => turn.ok).map(({ move }) => move)).toEqual(replay.moves.map(({ move }) => move));
  });

  it("in two wells shows the other's on `rival`, and no generator", () => {
    const net = new Network(wells({ preset: "pairs", colors: 3 })).begin();
    net.guests[0].controller.play(drop(0));
    expect(net.seconds(2).guests[0].controller.play(drop(1)).reason).toBe("not-your-turn");
    expectBoardShown(net.guests[0].controller, net.guests[1].rival.advance(0));
    expect(net.guests[1].rival.play(drop(1)).ok).toBe(false);
    net.expectAgreed(() => [0, 1].forEach((player) => net.playAny(player)));
    expect(net.traffic.down.join()).not.toMatch(/"rngs?"|"s0"/);
    expect(net.traffic.down.filter((text) => text.includes(SECRET))).toHaveLength(2);
  });

  it.each([0, 1])("ends when the server resigns for player %i, although a move is on its way", (player) => {
    const net = new Network(shared).begin();
    net.playAny(0);
    net.pass(net.host.resign(player));
    expect(net.expectAgreed().winner).toBe(1 - player);
    expect(net.host.resign(player)).toEqual([]);
  });

  it("does not hurry anyone", () => {
    const net = new Network(shared).begin();
    expect([net.host.poll(1e9), net.host.state.status]).toEqual([[], "playing"]);
  });
});

describe("a guest", () => {
  const options = { tileSize: 50, send() {} };
  const syncOf = (host, player = 0) => host.receive(player, { type: "hello" }, 0)[0].message;

  it("has nothing until the host answers, and then tells its listeners of each change", () => {
    const net = new Network(saga);
    const [guest] = net.guests;
    const heard = [];
    guest.subscribe(() => heard.push([guest.phase, guest.state.movesPlayed]));
    expect([guest.phase, guest.controller, guest.state, guest.commitment, guest.player]).toEqual([
      "connecting",
      ...Array(4).fill(undefined),
    ]);
    net.begin().playAny(0);
    net.step(10).guests[0].controller.play(resign);
    net.expectAgreed();
    expect([heard[0], heard[1], heard.at(-1)]).toEqual([
      ["playing", 0],
      ["playing", 1],
      ["over", 1],
    ]);
  });

  it("passes over what is no message of a host's", () => {
    const guest = createGuest(saga, options);
    for (const junk of [null, 7, "x", [], {}, { type: "sync" }, { type: "turn" }, { type: "played", at: 0, moves: [] }])
      guest.receive(junk);
    expect(guest.phase).toBe("connecting");
  });

  it("says when the host has other rules, another game or another seat for it", () => {
    const guest = createGuest(shared, { ...options, player: 1 });
    const host = createHost(shared);
    expect(() => guest.receive(syncOf(createHost(saga)))).toThrow(thrown("bad-level", /another level/));
    expect(() => guest.receive(syncOf(host, 0))).toThrow(thrown("bad-argument", /player must be 0/));
    guest.receive(syncOf(host, 1));
    expect(() => guest.receive(syncOf(createHost(shared), 1))).toThrow(thrown("bad-state", /another game/));
  });

  it.each([
    [{ waitForWaves: true }, /waitForWaves/],
    [{ send: undefined }, /send/],
    [{ player: 1 }, /player must be 0,/],
    [{ tileSize: 0 }, /tileSize/],
    [{ onturn() {} }, /onturn/],
  ])("refuses the options %o", (wrong, message) => {
    expect(() => createGuest(saga, { ...options, ...wrong })).toThrow(thrown("bad-argument", message));
  });

  it("has a controller that cannot be reset, or made to wait for waves", () => {
    const { controller } = new Network(saga).begin().guests[0];
    expect(() => controller.reset(controller.state)).toThrow(thrown("bad-argument", /host holds/));
    expect(() => controller.configure({ waitForWaves: true })).toThrow(thrown("bad-argument", /waitForWaves/));
  });
});
