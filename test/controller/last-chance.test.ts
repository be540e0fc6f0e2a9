import { createGame } from "tilefall";
import { createController } from "tilefall/controller";
import { describe, expect, it } from "vitest";
import { swap } from "../support/pace.js";
import { at, TILE, toRest } from "./support.js";

/** It takes a cell, and rescues by removing the countdown in it. */
const pliers = {
  name: "pliers",
  boosters: { pliers: { cells: 1, rescues: ["countdown"], use: (context, cell) => context.remove(cell) } },
};

const LEVEL = {
  preset: "matchThree",
  board: ["CDCDEDCDC", "DCDCFCDCD", "EFAEDEBFE", "AAFCECFBB"],
  refill: false,
  time: 6000,
  layers: [
    { rows: ["....c....", ...Array(3).fill(".........")], legend: { c: { kind: "countdown", data: { moves: 1 } } } },
  ],
};

describe.each([false, true])("a last chance, with pace %s", (pace) => {
  function paused() {
    const game = createGame({ ...LEVEL, pace }, [pliers]);
    const dealt = game.start(1, { boosters: { defuse: 1, pliers: 1, hammer: 1 } });
    const controller = createController(game, dealt, { tileSize: TILE });
    controller.play(swap("22 23"));
    expect(toRest(controller).tally.status).toBe("lastChance");
    return controller;
  }

  it("stops the clock until the game is rescued, and makes none of that time up", () => {
    const controller = paused();
    const { state } = controller;
    for (let frame = 0; frame < 100; frame++) controller.advance(100);
    expect(controller.state).toBe(state);
    controller.play({ type: "booster", name: "defuse" });
    controller.advance(100);
    expect([controller.state.status, controller.state.ticks - state.ticks]).toEqual(["playing", 6]);
  });

  it("leaves the tally as soon as the rescue is played, so that no page sells a second", () => {
    const controller = paused();
    controller.play({ type: "booster", name: "defuse" });
    expect(controller.advance(16)).toMatchObject({ busy: true, tally: { status: "playing" } });
  });

  it("takes no swap, but the cell of a booster that rescues", () => {
    const controller = paused();
    const stroke = (from, to = from) => {
      controller.pointerDown((from.col + 0.5) * TILE, (from.row + 0.5) * TILE);
      controller.pointerUp((to.col + 0.5) * TILE, (to.row + 0.5) * TILE);
    };
    stroke(at(6, 2), at(6, 3));
    controller.aim("hammer");
    stroke(at(4, 0));
    expect(controller.state.status).toBe("lastChance");
    controller.aim("pliers");
    stroke(at(4, 0));
    expect([toRest(controller).tally.status, controller.aiming]).toEqual(["playing", null]);
  });

  it("ends as it would have when the player resigns", () => {
    const controller = paused();
    controller.play({ type: "resign" });
    expect([toRest(controller).tally.status, controller.state.reason]).toEqual(["lost", "countdown"]);
  });
});
