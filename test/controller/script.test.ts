import { findLanding } from "tilefall";
import { describe, expect, it } from "vitest";
import { swap } from "../support/pace.js";
import { at, expectBoardShown, open, toRest } from "./support.js";

const BOARD = ["CDCDEDCDC", "DCDCFCDCD", "EFAEDEBFE", "AAFCECFBB"];
const [LEFT, RIGHT] = [swap("22 23"), swap("62 63")];
const HAMMER = { type: "booster", name: "hammer", at: at(4, 0) };

function tutorial(script, fields = {}) {
  const refusals = [];
  const onTurn = (_, turn) => turn.ok || refusals.push(turn.reason);
  const level = { preset: "matchThree", board: BOARD, refill: false, mustMatch: false, script, ...fields };
  return { ...open(level, { onTurn }, { boosters: { hammer: 2 } }), refusals };
}

const made = ({ moves }) => moves.filter(({ type }) => type !== "tick");

describe.each([false, true])("a script, with pace %s", (pace) => {
  it("has its next move in each frame at rest, until it is over", () => {
    const { controller, before, drag, click } = tutorial([LEFT, HAMMER], { pace });
    const first = controller.advance(16).scripted;
    expect(first).toEqual(LEFT);
    expect(controller.advance(16).scripted).toBe(first);
    drag(LEFT.to, LEFT.from);
    expect(controller.advance(16)).toMatchObject({ busy: true, scripted: null });
    expect(toRest(controller).scripted).toEqual(HAMMER);
    controller.aim("hammer");
    click(HAMMER.at);
    expect(toRest(controller).scripted).toBe(null);
    controller.reset(before);
    expect(controller.advance(0).scripted).toEqual(LEFT);
  });

  it("moves no tile for another swap, and keeps a booster aimed after a miss", () => {
    const { controller, drag, click, refusals } = tutorial([HAMMER], { pace });
    const { sprites } = controller.advance(0);
    drag(RIGHT.from, RIGHT.to);
    expect(controller.advance(16)).toMatchObject({ sprites, busy: false, selected: [] });
    controller.aim("hammer");
    click(at(0, 0));
    expect([refusals, controller.aiming]).toEqual([["scripted", "scripted"], "hammer"]);
    click(HAMMER.at);
    expect(made(controller)).toEqual([HAMMER]);
  });

  it("lets a line that was dragged against it glide home", () => {
    const script = [{ type: "shift", axis: "row", index: 0, by: 1 }];
    const { controller, drag } = tutorial(script, { pace, input: "shift" });
    drag(at(0, 1), at(2, 1));
    expect(controller.advance(16).busy).toBe(true);
    expectBoardShown(controller, toRest(controller));
    expect(made(controller)).toEqual([]);
  });
});

it("keeps the script's next move while the last is shown, and refuses any other at once", () => {
  const { controller, drag, refusals } = tutorial([LEFT, RIGHT]);
  drag(LEFT.from, LEFT.to);
  drag(at(7, 0), at(8, 0));
  expect(refusals).toEqual(["scripted"]);
  drag(RIGHT.from, RIGHT.to);
  toRest(controller);
  expect(controller.moves).toEqual([LEFT, RIGHT]);
});

it("drops a piece where the script says, by a key or by a click there", () => {
  const script = [0, 4].map((col) => ({ type: "drop", col, turns: 1 }));
  const { controller, game, keys, click } = open({ preset: "pairs", script });
  keys("ArrowLeft", "Enter");
  toRest(controller);
  click(findLanding(game, controller.state, script[1])[0].to);
  expect(controller.moves).toEqual(script);
});
