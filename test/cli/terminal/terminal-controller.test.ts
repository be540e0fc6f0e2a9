import fc from "fast-check";
import { formatBoard, presetNames } from "tilefall";
import { record } from "tilefall/replay";
import { describe, expect, it } from "vitest";
import { lifeline } from "../../support/lifeline.js";
import { sit } from "./support.js";

const at = (col, row) => ({ col, row });

describe("the keys", () => {
  const free = (preset) => sit({ preset, board: { width: 5, height: 5 }, mustMatch: false });

  it.each([
    ["matchThree", "left space up", { type: "swap", from: at(1, 2), to: at(1, 1) }],
    ["dragMatch", "down space left up left space", { type: "shift", axis: "row", index: 3, by: -2 }],
    ["dragMatch", "space left right down space", { type: "shift", axis: "column", index: 2, by: 1 }],
    ["twist", "right right right z", { type: "rotate", at: at(3, 2), direction: "ccw" }],
  ])("in %s, %s make a move", (preset, keys, move) => {
    const { controller, press } = free(preset);
    press(keys);
    expect(controller.session.moves).toEqual([move]);
  });

  it("make no move from a drag that is let go or comes full circle", () => {
    const { controller, press } = free("dragMatch");
    press("space left escape space up up up up up space");
    expect([controller.session.moves, controller.message]).toEqual([[], undefined]);
  });

  it("mark the grabbed tile where it has been dragged to, past the edge too", () => {
    const { press, screen } = sit({ preset: "dragMatch", board: "ABC", mustMatch: false, refill: false });
    press("space left left");
    expect(screen()).toContain("│  ■   ● < △ >│");
  });

  it("tap a group", () => {
    const { controller, press } = sit({ preset: "sameGame", board: "ABB/ACC" });
    press("space");
    expect(formatBoard(controller.session.state.board)).toBe("A..\nACC");
  });

  it("steer, spin and drop a piece, which undo takes back as one", () => {
    const { controller, press } = sit({ preset: "quadDrop", board: { width: 6, height: 5 }, pieces: ["AB/CA"] });
    const start = controller.session.state;
    press("left left up space");
    expect(formatBoard(controller.session.state.board).split("\n").slice(3)).toEqual([".CA...", ".AB..."]);
    press("u");
    expect([controller.session.state, controller.session.moves]).toEqual([start, []]);
  });

  it("say why a move is refused", () => {
    const { controller, press } = sit({ preset: "sameGame", board: "ABC/ACC" });
    press("space");
    expect(controller.message).toBe("That makes no match.");
  });

  it("end a game only when asked twice", () => {
    const { controller, press } = sit({ preset: "shaped" });
    press("e left e");
    expect(controller.session.ended).toBe(false);
    press("e");
    expect(controller.session.state.reason).toBe("resigned");
  });
});

it.each(presetNames)("shows a hint in %s, and plays it when asked again", (preset) => {
  const { controller, press } = sit({ preset });
  press("h");
  const { move } = controller.hint;
  expect(controller.session.moves).toEqual([]);
  press("h");
  expect(controller.session.moves).toEqual([move]);
});

it("hints at the goal, where another move would score more", () => {
  const { controller, press } = sit({ preset: "sameGame", board: "AAAABB", moves: 1, goals: [{ color: 1, count: 2 }] });
  press("h");
  press("h");
  expect(controller.session.state.status).toBe("won");
});

it("hints at the booster that rescues a game", () => {
  const { press, screen } = sit({ preset: "saga", moves: 1, target: 1e6 }, { boosters: { extraMoves: 1 } });
  for (const key of "hhh") press(key);
  expect(screen()).toContain("Hint: use the extra moves.");
});

describe("boosters", () => {
  const level = { preset: "saga", moves: 1, target: 1e6 };
  const boosters = { hammer: 1, freeSwap: 1, shuffle: 1, extraMoves: 1 };
  const keyOf = (controller, name) => String(controller.digitMoves.findIndex((action) => action.name === name) + 1);

  it.each([
    ["hammer", " left space", { at: at(3, 4) }],
    ["freeSwap", " space up space", { at: at(4, 4), to: at(4, 3) }],
    ["shuffle", "", {}],
  ])("asks for the cells that %s needs", (name, keys, cells) => {
    const { controller, press } = sit(level, { boosters });
    press(keyOf(controller, name) + keys);
    expect(controller.session.moves).toEqual([{ type: "booster", name, ...cells }]);
    press(keyOf(controller, name));
    expect([controller.router.aiming, controller.message]).toEqual([null, "You have none left."]);
  });

  it("rescues a player who is out of moves", () => {
    const { controller, press, screen } = sit(level, { boosters });
    press("h h");
    expect(screen()).toContain("Out of moves");
    press(keyOf(controller, "extraMoves"));
    expect(controller.session.state.movesLeft).toBe(5);
  });

  it("takes two cells that are far apart", () => {
    const bridge = { name: "bridge", boosters: { bridge: { cells: 2, use: (context) => context.addMoves(1) } } };
    const { controller, press } = sit(level, { mechanics: [bridge], boosters: { bridge: 1 } });
    press("1 space up up left space");
    expect(controller.session.moves).toEqual([{ type: "booster", name: "bridge", at: at(4, 4), to: at(3, 2) }]);
  });

  it("asks for the cell of one that rescues", () => {
    const { controller, press, screen } = sit(level, { mechanics: [lifeline], boosters: { lifeline: 1 } });
    press("h h 1");
    expect(screen()).toContain("Pick a cell for the lifeline.");
    press("space");
    expect(controller.session.state).toMatchObject({ status: "playing", movesLeft: 1 });
  });

  it("offers a shuffle to a player who is stuck", () => {
    const { controller, press, screen } = sit({ preset: "sameGame", board: "AABC/DECB" }, { boosters: { shuffle: 1 } });
    press("h h");
    expect(screen()).toContain("No move is left");
    press(keyOf(controller, "shuffle"));
    expect(controller.session.state.status).toBe("playing");
  });
});

describe("the clock", () => {
  it("runs at 60 ticks a second, whatever the frame rate", () => {
    const { game, controller } = sit({ preset: "sweep" });
    for (let frame = 0; frame < 430; frame++) controller.wait(7);
    expect(controller.session.state).toEqual(game.play(game.start("1"), { type: "tick", count: 180 }).state);
  });

  it.each(["p", "?"])("stands still after %s, until the next key", (key) => {
    const { controller, press } = sit({ preset: "sweep" });
    press(key);
    controller.wait(1000);
    expect(controller.session.moves).toEqual([]);
    press("space");
    controller.wait(1000);
    expect(controller.session.moves).toEqual([{ type: "tick", count: 60 }]);
  });
});

describe("after a game", () => {
  const finish = ({ controller, press }) => {
    while (!controller.session.ended) press("h h");
  };

  it("a win leads to the next stage, and its points count toward the total", () => {
    const seat = sit({ preset: "collapse", target: 10 });
    finish(seat);
    const won = seat.controller.session;
    expect(seat.screen()).toMatch(/You won[^]*next stage/);
    seat.press("n");
    expect(seat.controller.campaign.total).toBe(won.state.score);
    expect(seat.controller.session.game.level).toMatchObject({ stage: 2, target: 10 });
    expect(seat.controller.campaign.lastPlayed).toBe(won);
  });

  it.each([
    { preset: "collapse", target: 1e6, moves: 2 },
    { preset: "sameGame", target: 1, moves: 2 },
  ])("%j is dealt anew", (level) => {
    const seat = sit(level);
    finish(seat);
    seat.press("n");
    expect([seat.controller.session.game.level.stage, seat.controller.session.seed]).toEqual([1, "1-2"]);
  });
});

it.each(presetNames)("any keys in %s leave a screen to draw and a game that replays", (preset) => {
  const key = fc.constantFrom(..."left right up down space space h h u z x p e n ? escape 1 2 3 k".split(" "));
  const boosters = { hammer: 2, freeSwap: 2, shuffle: 1 };
  const property = fc.property(fc.array(fc.tuple(key, fc.nat(400)), { minLength: 40, maxLength: 60 }), (presses) => {
    const { controller, screen } = sit({ preset }, { boosters });
    for (const [name, ms] of presses) {
      controller.press(name);
      controller.wait(ms);
      expect(screen()).not.toMatch(/undefined|NaN/);
    }
    const { game, seed, moves, state } = controller.session;
    expect(record(game, seed, moves, { boosters })).toMatchObject({ score: state.score, status: state.status });
  });
  fc.assert(property, { seed: 1, numRuns: 4 });
});
